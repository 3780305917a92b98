- name: a path that the server lacks
  role: faulty
  expect: found
  mentions: ["404"]
  input: |
    Name:         catalog-5c4d6b7f98-t6r5e
    Namespace:    shop
    Status:       Running
    Containers:
      catalog:
        Port:           8080/TCP
        State:          Running
        Ready:          False
        Readiness:      http-get http://:8080/healthz delay=10s timeout=1s period=10s #success=1 #failure=3
    Events:
      Type     Reason     Age                From     Message
      ----     ------     ----               ----     -------
      Warning  Unhealthy  2s (x70 over 11m)  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 404

- name: a health endpoint behind a login
  role: faulty
  expect: found
  mentions: ["401"]
  input: |
    LAST SEEN   TYPE      REASON      OBJECT                       MESSAGE
    9s          Warning   Unhealthy   pod/admin-7d8c9b6f54-f4d3s   Liveness probe failed: HTTP probe failed with statuscode: 401
    9s          Normal    Killing     pod/admin-7d8c9b6f54-f4d3s   Container admin failed liveness probe, will be restarted

- name: not ready for a moment at start
  role: healthy
  expect: absent
  input: |
    Name:         catalog-5c4d6b7f98-t6r5e
    Namespace:    shop
    Status:       Running
    Containers:
      catalog:
        Port:           8080/TCP
        State:          Running
        Ready:          True
        Readiness:      http-get http://:8080/healthz delay=10s timeout=1s period=10s #success=1 #failure=3
    Events:
      Type     Reason     Age                From     Message
      ----     ------     ----               ----     -------
      Warning  Unhealthy  11m (x2 over 11m)  kubelet  Readiness probe failed: HTTP probe failed with statuscode: 503

- name: no events
  role: uncollected
  expect: suspected
  input: |
    Name:         catalog-5c4d6b7f98-t6r5e
    Namespace:    shop
    Status:       Running
    Containers:
      catalog:
        Port:           8080/TCP
        State:          Running
        Ready:          False
        Readiness:      http-get http://:8080/healthz delay=10s timeout=1s period=10s #success=1 #failure=3
