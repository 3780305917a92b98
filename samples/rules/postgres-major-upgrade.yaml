id: postgres/major-upgrade
name: PostgreSQL data of another major version
about: The image was moved to a new major version, and PostgreSQL refuses the data that the old one wrote.
severity: critical
title:
  - '{owner} runs PostgreSQL {new} on data that version {old} wrote'
  - PostgreSQL {new} runs on data that version {old} wrote
explanation:
  - PostgreSQL cannot read the data of another major version, so it exits at once. The data is unharmed.
fix:
  - text: Go back to an image of version {old}. Then upgrade with pg_upgrade, or by dump and restore.
    command: kubectl set image {owner.kind}/{owner.name} -n {owner.namespace} {container}=postgres:{old}
check: kubectl logs {pod.name} -n {pod.namespace} --previous
signatures:
  - in: log
    regex: 'initialized by PostgreSQL version (?<old>[\d.]*\d), which is not compatible with this version (?<new>\d+)'
    confidence: confirmed
examples:
  - name: a crash loop after the tag was changed
    expect: found
    mentions: [PostgreSQL 17 on data that version 16 wrote, keeps crashing]
    input: |
      $ kubectl get pods -n shop
      NAME   READY   STATUS             RESTARTS      AGE
      db-0   0/1     CrashLoopBackOff   6 (40s ago)   9m
      $ kubectl logs db-0 -n shop
      2026-03-02 10:14:20.118 UTC [1] FATAL:  database files are incompatible with server
      2026-03-02 10:14:20.118 UTC [1] DETAIL:  The data directory was initialized by PostgreSQL version 16, which is not compatible with this version 17.2.
  - name: a crash for another reason
    expect: absent
    input: |
      $ kubectl get pods -n shop
      NAME   READY   STATUS             RESTARTS      AGE
      db-0   0/1     CrashLoopBackOff   6 (40s ago)   9m
      $ kubectl logs db-0 -n shop
      Error: Database is uninitialized and superuser password is not specified.
