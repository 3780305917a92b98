apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: worker-1
    uid: n1
  status:
    conditions:
    - type: Ready
      status: "True"
      lastHeartbeatTime: "2026-03-01T12:00:00Z"
      lastTransitionTime: "2026-01-01T00:00:00Z"
    nodeInfo:
      kubeletVersion: v1.33.1
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    name: data-db-0
    namespace: shop
    uid: c1
  spec:
    storageClassName: ssd
  status:
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    name: db-0
    namespace: shop
    uid: p1
  spec:
    containers:
    - name: db
      image: postgres:17
    volumes:
    - name: data
      persistentVolumeClaim:
        claimName: data-db-0
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: "False"
      reason: Unschedulable
      message: '0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
      lastTransitionTime: "2026-03-01T11:20:05Z"
- apiVersion: v1
  kind: Pod
  metadata:
    name: web-1
    namespace: shop
    uid: p2
  spec:
    nodeName: worker-1
    containers:
    - name: web
      image: web:2
      env:
      - name: DB_PASSWORD
        value: correct-horse-battery
  status:
    phase: Running
    containerStatuses:
    - name: web
      restartCount: 7
      lastState:
        terminated:
          exitCode: 1
          reason: Error
          finishedAt: "2026-03-01T11:55:00Z"
- apiVersion: v1
  kind: Event
  metadata:
    name: data-db-0.1
    namespace: shop
    uid: e1
  involvedObject:
    kind: PersistentVolumeClaim
    namespace: shop
    name: data-db-0
  type: Warning
  reason: ProvisioningFailed
  message: storageclass.storage.k8s.io "ssd" not found
  count: 160
  firstTimestamp: "2026-03-01T11:20:00Z"
  lastTimestamp: "2026-03-01T11:59:45Z"
