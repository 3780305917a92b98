- name: a volume owned by root
  role: faulty
  expect: found
  mentions: ["/var/lib/grafana"]
  input: |
    $ kubectl get pods
    NAME                       READY   STATUS             RESTARTS     AGE
    grafana-5b7f9c6d48-n8qzt   0/1     CrashLoopBackOff   6 (2m ago)   8m
    $ kubectl logs grafana-5b7f9c6d48-n8qzt
    GF_PATHS_DATA='/var/lib/grafana' is not writable.
    mkdir: can't create directory '/var/lib/grafana/plugins': Permission denied

- name: a Java exception
  role: faulty
  expect: found
  mentions: ["/usr/share/elasticsearch/data"]
  input: |
    $ kubectl logs es-master-0 --previous | tail -3
    org.elasticsearch.bootstrap.StartupException: ElasticsearchException[failed to bind service]; nested: AccessDeniedException[/usr/share/elasticsearch/data/nodes];
    Caused by: java.nio.file.AccessDeniedException: /usr/share/elasticsearch/data/nodes
    	at sun.nio.fs.UnixException.translateToIOException(UnixException.java:90) ~[?:?]

- name: a user of the application is refused
  role: healthy
  expect: absent
  input: |
    $ kubectl get pods
    NAME                       READY   STATUS    RESTARTS   AGE
    grafana-5b7f9c6d48-n8qzt   1/1     Running   0          8m
    $ kubectl logs grafana-5b7f9c6d48-n8qzt
    logger=context userId=7 orgId=1 level=info msg="Request Completed" method=GET path=/api/admin/settings status=403 error="Permission denied"

- name: no log
  role: uncollected
  expect: absent
  input: |
    $ kubectl get pods
    NAME                       READY   STATUS             RESTARTS     AGE
    grafana-5b7f9c6d48-n8qzt   0/1     CrashLoopBackOff   6 (2m ago)   8m
