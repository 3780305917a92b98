- name: a host directory keeps its own label
  role: faulty
  expect: found
  mentions: [var_t]
  input: |
    $ kubectl logs registry-0
    mkdir: cannot create directory '/data/docker': Permission denied
    $ sudo ausearch -m avc -ts recent
    ----
    time->Mon Oct 14 10:22:31 2024
    type=AVC msg=audit(1728901351.402:771): avc:  denied  { write } for  pid=21877 comm="mkdir" name="registry" dev="dm-0" ino=50331 scontext=system_u:system_r:container_t:s0:c212,c804 tcontext=unconfined_u:object_r:var_t:s0 tclass=dir permissive=0

- name: the denial was only logged
  role: healthy
  expect: absent
  input: |
    $ sudo ausearch -m avc -ts recent
    ----
    time->Mon Oct 14 10:22:31 2024
    type=AVC msg=audit(1728901351.402:771): avc:  denied  { write } for  pid=21877 comm="mkdir" name="registry" dev="dm-0" ino=50331 scontext=system_u:system_r:container_t:s0:c212,c804 tcontext=unconfined_u:object_r:var_t:s0 tclass=dir permissive=1

- name: no audit log
  role: uncollected
  expect: suspected
  input: |
    $ kubectl logs registry-0
    mkdir: cannot create directory '/data/docker': Permission denied
