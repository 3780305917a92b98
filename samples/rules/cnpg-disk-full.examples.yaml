- name: the cluster's pod crashes
  expect: found
  mentions: [shop/orders has filled its volumes of 10Gi, Pod shop/orders-1 keeps crashing]
  input: |
    $ kubectl get pods -n shop --show-labels
    NAME       READY   STATUS             RESTARTS      AGE   LABELS
    orders-1   0/1     CrashLoopBackOff   9 (51s ago)   12d   cnpg.io/cluster=orders
    $ kubectl get cluster orders -n shop -o yaml
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata:
      name: orders
      namespace: shop
    spec:
      storage:
        size: 10Gi
    status:
      phase: Not enough disk space
- name: a healthy cluster
  expect: absent
  input: |
    apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata:
      name: orders
      namespace: shop
    status:
      phase: Cluster in healthy state
