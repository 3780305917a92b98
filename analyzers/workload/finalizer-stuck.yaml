id: workload/finalizer-stuck
name: Finalizer holds a deletion
about: A finalizer that nothing removes keeps an object, and perhaps its namespace, from being deleted.
severity: warning
title:
  - '{held.kind} {held} is not deleted while {users} still {users|uses|use} it'
  - '{held.kind} {held} cannot finish deleting, because of {finalizers|the finalizer|the finalizers} {finalizers}'
  - A finalizer holds a deletion
explanation:
  - '{!users}A finalizer is removed by the controller that set it, once that has cleaned up. Often that controller was uninstalled first.'
  - 'Kubernetes reports: “{remaining}”'
fix:
  - text: '{?users}The claim goes when these pods do, and its data may go with it. Check the reclaim policy of its volume first.'
  - text: '{!users}Bring back or repair the controller that owns the finalizer, and let it finish.'
  - text: '{!users}{!namespace}Only if that controller is gone for good, remove the finalizer. What it should have cleaned up is then left behind.'
    command: kubectl patch {held.kind} {held.name} -n {held.namespace} --type merge -p '{{"metadata":{{"finalizers":null}}}}'
    destructive: true
verify:
  - text: The object is gone.
    command: kubectl get {held.kind} {held.name} -n {held.namespace}
check: kubectl get {object.kind} {object.name} -n {object.namespace} -o yaml
signatures:
  - in: event
    explains: object
    regex: 'Some content in the namespace has finalizers remaining: (?<finalizer>\S+)'
    weight: 60
