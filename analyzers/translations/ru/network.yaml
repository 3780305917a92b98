'DNS down':
  'DNS не работает'
'The cluster''s DNS is down or looping, or the DNS settings of a pod bypass it.':
  'DNS кластера не работает или зациклен либо настройки DNS пода направляют запросы в обход него.'
'The DNS settings of {owner} bypass the cluster''s DNS (dnsPolicy {policy})':
  'Настройки DNS в {owner} направляют запросы в обход DNS кластера (dnsPolicy {policy})'
'{?by_loop}CoreDNS forwards queries to itself, and stops':
  'CoreDNS пересылает запросы самому себе и останавливается'
'{?by_upstream}CoreDNS cannot reach its upstream name servers':
  'CoreDNS не может связаться с вышестоящими DNS-серверами'
'{?scaled_to_zero}The cluster''s DNS, {workload}, is scaled to zero':
  'DNS кластера ({workload}) масштабирован до нуля'
'{?crashes}The cluster''s DNS, {owner}, keeps failing':
  'DNS кластера ({owner}) постоянно падает'
'{owner.kind} {owner} gets no answer from DNS':
  '{owner.kind} {owner} не получает ответа от DNS'
'Names do not resolve in the cluster':
  'В кластере не разрешаются имена'
'Its queries go to {servers}, where the names of Services are unknown.':
  'Запросы пода уходят на {servers}, где имена сервисов неизвестны.'
'{?host_network}A pod on the network of its node needs dnsPolicy ClusterFirstWithHostNet to resolve Services.':
  'Чтобы разрешать имена сервисов, поду в сети узла нужна dnsPolicy ClusterFirstWithHostNet.'
'{?by_loop}The resolv.conf that the kubelet hands to it names a local resolver, such as 127.0.0.53.':
  'В resolv.conf, который ему передаёт kubelet, указан локальный резолвер, например 127.0.0.53.'
'Its log ends with: “{line}”':
  'Его лог заканчивается строкой: «{line}»'
'The log says: “{message}”':
  'В логе сказано: «{message}»'
'{?policy}Use the cluster''s DNS, with dnsPolicy ClusterFirst, or ClusterFirstWithHostNet on the network of the node.':
  'Используйте DNS кластера: задайте dnsPolicy ClusterFirst, а в сети узла — ClusterFirstWithHostNet.'
'{?by_loop}Point resolvConf of the kubelet at the real resolvers, such as /run/systemd/resolve/resolv.conf, or name them in the Corefile. Do not remove the loop plugin.':
  'Укажите в resolvConf у kubelet файл с настоящими резолверами, например /run/systemd/resolve/resolv.conf, или перечислите их в Corefile. Не удаляйте плагин loop.'
'{!policy}Check that the DNS pods run and are ready, and read their log and Corefile.':
  'Проверьте, что поды DNS запущены и готовы, и прочитайте их лог и Corefile.'
'A pod can resolve a Service.':
  'Под может разрешить имя Service.'
'Ingress backend missing':
  'Нет бэкенда Ingress'
'An Ingress or route names a Service, port, class or TLS Secret that does not exist.':
  'Ingress или маршрут ссылается на несуществующий Service, порт, класс или Secret для TLS.'
'{route.kind} {route} names {missing.kind} "{missing.name}", which does not exist':
  '{route.kind} {route} ссылается на несуществующий {missing.kind} "{missing.name}"'
'{route.kind} {route} uses port {port} of Service {service}, which it does not have':
  '{route.kind} {route} использует порт {port}, которого нет у Service {service}'
'An Ingress names Service "{name}", which does not exist':
  'Ingress ссылается на несуществующий Service "{name}"'
'An Ingress names the TLS Secret {secret}, which does not exist':
  'Ingress ссылается на несуществующий Secret {secret} для TLS'
'An Ingress names a backend that does not exist':
  'Ingress ссылается на несуществующий бэкенд'
'The Service has {ports|this port|these ports}: {ports}.':
  'У Service есть {ports|порт|порты|порты} {ports}.'
'The nearest name that exists is "{near}".':
  'Самое похожее из существующих имён — "{near}".'
'An Ingress can use only Services and Secrets of its own namespace.':
  'Ingress может использовать Service и Secret только из своего пространства имён.'
'Correct the reference, or create what it names.':
  'Исправьте ссылку или создайте то, на что она указывает.'
'Each backend lists endpoints.':
  'У каждого бэкенда есть эндпоинты.'
'Load balancer pending':
  'Балансировщик нагрузки не выделен'
'Nothing provides the address of a LoadBalancer Service, or the provider refuses to.':
  'Выдать адрес для Service типа LoadBalancer некому, или провайдер в этом отказывает.'
'{?by_refusal}The provider refuses to create a load balancer for Service {service}':
  'Провайдер отказывается создать балансировщик нагрузки для Service {service}'
'Service {service} gets no load balancer address':
  'Service {service} не получает адрес балансировщика нагрузки'
'A Service gets no load balancer address':
  'Service не получает адрес балансировщика нагрузки'
'{?no_provider}No controller has reported on it. Kubernetes has no load balancer of its own, so outside a cloud the address stays pending.':
  'Ни один контроллер о нём не сообщал. Собственного балансировщика нагрузки в Kubernetes нет, поэтому вне облака адрес остаётся в состоянии pending.'
'It reports: “{message}”':
  'Провайдер сообщает: «{message}»'
'{?by_refusal}Correct what the error names, such as a quota, a permission, a subnet or an address pool. The controller retries by itself.':
  'Исправьте то, что названо в ошибке, например квоту, права, подсеть или пул адресов. Контроллер повторит попытку сам.'
'{!by_refusal}Install a load balancer such as MetalLB, or use a NodePort Service or an Ingress instead.':
  'Установите балансировщик нагрузки, например MetalLB, или используйте вместо него Service типа NodePort либо Ingress.'
'The Service has an external address.':
  'У Service есть внешний адрес.'
'Too many name servers':
  'Слишком много DNS-серверов'
'The resolv.conf of a node lists more name servers than the three that a pod can be given.':
  'В resolv.conf узла указано больше трёх DNS-серверов, а поду можно передать только три.'
'The resolv.conf of a node lists more than three name servers':
  'В resolv.conf узла указано больше трёх DNS-серверов'
'The kubelet passes on the first three and warns for each pod. That is harmless unless one of the others is needed.':
  'Kubelet передаёт первые три и выдаёт предупреждение для каждого пода. Это безвредно, если ни один из остальных не нужен.'
'Pods get: {servers}.':
  'Поды получают: {servers}.'
'Shorten the list on the nodes to three, or point resolvConf of the kubelet at a file with three.':
  'Сократите список на узлах до трёх серверов или укажите в resolvConf у kubelet файл, в котором их три.'
'No new warning appears.':
  'Новых предупреждений нет.'
'NetworkPolicy blocks traffic':
  'NetworkPolicy блокирует трафик'
'A NetworkPolicy blocks traffic that a workload needs.':
  'NetworkPolicy блокирует трафик, нужный рабочей нагрузке.'
'{?unexplained}A connection of {owner} times out, and the input does not show why':
  'Соединение из {owner} завершается по тайм-ауту, и по входным данным не видно почему'
'{?unexplained}A connection of the pod times out, and the input does not show why':
  'Соединение из пода завершается по тайм-ауту, и по входным данным не видно почему'
'{?dns}NetworkPolicy {policy} blocks the DNS queries of {owner}':
  'NetworkPolicy {policy} блокирует DNS-запросы {owner}'
'NetworkPolicy {policy} blocks {owner} from Service {service}':
  'NetworkPolicy {policy} блокирует трафик от {owner} к Service {service}'
'NetworkPolicy {policy} blocks {owner} from {host}':
  'NetworkPolicy {policy} блокирует трафик от {owner} к {host}'
'A NetworkPolicy blocks traffic that the pod needs':
  'NetworkPolicy блокирует трафик, нужный поду'
'{?policy}Once a policy selects a pod, only what some policy allows gets through, and none allows this connection.':
  'Если под выбран хотя бы одной политикой, проходит только трафик, разрешённый какой-либо из политик, а это соединение не разрешает ни одна.'
'{?unexplained}A timeout means that packets are dropped, as a policy or a firewall does.':
  'Тайм-аут означает, что пакеты отбрасываются: так делают политики и межсетевые экраны.'
'Add a rule that allows this connection, or give the client the labels that a rule already allows. An egress policy must allow DNS too.':
  'Добавьте правило, разрешающее это соединение, или назначьте клиенту метки, уже разрешённые каким-либо правилом. Политика исходящего трафика должна разрешать и DNS.'
'The error no longer appears in the log.':
  'Ошибка больше не появляется в логе.'
'Service targets the wrong port':
  'Service указывает не на тот порт'
'A Service sends its traffic to a port that its pods do not serve.':
  'Service направляет трафик на порт, который его поды не обслуживают.'
'Service {service} sends traffic to port {target}, but its pods serve {ports}':
  'Service {service} направляет трафик на порт {target}, но его поды обслуживают {ports}'
'Service {service} sends traffic to port {target}, which its pods do not have':
  'Service {service} направляет трафик на порт {target}, которого нет у его подов'
'A Service sends traffic to a port that its pods do not serve':
  'Service направляет трафик на порт, который его поды не обслуживают'
'The pods are ready, so Kubernetes reports nothing, but connections to port {port} of the Service are refused.':
  'Поды готовы, поэтому Kubernetes ни о чём не сообщает, но соединения с портом {port} этого Service отклоняются.'
'Set targetPort to the port that the application listens on.':
  'Укажите в targetPort порт, который слушает приложение.'
'The endpoints show the right port.':
  'В эндпоинтах указан верный порт.'
'Service uses the wrong protocol':
  'Service использует не тот протокол'
'A port of a Service has another protocol than the port of its pods.':
  'Протокол порта Service отличается от протокола порта его подов.'
'Service {service} forwards port {port} as {protocol}, but its pods serve {served}':
  'Service {service} передаёт трафик порта {port} по {protocol}, но его поды работают по {served}'
'A Service uses a different protocol from its pods':
  'Service использует не тот протокол, что его поды'
'Only {protocol} traffic is forwarded, so clients that speak {served} get no answer.':
  'Передаётся только трафик {protocol}, поэтому клиенты, работающие по {served}, не получают ответа.'
'Set the protocol of the Service''s port to that of the application.':
  'Укажите для порта Service тот протокол, который использует приложение.'
'Service selects no pod':
  'Service не выбирает ни одного пода'
'The selector of a Service matches no pod, so its traffic has nowhere to go.':
  'Селектору Service не соответствует ни один под, поэтому трафик некуда направить.'
'Service {service} selects {selector}, but {workload.kind} {workload} has the pod labels {labels}':
  'Service {service} выбирает поды по {selector}, но у подов {workload.kind} {workload} метки {labels}'
'Service {service} selects {selector}, which no pod has':
  'Service {service} выбирает поды по {selector}, но таких подов нет'
'A Service selects no pod':
  'Service не выбирает ни одного пода'
'A pod must have every label of the selector, and {unmet} is the one that is not met.':
  'У пода должны быть все метки из селектора, а здесь не совпадает {unmet}.'
'Correct the selector of the Service. That restarts nothing, unlike changing the labels of the pods.':
  'Исправьте селектор Service. В отличие от изменения меток подов, это ничего не перезапускает.'
'The Service has endpoints.':
  'У Service есть эндпоинты.'
