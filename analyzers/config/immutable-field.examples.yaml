- name: a chart changed the selector
  role: faulty
  expect: found
  mentions: [selector]
  input: |
    $ helm upgrade notes ./chart
    Error: UPGRADE FAILED: cannot patch "notes" with kind Deployment: Deployment.apps "notes" is invalid: spec.selector: Invalid value: v1.LabelSelector{MatchLabels:map[string]string{"app.kubernetes.io/name":"notes"}, MatchExpressions:[]v1.LabelSelectorRequirement(nil)}: field is immutable

- name: a larger claim template
  role: faulty
  expect: found
  mentions: [loki]
  input: |
    The StatefulSet "loki" is invalid: spec: Forbidden: updates to statefulset spec for fields other than 'replicas', 'ordinals', 'template', 'updateStrategy', 'persistentVolumeClaimRetentionPolicy' and 'minReadySeconds' are forbidden

- name: the apply went through
  role: healthy
  expect: absent
  input: |
    $ kubectl apply -f notes.yaml
    deployment.apps/notes configured
    $ kubectl get deploy notes
    NAME    READY   UP-TO-DATE   AVAILABLE   AGE
    notes   2/2     2            2           40d

- name: the error is not shown
  role: uncollected
  expect: absent
  input: |
    $ kubectl get deploy notes
    NAME    READY   UP-TO-DATE   AVAILABLE   AGE
    notes   2/2     2            2           40d
