- name: a year after kubeadm init
  role: faulty
  expect: found
  mentions: ["2024-03-11"]
  input: |
    $ kubectl get nodes
    Unable to connect to the server: x509: certificate has expired or is not yet valid: current time 2024-03-12T08:15:02Z is after 2024-03-11T14:20:37Z

- name: kubeadm's own table
  role: faulty
  expect: found
  mentions: [apiserver]
  input: |
    $ sudo kubeadm certs check-expiration
    CERTIFICATE   EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
    admin.conf    Mar 11, 2024 14:20 UTC   <invalid>       ca                      no
    apiserver     Mar 11, 2024 14:20 UTC   <invalid>       ca                      no

- name: most of a year is left
  role: healthy
  expect: absent
  input: |
    $ sudo kubeadm certs check-expiration
    CERTIFICATE   EXPIRES                  RESIDUAL TIME   CERTIFICATE AUTHORITY   EXTERNALLY MANAGED
    apiserver     Mar 12, 2025 08:30 UTC   364d            ca                      no
    $ kubectl get nodes
    NAME   STATUS   ROLES           AGE    VERSION
    cp1    Ready    control-plane   366d   v1.26.2

- name: only the node's row
  role: uncollected
  expect: absent
  input: |
    NAME   STATUS     ROLES    AGE    VERSION
    w1     NotReady   <none>   366d   v1.26.2
