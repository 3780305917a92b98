id: image/rate-limited
name: Registry limits pulls
about: The registry refuses more pulls from this address or account for now.
severity: critical
title:
  - Registry {registry} limits pulls, and refuses {image}
  - The registry limits pulls
explanation:
  - Anonymous pulls are counted by address, so all nodes behind one gateway share the allowance.
fix:
  - text: Pull with an account through a pull secret, or keep the image in a mirror of your own. A fixed tag with the pull policy IfNotPresent saves pulls too.
verify:
  - text: The pod starts.
    command: kubectl get pods -n {namespace}
check: kubectl describe pod {pod.name} -n {pod.namespace}
signatures:
  - in: event
    explains: image-pull
    regex: '(?:pull|resolve reference|reading manifest).*(?:429 Too Many Requests|too many requests to registry)|toomanyrequests: '
    weight: 92
    confidence: confirmed
