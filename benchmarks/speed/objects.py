"""API objects of a made-up cluster, as the API server would return them."""

import random
from typing import Any

Json = dict[str, Any]

NOW, LATELY, BORN = "2026-09-14T09:30:00Z", "2026-09-14T09:27:10Z", "2026-08-30T17:04:41Z"
HOST, ZONE = "kubernetes.io/hostname", "topology.kubernetes.io/zone"
ZONES = ["north-a", "north-b", "north-c"]
NOUNS = ["basket", "billing", "catalog", "gateway", "invoice", "notify", "orders", "profile", "rating", "session"]
GROUPS = {"Deployment": "apps/v1", "ReplicaSet": "apps/v1", "StorageClass": "storage.k8s.io/v1"}


def suffix(rng: random.Random, length: int) -> str:
    return "".join(rng.choices("bcdfghjklmnpqrstvwxz2456789", k=length))


def uid(rng: random.Random) -> str:
    digits = rng.randbytes(16).hex()
    return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"


def stored(rng: random.Random, kind: str, name: str, namespace: str = "", **body: Any) -> Json:
    metadata = {"creationTimestamp": BORN, "name": name, "resourceVersion": str(rng.getrandbits(26)), "uid": uid(rng)}
    metadata |= ({"namespace": namespace} if namespace else {}) | body.pop("metadata", {})
    return {"apiVersion": GROUPS.get(kind, "v1"), "kind": kind, "metadata": metadata, **body}


def reference(target: Json) -> Json:
    metadata = target["metadata"]
    return {key: target[key] for key in ("apiVersion", "kind")} | {key: metadata[key] for key in ("name", "uid")}


def owned_by(owner: Json) -> Json:
    return {"ownerReferences": [reference(owner) | {"blockOwnerDeletion": True, "controller": True}]}


def condition(name: str, holds: bool, **more: str) -> Json:
    return {"type": name, "status": str(holds), "lastTransitionTime": BORN, **more}


def event(rng: random.Random, about: Json, kind: str, reason: str, message: str) -> Json:
    name, namespace = about["metadata"]["name"], about["metadata"]["namespace"]
    body = {"involvedObject": reference(about) | {"namespace": namespace}, "count": rng.randrange(5, 60)}
    body |= {"firstTimestamp": BORN, "lastTimestamp": LATELY, "type": kind, "reason": reason, "message": message}
    return stored(rng, "Event", f"{name}.{rng.randbytes(8).hex()}", namespace, **body)


def node_name(number: int) -> str:
    return f"worker-{number:05}"


def node(rng: random.Random, number: int) -> Json:
    name = node_name(number)
    labels = {HOST: name, ZONE: ZONES[number % 3], "kubernetes.io/arch": "amd64", "kubernetes.io/os": "linux"}
    labels |= {"pool": f"pool-{number % 20}", "node.kubernetes.io/instance-type": "standard-16"}
    room = {"cpu": "16", "ephemeral-storage": "101430960Ki", "memory": "65011712Ki", "pods": "110"}
    states = [condition(f"{what}Pressure", False, reason="KubeletIsFine") for what in ("Memory", "Disk", "PID")]
    states.append(condition("Ready", True, reason="KubeletReady"))
    status = {
        "addresses": [{"address": f"172.16.{number >> 8}.{number & 255}", "type": "InternalIP"}],
        "allocatable": room,
        "capacity": room,
        "conditions": [state | {"lastHeartbeatTime": NOW} for state in states],
        "images": [{"names": [f"images.example/{noun}:4"], "sizeBytes": rng.getrandbits(28)} for noun in NOUNS],
        "nodeInfo": {"architecture": "amd64", "bootID": uid(rng), "kubeletVersion": "v1.33.2"},
    }
    taints = [{"key": "reserved", "value": "batch", "effect": "NoSchedule"}] if number % 20 == 19 else []
    return stored(rng, "Node", name, metadata={"labels": labels}, spec={"taints": taints}, status=status)


def pod_spec(rng: random.Random, app: str) -> Json:
    probe = {"httpGet": {"path": "/live", "port": 9000, "scheme": "HTTP"}, "periodSeconds": 15, "failureThreshold": 3}
    container = {
        "name": "main",
        "image": f"images.example/{app}:{rng.randrange(1, 9)}.{rng.randrange(30)}",
        "imagePullPolicy": "IfNotPresent",
        "env": [{"name": f"{noun.upper()}_SHARD", "value": suffix(rng, 10)} for noun in rng.sample(NOUNS, 6)],
        "ports": [{"containerPort": 9000, "name": "api", "protocol": "TCP"}],
        "livenessProbe": probe,
        "readinessProbe": probe,
        "resources": {"limits": {"memory": "384Mi"}, "requests": {"cpu": "100m", "memory": "192Mi"}},
        "securityContext": {"readOnlyRootFilesystem": True, "runAsNonRoot": True},
        "terminationMessagePath": "/dev/termination-log",
        "volumeMounts": [{"mountPath": "/settings", "name": "settings"}],
    }
    patience = {"effect": "NoExecute", "operator": "Exists", "tolerationSeconds": 300}
    return {
        "containers": [container],
        "dnsPolicy": "ClusterFirst",
        "restartPolicy": "Always",
        "schedulerName": "default-scheduler",
        "serviceAccountName": "default",
        "tolerations": [patience | {"key": f"node.kubernetes.io/{key}"} for key in ("not-ready", "unreachable")],
        "volumes": [{"name": "settings", "configMap": {"name": app, "defaultMode": 420}}],
    }


def admitted(spec: Json, token: str) -> Json:
    """The spec with the volume for its service account, whose name differs in every pod."""
    sources = [
        {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
        {"downwardAPI": {"items": [{"fieldRef": {"fieldPath": "metadata.namespace"}, "path": "namespace"}]}},
    ]
    mount = {"mountPath": "/var/run/secrets/kubernetes.io/serviceaccount", "name": token, "readOnly": True}
    containers = [each | {"volumeMounts": [*each["volumeMounts"], mount]} for each in spec["containers"]]
    volumes = [*spec["volumes"], {"name": token, "projected": {"sources": sources}}]
    return spec | {"containers": containers, "volumes": volumes}


def placed_status(image: str, container_id: str, address: str, changes: Json) -> Json:
    container: Json = {"name": "main", "image": image, "containerID": f"containerd://{container_id}", "ready": True}
    container |= {"restartCount": 0, "lastState": {}, "state": {"running": {"startedAt": BORN}}} | changes
    has_run = "running" in container["state"] or bool(container["restartCount"])
    conditions = [condition(name, True) for name in ("PodReadyToStartContainers", "Initialized", "PodScheduled")]
    conditions += [condition(name, not changes) for name in ("Ready", "ContainersReady")]
    return {
        "phase": "Running" if has_run else "Pending",
        "conditions": conditions,
        "containerStatuses": [container],
        "podIP": address,
        "podIPs": [{"ip": address}],
        "qosClass": "Burstable",
        "startTime": BORN,
    }
