id: postgres/operator-disk-full
name: CloudNativePG is out of disk
about: The operator keeps PostgreSQL stopped until its volumes are enlarged.
severity: critical
title: PostgreSQL cluster {object} has filled its volumes of {size}
fix:
  - text: Raise spec.storage.size, or spec.walStorage.size if the WAL has its own volume. The StorageClass must allow expansion.
    command: kubectl edit clusters.postgresql.cnpg.io {object.name} -n {object.namespace}
conditions:
  - kind: Cluster.postgresql.cnpg.io
    when: object.status.phase == 'Not enough disk space'
    values:
      size: object.spec.storage.size
    explains: container-run
    pods: "{'cnpg.io/cluster': object.metadata.name}"
    confidence: confirmed
