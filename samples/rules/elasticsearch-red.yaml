id: elasticsearch/cluster-red
name: Elasticsearch is red
about: A primary shard has no node, so some data can be neither searched nor written.
severity: critical
title: Elasticsearch has a primary shard without a node
check: curl localhost:9200/_cluster/allocation/explain
signatures:
  # The answer to GET _cluster/health, as a collector saved it.
  - in: file
    path: 'elasticsearch/**/*health.json'
    regex: '"status"\s*:\s*"red"'
    confidence: confirmed
examples:
  - name: red
    expect: found
    files:
      elasticsearch/cluster_health.json: '{"cluster_name": "logs", "status": "red", "unassigned_shards": 4}'
  - name: the health of something else
    expect: absent
    files:
      dashboard/health.json: '{"status": "red"}'
