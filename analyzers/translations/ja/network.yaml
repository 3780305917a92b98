'DNS down':
  'DNS の停止'
'The cluster''s DNS is down or looping, or the DNS settings of a pod bypass it.':
  'クラスター DNS が停止またはループしているか、Pod の DNS 設定がクラスター DNS を経由していません。'
'The DNS settings of {owner} bypass the cluster''s DNS (dnsPolicy {policy})':
  '{owner} の DNS 設定がクラスター DNS を経由していない (dnsPolicy {policy})'
'{?by_loop}CoreDNS forwards queries to itself, and stops':
  'CoreDNS がクエリを自分自身に転送し、停止している'
'{?by_upstream}CoreDNS cannot reach its upstream name servers':
  'CoreDNS が上流のネームサーバーに到達できない'
'{?scaled_to_zero}The cluster''s DNS, {workload}, is scaled to zero':
  'クラスター DNS の {workload} がレプリカ数 0 にスケールされている'
'{?crashes}The cluster''s DNS, {owner}, keeps failing':
  'クラスター DNS の {owner} が失敗を繰り返している'
'{owner.kind} {owner} gets no answer from DNS':
  '{owner.kind} {owner} が DNS から応答を得られない'
'Names do not resolve in the cluster':
  'クラスター内で名前解決ができない'
'Its queries go to {servers}, where the names of Services are unknown.':
  'クエリは {servers} に送られますが、そこでは Service の名前を解決できません。'
'{?host_network}A pod on the network of its node needs dnsPolicy ClusterFirstWithHostNet to resolve Services.':
  'ノードのネットワークを使う Pod が Service を名前解決するには、dnsPolicy を ClusterFirstWithHostNet にする必要があります。'
'{?by_loop}The resolv.conf that the kubelet hands to it names a local resolver, such as 127.0.0.53.':
  'kubelet が渡す resolv.conf に、127.0.0.53 などのローカルリゾルバーが指定されています。'
'Its log ends with: “{line}”':
  'ログの末尾は次のとおりです:「{line}」'
'The log says: “{message}”':
  'ログには次のように出力されています:「{message}」'
'{?policy}Use the cluster''s DNS, with dnsPolicy ClusterFirst, or ClusterFirstWithHostNet on the network of the node.':
  'dnsPolicy を ClusterFirst (ノードのネットワークを使う場合は ClusterFirstWithHostNet) にして、クラスター DNS を使用してください。'
'{?by_loop}Point resolvConf of the kubelet at the real resolvers, such as /run/systemd/resolve/resolv.conf, or name them in the Corefile. Do not remove the loop plugin.':
  'kubelet の resolvConf を /run/systemd/resolve/resolv.conf などの実際のリゾルバーに向けるか、Corefile でリゾルバーを指定してください。loop プラグインは削除しないでください。'
'{!policy}Check that the DNS pods run and are ready, and read their log and Corefile.':
  'DNS の Pod が実行中で Ready であることを確認し、ログと Corefile を調べてください。'
'A pod can resolve a Service.':
  'Pod から Service を名前解決できることを確認します。'
'Ingress backend missing':
  'Ingress のバックエンドがない'
'An Ingress or route names a Service, port, class or TLS Secret that does not exist.':
  'Ingress またはルートが指定する Service、ポート、クラス、または TLS Secret が存在しません。'
'{route.kind} {route} names {missing.kind} "{missing.name}", which does not exist':
  '{route.kind} {route} が指定する {missing.kind} "{missing.name}" が存在しない'
'{route.kind} {route} uses port {port} of Service {service}, which it does not have':
  '{route.kind} {route} が Service {service} に存在しないポート {port} を使用している'
'An Ingress names Service "{name}", which does not exist':
  'Ingress が指定する Service "{name}" が存在しない'
'An Ingress names the TLS Secret {secret}, which does not exist':
  'Ingress が指定する TLS Secret {secret} が存在しない'
'An Ingress names a backend that does not exist':
  'Ingress が指定するバックエンドが存在しない'
'The Service has {ports|this port|these ports}: {ports}.':
  'Service のポートは {ports} です。'
'The nearest name that exists is "{near}".':
  '存在する中で最も近い名前は "{near}" です。'
'An Ingress can use only Services and Secrets of its own namespace.':
  'Ingress は同じ Namespace の Service と Secret しか使用できません。'
'Correct the reference, or create what it names.':
  '参照を修正するか、参照先を作成してください。'
'Each backend lists endpoints.':
  '各バックエンドにエンドポイントが表示されることを確認します。'
'Load balancer pending':
  'ロードバランサーの割り当て待ち'
'Nothing provides the address of a LoadBalancer Service, or the provider refuses to.':
  'LoadBalancer Service にアドレスを割り当てるものがないか、プロバイダーが割り当てを拒否しています。'
'{?by_refusal}The provider refuses to create a load balancer for Service {service}':
  'プロバイダーが Service {service} のロードバランサーの作成を拒否している'
'Service {service} gets no load balancer address':
  'Service {service} にロードバランサーのアドレスが割り当てられない'
'A Service gets no load balancer address':
  'Service にロードバランサーのアドレスが割り当てられない'
'{?no_provider}No controller has reported on it. Kubernetes has no load balancer of its own, so outside a cloud the address stays pending.':
  'どのコントローラーからも報告がありません。Kubernetes 自体にはロードバランサーがないため、クラウド以外ではアドレスが pending のままになります。'
'It reports: “{message}”':
  '報告された内容は次のとおりです:「{message}」'
'{?by_refusal}Correct what the error names, such as a quota, a permission, a subnet or an address pool. The controller retries by itself.':
  'クォータ、権限、サブネット、アドレスプールなど、エラーが示す箇所を修正してください。コントローラーは自動的に再試行します。'
'{!by_refusal}Install a load balancer such as MetalLB, or use a NodePort Service or an Ingress instead.':
  'MetalLB などのロードバランサーをインストールするか、代わりに NodePort Service または Ingress を使用してください。'
'The Service has an external address.':
  'Service に外部アドレスがあることを確認します。'
'Too many name servers':
  'ネームサーバーが多すぎる'
'The resolv.conf of a node lists more name servers than the three that a pod can be given.':
  'ノードの resolv.conf に、Pod に渡せる上限の 3 つを超えるネームサーバーが記載されています。'
'The resolv.conf of a node lists more than three name servers':
  'ノードの resolv.conf に 4 つ以上のネームサーバーが記載されている'
'The kubelet passes on the first three and warns for each pod. That is harmless unless one of the others is needed.':
  'kubelet は最初の 3 つだけを渡し、Pod ごとに警告を出します。残りのネームサーバーが必要でなければ、害はありません。'
'Pods get: {servers}.':
  'Pod に渡されるのは {servers} です。'
'Shorten the list on the nodes to three, or point resolvConf of the kubelet at a file with three.':
  'ノードのネームサーバーを 3 つに減らすか、kubelet の resolvConf に 3 つだけ記載したファイルを指定してください。'
'No new warning appears.':
  '新たな警告が出ないことを確認します。'
'NetworkPolicy blocks traffic':
  'NetworkPolicy による通信の遮断'
'A NetworkPolicy blocks traffic that a workload needs.':
  'ワークロードに必要な通信を NetworkPolicy が遮断しています。'
'{?unexplained}A connection of {owner} times out, and the input does not show why':
  '{owner} の接続がタイムアウトするが、理由は入力からは分からない'
'{?unexplained}A connection of the pod times out, and the input does not show why':
  'Pod の接続がタイムアウトするが、理由は入力からは分からない'
'{?dns}NetworkPolicy {policy} blocks the DNS queries of {owner}':
  'NetworkPolicy {policy} が {owner} の DNS クエリを遮断している'
'NetworkPolicy {policy} blocks {owner} from Service {service}':
  'NetworkPolicy {policy} が {owner} から Service {service} への通信を遮断している'
'NetworkPolicy {policy} blocks {owner} from {host}':
  'NetworkPolicy {policy} が {owner} から {host} への通信を遮断している'
'A NetworkPolicy blocks traffic that the pod needs':
  'Pod に必要な通信を NetworkPolicy が遮断している'
'{?policy}Once a policy selects a pod, only what some policy allows gets through, and none allows this connection.':
  'Pod がポリシーの対象になると、いずれかのポリシーで許可された通信しか通りません。この接続を許可するポリシーはありません。'
'{?unexplained}A timeout means that packets are dropped, as a policy or a firewall does.':
  'タイムアウトは、ポリシーやファイアウォールなどによってパケットが破棄されていることを意味します。'
'Add a rule that allows this connection, or give the client the labels that a rule already allows. An egress policy must allow DNS too.':
  'この接続を許可するルールを追加するか、既存のルールが許可するラベルをクライアントに付けてください。Egress ポリシーでは DNS も許可する必要があります。'
'The error no longer appears in the log.':
  'ログにエラーが出力されなくなったことを確認します。'
'Service targets the wrong port':
  'Service の転送先ポートの誤り'
'A Service sends its traffic to a port that its pods do not serve.':
  'Service が、Pod の待ち受けていないポートにトラフィックを送っています。'
'Service {service} sends traffic to port {target}, but its pods serve {ports}':
  'Service {service} はポート {target} にトラフィックを送るが、Pod が待ち受けるのは {ports}'
'Service {service} sends traffic to port {target}, which its pods do not have':
  'Service {service} が Pod に存在しないポート {target} にトラフィックを送っている'
'A Service sends traffic to a port that its pods do not serve':
  'Service が Pod の待ち受けていないポートにトラフィックを送っている'
'The pods are ready, so Kubernetes reports nothing, but connections to port {port} of the Service are refused.':
  'Pod は Ready のため Kubernetes は何も報告しませんが、Service のポート {port} への接続は拒否されます。'
'Set targetPort to the port that the application listens on.':
  'アプリケーションがリッスンしているポートを targetPort に設定してください。'
'The endpoints show the right port.':
  'エンドポイントに正しいポートが表示されることを確認します。'
'Service uses the wrong protocol':
  'Service のプロトコルの誤り'
'A port of a Service has another protocol than the port of its pods.':
  'Service のポートのプロトコルが、Pod のポートのものと異なります。'
'Service {service} forwards port {port} as {protocol}, but its pods serve {served}':
  'Service {service} はポート {port} を {protocol} で転送するが、Pod が待ち受けるのは {served}'
'A Service uses a different protocol from its pods':
  'Service が Pod と異なるプロトコルを使用している'
'Only {protocol} traffic is forwarded, so clients that speak {served} get no answer.':
  '転送されるのは {protocol} のトラフィックだけのため、{served} で通信するクライアントには応答がありません。'
'Set the protocol of the Service''s port to that of the application.':
  'Service のポートのプロトコルをアプリケーションに合わせてください。'
'Service selects no pod':
  'Service が Pod を選択していない'
'The selector of a Service matches no pod, so its traffic has nowhere to go.':
  'Service のセレクターに一致する Pod がないため、トラフィックの転送先がありません。'
'Service {service} selects {selector}, but {workload.kind} {workload} has the pod labels {labels}':
  'Service {service} のセレクターは {selector} だが、{workload.kind} {workload} の Pod のラベルは {labels}'
'Service {service} selects {selector}, which no pod has':
  'Service {service} のセレクター {selector} に一致する Pod がない'
'A Service selects no pod':
  'Service がどの Pod も選択していない'
'A pod must have every label of the selector, and {unmet} is the one that is not met.':
  'Pod にはセレクターのすべてのラベルが必要ですが、{unmet} が一致していません。'
'Correct the selector of the Service. That restarts nothing, unlike changing the labels of the pods.':
  'Service のセレクターを修正してください。Pod のラベルを変更する場合と異なり、再起動は発生しません。'
'The Service has endpoints.':
  'Service にエンドポイントがあることを確認します。'
