id: storage/class-not-found
name: StorageClass not found
about: A claim names a StorageClass that does not exist, and no volume of that class can bind to it.
severity: critical
title:
  - Claim {claim} asks for StorageClass "{class}", which does not exist
  - A claim asks for StorageClass "{class}", which does not exist
  - A claim asks for a StorageClass that does not exist
explanation:
  - Nothing provisions a volume for a class that is missing, so the claim stays Pending.
  - 'The cluster has {classes|this class|these classes}: {classes}.'
  - 'The nearest name that exists is "{near}".'
fix:
  - text: Choose a class that exists, or create the one that the claim names. A new class is picked up without touching the claim.
    command: kubectl get storageclass
verify:
  - text: The claim becomes Bound.
    command: kubectl get pvc {claim.name} -n {claim.namespace}
check: kubectl get storageclass
signatures:
  - in: event
    explains: claim
    regex: 'storageclass\.storage\.k8s\.io "(?<class>[^"]+)" not found'
