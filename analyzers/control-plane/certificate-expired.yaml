id: control-plane/certificate-expired
name: Certificate expired
about: A certificate of the control plane or of a kubelet has expired.
severity: critical
title:
  - '{?kubelet}The client certificate of the kubelet on node {node} has expired'
  - 'Certificates of the cluster have expired: {certificates}'
  - A certificate of the cluster has expired
explanation:
  - '{?kubelet}The kubelet still runs, but the API no longer accepts it, so the node looks as if it had stopped.'
  - '{!kubelet}The certificates that kubeadm and k3s issue last one year, and the components cannot talk to each other without them.'
  - 'The log says: “{message}”'
fix:
  - text: Check that the clock of the machine is right, and see which certificates have expired.
    command: date -u; kubeadm certs check-expiration
  - text: '{!kubelet}Back up /etc/kubernetes and renew them on each control-plane node. Then restart the control-plane pods and copy the new admin.conf.'
    command: kubeadm certs renew all
  - text: '{?kubelet}Issue a new kubeconfig for the node on a control-plane node, put it in place of its kubelet.conf, and restart the kubelet with rotateCertificates on.'
    command: kubeadm kubeconfig user --org system:nodes --client-name system:node:{node}
verify:
  - text: The node is Ready.
    command: kubectl get nodes
check: kubeadm certs check-expiration
signatures:
  - in: event
    explains: cluster
    regex: 'Unable to authenticate the request.*certificate has expired'
    weight: 80
  - name: server
    in: event
    explains: cluster
    regex: '(?:Unable to connect to the server|:6443|:2379|:16443|10\.96\.0\.1:443|kubernetes\.default).*x509: certificate has expired'
    weight: 85
  - in: node
    explains: node
    regex: 'existing bootstrap client certificate .*is expired|client certificate has expired|Current certificate is expired'
    weight: 80
  - name: unauthorized
    in: node
    explains: node
    regex: 'err="Unauthorized"|: Unauthorized"?$'
    weight: -1
