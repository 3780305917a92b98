id: storage/volume-access-mode-mismatch
name: Access mode does not match
about: The volumes that a claim could take lack its access mode or its volume mode.
severity: critical
title:
  - Claim {claim} asks for {wants}, but volume {volume} offers {has}
  - Volume {volume} lacks the access mode or volume mode that the claim asks for
  - The volume lacks the access mode or volume mode that the claim asks for
explanation:
  - A volume must list every access mode of the claim and have the same volume mode.
fix:
  - text: Add the mode to the volume only if its storage really supports it. Writing to a single-node disk from several nodes corrupts it.
    command: kubectl edit pv {volume}
  - text: Or ask for the mode that the volume has, and create the claim again. Check first that it is still Pending, and so holds no data.
    command: kubectl delete pvc {claim.name} -n {claim.namespace}
    destructive: true
verify:
  - text: The claim becomes Bound.
    command: kubectl get pvc {claim.name} -n {claim.namespace}
check: kubectl get pvc {claim.name} -n {claim.namespace} -o yaml; kubectl get pv -o wide
signatures:
  - in: event
    explains: claim
    regex: 'Cannot bind to requested volume "(?<volume>[^"]+)": incompatible (?:accessMode|volumeMode)'
    weight: 80
    confidence: confirmed
