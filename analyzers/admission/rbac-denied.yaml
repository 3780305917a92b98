id: admission/rbac-denied
name: Permission missing
about: The ServiceAccount of a workload lacks a permission on the Kubernetes API.
severity: critical
title:
  - ServiceAccount {account_namespace}/{account} may not {verb} {resource}
  - A ServiceAccount lacks a permission on the API
explanation:
  - 'The log says: “{message}”'
fix:
  - text: Grant exactly this permission through a Role and a RoleBinding, or their cluster-wide forms if the message says "at the cluster scope". If a binding exists, check the name and namespace of its subject.
    command: kubectl get rolebindings,clusterrolebindings -n {account_namespace} -o wide
verify:
  - text: The answer is yes.
    command: kubectl auth can-i {verb} {resource} -n {namespace} --as=system:serviceaccount:{account_namespace}:{account}
check: kubectl auth can-i --list -n {namespace} --as=system:serviceaccount:{account_namespace}:{account}
signatures:
  - in: log
    explains: container-run
    regex: 'User \\*"system:serviceaccount:(?<account_namespace>[^:"]+):(?<account>[^"\\]+)\\*" cannot (?<verb>\w+) (?:resource \\*")?(?<resource>[\w./-]+)'
    weight: 47
    confidence: confirmed
