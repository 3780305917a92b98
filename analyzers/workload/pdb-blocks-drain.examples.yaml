- name: the drain retries for ever
  role: faulty
  expect: found
  mentions: [zk-0]
  input: |
    $ kubectl drain w2 --ignore-daemonsets
    node/w2 cordoned
    evicting pod data/zk-0
    error when evicting pods/"zk-0" -n "data" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    $ kubectl -n data get pdb
    NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
    zk     1               N/A               0                     88d

- name: "one retry, and the drain ends"
  role: healthy
  expect: absent
  input: |
    $ kubectl drain w2 --ignore-daemonsets
    node/w2 cordoned
    evicting pod data/zk-0
    error when evicting pods/"zk-0" -n "data" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.
    pod/zk-0 evicted
    node/w2 drained
    $ kubectl -n data get pdb
    NAME   MIN AVAILABLE   MAX UNAVAILABLE   ALLOWED DISRUPTIONS   AGE
    zk     1               N/A               1                     88d

- name: a cordoned node and no budgets
  role: uncollected
  expect: absent
  input: |
    NAME   STATUS                     ROLES    AGE   VERSION
    w2     Ready,SchedulingDisabled   <none>   88d   v1.29.3

- name: an AKS upgrade
  role: faulty
  expect: found
  input: |
    $ az aks upgrade -g rg -n c1
    (UpgradeFailed) Drain node aks-np-1-vmss000001 failed when evicting pod app-0. Eviction failed with Too many Requests error. This is often caused by a restrictive Pod Disruption Budget (PDB) policy.
