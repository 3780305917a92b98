# Three faults in two namespaces. One message holds markup, which must stay text.
apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data-db-0, namespace: shop, uid: c1}
  spec: {storageClassName: ssd}
  status: {phase: Pending}
- apiVersion: v1
  kind: Event
  metadata: {name: data-db-0.1, namespace: shop, uid: e1}
  involvedObject: {kind: PersistentVolumeClaim, namespace: shop, name: data-db-0}
  type: Warning
  reason: ProvisioningFailed
  message: storageclass.storage.k8s.io "ssd" not found
  count: 160
  firstTimestamp: "2026-03-01T11:20:00Z"
  lastTimestamp: "2026-03-01T11:59:45Z"
- apiVersion: v1
  kind: Pod
  metadata: {name: db-0, namespace: shop, uid: p1}
  spec:
    containers: [{name: db, image: "postgres:17"}]
    volumes: [{name: data, persistentVolumeClaim: {claimName: data-db-0}}]
  status:
    phase: Pending
    conditions:
    - type: PodScheduled
      status: "False"
      reason: Unschedulable
      message: "0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims."
      lastTransitionTime: "2026-03-01T11:20:05Z"
- apiVersion: v1
  kind: Pod
  metadata: {name: mailer, namespace: jobs, uid: p2}
  spec:
    nodeName: worker-1
    containers: [{name: mailer, image: "mailer:1", envFrom: [{configMapRef: {name: mail-settings}}]}]
  status:
    phase: Pending
    containerStatuses:
    - name: mailer
      state:
        waiting:
          reason: CreateContainerConfigError
          message: configmap "mail-settings" not found <img src="https://example.invalid/x" onerror="console.error(1)"></script>
- apiVersion: v1
  kind: Pod
  metadata: {name: importer, namespace: jobs, uid: p3}
  spec:
    nodeName: worker-1
    containers: [{name: importer, image: "importer:3", resources: {limits: {memory: 64Mi}}}]
  status:
    phase: Running
    conditions: [{type: Ready, status: "False", lastTransitionTime: "2026-03-01T11:58:00Z"}]
    containerStatuses:
    - name: importer
      restartCount: 9
      state:
        waiting: {reason: CrashLoopBackOff}
      lastState:
        terminated: {reason: OOMKilled, exitCode: 137, finishedAt: "2026-03-01T11:58:00Z"}
