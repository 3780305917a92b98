'DNS down':
  'DNS 중단'
'The cluster''s DNS is down or looping, or the DNS settings of a pod bypass it.':
  '클러스터 DNS가 중단되었거나 루프에 빠졌습니다. 또는 파드의 DNS 설정이 클러스터 DNS를 우회합니다.'
'The DNS settings of {owner} bypass the cluster''s DNS (dnsPolicy {policy})':
  '{owner}의 DNS 설정이 클러스터 DNS를 우회합니다(dnsPolicy {policy})'
'{?by_loop}CoreDNS forwards queries to itself, and stops':
  'CoreDNS가 쿼리를 자기 자신에게 전달하여 중지됩니다'
'{?by_upstream}CoreDNS cannot reach its upstream name servers':
  'CoreDNS가 업스트림 네임서버에 연결할 수 없습니다'
'{?scaled_to_zero}The cluster''s DNS, {workload}, is scaled to zero':
  '클러스터 DNS({workload})의 레플리카가 0으로 축소되어 있습니다'
'{?crashes}The cluster''s DNS, {owner}, keeps failing':
  '클러스터 DNS({owner})가 계속 실패합니다'
'{owner.kind} {owner} gets no answer from DNS':
  '{owner.kind} {owner}에서 DNS 응답을 받지 못합니다'
'Names do not resolve in the cluster':
  '클러스터에서 이름이 해석되지 않습니다'
'Its queries go to {servers}, where the names of Services are unknown.':
  '쿼리가 {servers} 서버로 전송되는데, 그곳에서는 서비스 이름을 알지 못합니다.'
'{?host_network}A pod on the network of its node needs dnsPolicy ClusterFirstWithHostNet to resolve Services.':
  '노드의 네트워크를 사용하는 파드가 서비스 이름을 해석하려면 dnsPolicy가 ClusterFirstWithHostNet이어야 합니다.'
'{?by_loop}The resolv.conf that the kubelet hands to it names a local resolver, such as 127.0.0.53.':
  'kubelet이 전달하는 resolv.conf에 127.0.0.53 같은 로컬 리졸버가 지정되어 있습니다.'
'Its log ends with: “{line}”':
  '로그의 마지막 내용: “{line}”'
'The log says: “{message}”':
  '로그 내용: “{message}”'
'{?policy}Use the cluster''s DNS, with dnsPolicy ClusterFirst, or ClusterFirstWithHostNet on the network of the node.':
  'dnsPolicy를 ClusterFirst로 설정하여 클러스터 DNS를 사용하세요. 노드의 네트워크를 사용한다면 ClusterFirstWithHostNet으로 설정하세요.'
'{?by_loop}Point resolvConf of the kubelet at the real resolvers, such as /run/systemd/resolve/resolv.conf, or name them in the Corefile. Do not remove the loop plugin.':
  'kubelet의 resolvConf가 /run/systemd/resolve/resolv.conf처럼 실제 리졸버가 적힌 파일을 가리키도록 하거나, Corefile에 실제 리졸버를 지정하세요. loop 플러그인은 제거하지 마세요.'
'{!policy}Check that the DNS pods run and are ready, and read their log and Corefile.':
  'DNS 파드가 실행 중이고 준비되었는지 확인하고, 로그와 Corefile을 살펴보세요.'
'A pod can resolve a Service.':
  '파드가 서비스 이름을 해석할 수 있습니다.'
'Ingress backend missing':
  '인그레스 백엔드 없음'
'An Ingress or route names a Service, port, class or TLS Secret that does not exist.':
  '인그레스나 라우트에 지정된 서비스, 포트, 클래스 또는 TLS 시크릿이 존재하지 않습니다.'
'{route.kind} {route} names {missing.kind} "{missing.name}", which does not exist':
  '{route.kind} {route}에 지정된 {missing.kind} "{missing.name}" 오브젝트가 존재하지 않습니다'
'{route.kind} {route} uses port {port} of Service {service}, which it does not have':
  '{route.kind} {route}에서 {service} 서비스에 없는 {port} 포트를 사용합니다'
'An Ingress names Service "{name}", which does not exist':
  '인그레스에 지정된 "{name}" 서비스가 존재하지 않습니다'
'An Ingress names the TLS Secret {secret}, which does not exist':
  '인그레스에 지정된 {secret} TLS 시크릿이 존재하지 않습니다'
'An Ingress names a backend that does not exist':
  '인그레스에 지정된 백엔드가 존재하지 않습니다'
'The Service has {ports|this port|these ports}: {ports}.':
  '서비스에 있는 포트는 {ports}입니다.'
'The nearest name that exists is "{near}".':
  '존재하는 이름 중 가장 비슷한 것은 "{near}"입니다.'
'An Ingress can use only Services and Secrets of its own namespace.':
  '인그레스는 자신의 네임스페이스에 있는 서비스와 시크릿만 사용할 수 있습니다.'
'Correct the reference, or create what it names.':
  '참조를 수정하거나 참조 대상을 생성하세요.'
'Each backend lists endpoints.':
  '각 백엔드에 엔드포인트가 표시됩니다.'
'Load balancer pending':
  '로드 밸런서 대기 중'
'Nothing provides the address of a LoadBalancer Service, or the provider refuses to.':
  'LoadBalancer 서비스에 주소를 제공할 주체가 없거나, 공급자가 제공을 거부합니다.'
'{?by_refusal}The provider refuses to create a load balancer for Service {service}':
  '공급자가 {service} 서비스의 로드 밸런서 생성을 거부합니다'
'Service {service} gets no load balancer address':
  '{service} 서비스에 로드 밸런서 주소가 할당되지 않습니다'
'A Service gets no load balancer address':
  '서비스에 로드 밸런서 주소가 할당되지 않습니다'
'{?no_provider}No controller has reported on it. Kubernetes has no load balancer of its own, so outside a cloud the address stays pending.':
  '이 서비스에 대해 보고한 컨트롤러가 없습니다. 쿠버네티스에는 자체 로드 밸런서가 없으므로 클라우드가 아닌 환경에서는 주소가 pending 상태로 남습니다.'
'It reports: “{message}”':
  '보고된 내용: “{message}”'
'{?by_refusal}Correct what the error names, such as a quota, a permission, a subnet or an address pool. The controller retries by itself.':
  '쿼터, 권한, 서브넷, 주소 풀 등 오류가 가리키는 문제를 해결하세요. 컨트롤러가 자동으로 재시도합니다.'
'{!by_refusal}Install a load balancer such as MetalLB, or use a NodePort Service or an Ingress instead.':
  'MetalLB 같은 로드 밸런서를 설치하거나, 대신 NodePort 서비스나 인그레스를 사용하세요.'
'The Service has an external address.':
  '서비스에 외부 주소가 있습니다.'
'Too many name servers':
  '네임서버 개수 초과'
'The resolv.conf of a node lists more name servers than the three that a pod can be given.':
  '노드의 resolv.conf에 파드에 전달할 수 있는 3개보다 많은 네임서버가 있습니다.'
'The resolv.conf of a node lists more than three name servers':
  '노드의 resolv.conf에 네임서버가 3개보다 많습니다'
'The kubelet passes on the first three and warns for each pod. That is harmless unless one of the others is needed.':
  'kubelet은 처음 3개만 전달하고 파드마다 경고를 남깁니다. 나머지 네임서버가 필요한 경우가 아니라면 문제가 없습니다.'
'Pods get: {servers}.':
  '파드에 전달되는 네임서버는 {servers}입니다.'
'Shorten the list on the nodes to three, or point resolvConf of the kubelet at a file with three.':
  '노드의 목록을 3개로 줄이거나, kubelet의 resolvConf가 네임서버가 3개인 파일을 가리키도록 하세요.'
'No new warning appears.':
  '새로운 경고가 나타나지 않습니다.'
'NetworkPolicy blocks traffic':
  'NetworkPolicy의 트래픽 차단'
'A NetworkPolicy blocks traffic that a workload needs.':
  'NetworkPolicy가 워크로드에 필요한 트래픽을 차단합니다.'
'{?unexplained}A connection of {owner} times out, and the input does not show why':
  '{owner}의 연결이 타임아웃되며, 입력만으로는 이유를 알 수 없습니다'
'{?unexplained}A connection of the pod times out, and the input does not show why':
  '파드의 연결이 타임아웃되며, 입력만으로는 이유를 알 수 없습니다'
'{?dns}NetworkPolicy {policy} blocks the DNS queries of {owner}':
  '{policy} NetworkPolicy가 {owner}의 DNS 쿼리를 차단합니다'
'NetworkPolicy {policy} blocks {owner} from Service {service}':
  '{policy} NetworkPolicy가 {owner}에서 {service} 서비스로 가는 연결을 차단합니다'
'NetworkPolicy {policy} blocks {owner} from {host}':
  '{policy} NetworkPolicy가 {owner}에서 {host} 호스트로 가는 연결을 차단합니다'
'A NetworkPolicy blocks traffic that the pod needs':
  'NetworkPolicy가 파드에 필요한 트래픽을 차단합니다'
'{?policy}Once a policy selects a pod, only what some policy allows gets through, and none allows this connection.':
  '정책이 파드를 선택하면 어느 정책에서든 허용한 트래픽만 통과하는데, 이 연결을 허용하는 정책이 없습니다.'
'{?unexplained}A timeout means that packets are dropped, as a policy or a firewall does.':
  '타임아웃은 정책이나 방화벽이 차단할 때처럼 패킷이 버려지고 있다는 뜻입니다.'
'Add a rule that allows this connection, or give the client the labels that a rule already allows. An egress policy must allow DNS too.':
  '이 연결을 허용하는 규칙을 추가하거나, 기존 규칙이 허용하는 레이블을 클라이언트에 붙이세요. 이그레스 정책은 DNS도 허용해야 합니다.'
'The error no longer appears in the log.':
  '로그에 이 오류가 더 이상 나타나지 않습니다.'
'Service targets the wrong port':
  '서비스의 대상 포트 오류'
'A Service sends its traffic to a port that its pods do not serve.':
  '서비스가 파드에서 제공하지 않는 포트로 트래픽을 보냅니다.'
'Service {service} sends traffic to port {target}, but its pods serve {ports}':
  '{service} 서비스는 {target} 포트로 트래픽을 보내지만 파드가 제공하는 포트는 {ports}입니다'
'Service {service} sends traffic to port {target}, which its pods do not have':
  '{service} 서비스가 파드에 없는 {target} 포트로 트래픽을 보냅니다'
'A Service sends traffic to a port that its pods do not serve':
  '서비스가 파드에서 제공하지 않는 포트로 트래픽을 보냅니다'
'The pods are ready, so Kubernetes reports nothing, but connections to port {port} of the Service are refused.':
  '파드가 준비된 상태여서 쿠버네티스는 아무것도 보고하지 않지만, 서비스의 {port} 포트로 가는 연결은 거부됩니다.'
'Set targetPort to the port that the application listens on.':
  'targetPort를 애플리케이션이 수신 대기하는 포트로 설정하세요.'
'The endpoints show the right port.':
  '엔드포인트에 올바른 포트가 표시됩니다.'
'Service uses the wrong protocol':
  '서비스의 프로토콜 오류'
'A port of a Service has another protocol than the port of its pods.':
  '서비스 포트의 프로토콜이 파드 포트의 프로토콜과 다릅니다.'
'Service {service} forwards port {port} as {protocol}, but its pods serve {served}':
  '{service} 서비스는 {port} 포트를 {protocol} 프로토콜로 전달하지만 파드는 {served} 프로토콜을 사용합니다'
'A Service uses a different protocol from its pods':
  '서비스가 파드와 다른 프로토콜을 사용합니다'
'Only {protocol} traffic is forwarded, so clients that speak {served} get no answer.':
  '{protocol} 트래픽만 전달되므로 {served} 프로토콜을 사용하는 클라이언트는 응답을 받지 못합니다.'
'Set the protocol of the Service''s port to that of the application.':
  '서비스 포트의 프로토콜을 애플리케이션의 프로토콜에 맞추세요.'
'Service selects no pod':
  '파드를 선택하지 못하는 서비스'
'The selector of a Service matches no pod, so its traffic has nowhere to go.':
  '서비스의 셀렉터와 일치하는 파드가 없어 트래픽을 보낼 곳이 없습니다.'
'Service {service} selects {selector}, but {workload.kind} {workload} has the pod labels {labels}':
  '{service} 서비스의 셀렉터는 {selector}이지만 {workload.kind} {workload}의 파드 레이블은 {labels}입니다'
'Service {service} selects {selector}, which no pod has':
  '{service} 서비스가 선택하는 {selector} 레이블을 가진 파드가 없습니다'
'A Service selects no pod':
  '서비스가 어떤 파드도 선택하지 않습니다'
'A pod must have every label of the selector, and {unmet} is the one that is not met.':
  '파드는 셀렉터의 모든 레이블을 가져야 하는데, {unmet} 조건이 충족되지 않습니다.'
'Correct the selector of the Service. That restarts nothing, unlike changing the labels of the pods.':
  '서비스의 셀렉터를 수정하세요. 파드의 레이블을 바꾸는 것과 달리 아무것도 재시작되지 않습니다.'
'The Service has endpoints.':
  '서비스에 엔드포인트가 있습니다.'
