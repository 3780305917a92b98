- name: the application raises at start
  role: faulty
  expect: found
  mentions: [KeyError]
  input: |
    $ kubectl get pods
    NAME                      READY   STATUS             RESTARTS     AGE
    mailer-7b6c5d8f49-u7y6t   0/1     CrashLoopBackOff   8 (3m ago)   19m
    $ kubectl logs mailer-7b6c5d8f49-u7y6t --previous
    Traceback (most recent call last):
      File "/app/main.py", line 9, in <module>
        sender = settings["sender"]
    KeyError: 'sender'

- name: a shell with nothing to do
  role: faulty
  expect: found
  mentions: [toolbox]
  input: |
    Name:         toolbox-6d5f7c8b94-a1s2d
    Namespace:    default
    Status:       Running
    Controlled By:  ReplicaSet/toolbox-6d5f7c8b94
    Containers:
      ubuntu:
        Image:          ubuntu:22.04
        State:          Waiting
          Reason:       CrashLoopBackOff
        Last State:     Terminated
          Reason:       Completed
          Exit Code:    0
        Ready:          False
        Restart Count:  6

- name: a Job's pod completes
  role: healthy
  expect: absent
  input: |
    NAME                    READY   STATUS      RESTARTS   AGE
    mailer-28761120-u7y6t   0/1     Completed   0          19m

- name: no log
  role: uncollected
  expect: suspected
  input: |
    $ kubectl get pods
    NAME                      READY   STATUS             RESTARTS     AGE
    mailer-7b6c5d8f49-u7y6t   0/1     CrashLoopBackOff   8 (3m ago)   19m
