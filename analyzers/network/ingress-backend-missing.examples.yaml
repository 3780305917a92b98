- name: the backend's name is wrong
  role: faulty
  expect: found
  mentions: [shop-svc]
  input: |
    $ kubectl describe ingress shop
    Name:         shop
    Namespace:    default
    Address:          203.0.113.20
    Ingress Class:    nginx
    Rules:
      Host              Path  Backends
      ----              ----  --------
      shop.example.com
                        /   shop-svc:80 (<error: services "shop-svc" not found>)

- name: the controller's log
  role: faulty
  expect: found
  mentions: [default/shop-tls]
  input: |
    $ kubectl -n ingress-nginx logs deploy/ingress-nginx-controller --tail=1
    W0419 11:02:17.551203       7 controller.go:1455] Error getting SSL certificate "default/shop-tls": local SSL certificate default/shop-tls was not found. Using default certificate

- name: an old kubectl complains of the default backend
  role: healthy
  expect: absent
  input: |
    $ kubectl describe ingress shop
    Name:         shop
    Namespace:    default
    Address:          203.0.113.20
    Default backend:  default-http-backend:80 (<error: endpoints "default-http-backend" not found>)
    Rules:
      Host              Path  Backends
      ----              ----  --------
      shop.example.com
                        /   shop-svc:80 (10.244.1.8:8080)

- name: neither rules nor Services
  role: uncollected
  expect: absent
  input: |
    $ kubectl get ingress
    NAME   CLASS   HOSTS              ADDRESS        PORTS   AGE
    shop   nginx   shop.example.com   203.0.113.20   80      2d
