- name: the controller is crashing
  role: faulty
  expect: found
  mentions: [rancher.io/local-path]
  input: |
    $ kubectl -n wiki describe pvc pages | tail -4
    Events:
      Type    Reason                Age                 From                         Message
      ----    ------                ----                ----                         -------
      Normal  ExternalProvisioning  3s (x162 over 40m)  persistentvolume-controller  waiting for a volume to be created, either by external provisioner "rancher.io/local-path" or manually created by system administrator
    $ kubectl -n wiki get pvc
    NAME    STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
    pages   Pending                                      local-path     41m
    $ kubectl -n local-path-storage get deploy
    NAME                     READY   UP-TO-DATE   AVAILABLE   AGE
    local-path-provisioner   0/0     0            0           20d

- name: a cloud plugin on bare metal
  role: faulty
  expect: found
  mentions: [standard]
  input: |
    Name:         cache-pvc
    Namespace:    default
    StorageClass:  standard
    Status:        Pending
    Volume:
    Events:
      Type     Reason              Age               From                         Message
      ----     ------              ----              ----                         -------
      Warning  ProvisioningFailed  21s (x9 over 7m)  persistentvolume-controller  Failed to provision volume with StorageClass "standard": failed to get GCE GCECloudProvider with error <nil>

- name: the same wait ends in a volume
  role: healthy
  expect: absent
  input: |
    $ kubectl -n wiki describe pvc pages | tail -4
    Events:
      Type    Reason                Age   From                         Message
      ----    ------                ----  ----                         -------
      Normal  ExternalProvisioning  40m   persistentvolume-controller  waiting for a volume to be created, either by external provisioner "rancher.io/local-path" or manually created by system administrator
    $ kubectl -n wiki get pvc
    NAME    STATUS   VOLUME                                     CAPACITY   ACCESS MODES   STORAGECLASS   AGE
    pages   Bound    pvc-91c2e7aa-30b4-4f0c-8a55-6d7e1f3b9c02   2Gi        RWO            local-path     41m
    $ kubectl -n local-path-storage get deploy
    NAME                     READY   UP-TO-DATE   AVAILABLE   AGE
    local-path-provisioner   1/1     1            1           20d

- name: a long wait and no word on the controller
  role: uncollected
  expect: suspected
  input: |
    $ kubectl -n wiki describe pvc pages | tail -4
    Events:
      Type    Reason                Age                 From                         Message
      ----    ------                ----                ----                         -------
      Normal  ExternalProvisioning  3s (x162 over 40m)  persistentvolume-controller  waiting for a volume to be created, either by external provisioner "rancher.io/local-path" or manually created by system administrator
    $ kubectl -n wiki get pvc
    NAME    STATUS    VOLUME   CAPACITY   ACCESS MODES   STORAGECLASS   AGE
    pages   Pending                                      local-path     41m
