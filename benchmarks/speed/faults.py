"""Ways to break one workload. Each gives one finding of its own."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

from objects import HOST, LATELY, ZONE, ZONES, Json, event, stored

REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"


@dataclass
class Workload:
    rng: random.Random
    name: str
    namespace: str
    spec: Json
    selector: Json
    # What differs from a healthy container's status.
    container: Json = field(default_factory=dict)
    # The scheduler's reason, for pods without a node.
    refusal: str = ""
    warning: tuple[str, str] | None = None
    last_words: str = ""
    others: list[Json] = field(default_factory=list)

    def waits(self, reason: str, message: str) -> None:
        self.container |= {"ready": False, "state": {"waiting": {"reason": reason, "message": message}}}

    def crashes(self, reason: str, code: int) -> None:
        self.waits("CrashLoopBackOff", "back-off 5m0s restarting failed container=main")
        ending = {"reason": reason, "exitCode": code, "startedAt": LATELY, "finishedAt": LATELY}
        self.container |= {"restartCount": 23, "lastState": {"terminated": ending}}

    def claims(self, storage_class: str, size: str) -> Json:
        self.spec["volumes"].append({"name": "state", "persistentVolumeClaim": {"claimName": self.name}})
        self.refusal = "pod has unbound immediate PersistentVolumeClaims"
        spec: Json = {"accessModes": ["ReadWriteMany"], "storageClassName": storage_class}
        spec["resources"] = {"requests": {"storage": size}}
        status = {"phase": "Pending"}
        claim = stored(self.rng, "PersistentVolumeClaim", self.name, self.namespace, spec=spec, status=status)
        self.others.append(claim)
        return claim


def out_of_memory(app: Workload) -> None:
    app.crashes("OOMKilled", 137)


def image_not_found(app: Workload) -> None:
    image = app.spec["containers"][0]["image"]
    app.waits("ImagePullBackOff", f'Back-off pulling image "{image}"')
    detail = f'failed to pull and unpack image "{image}": failed to resolve reference "{image}": {image}: not found'
    app.warning = ("Failed", f'Failed to pull image "{image}": rpc error: code = NotFound desc = {detail}')


def too_much_cpu(app: Workload) -> None:
    app.spec["containers"][0]["resources"]["requests"]["cpu"] = str(app.rng.randrange(20, 90))
    app.refusal = "{nodes} Insufficient cpu"


def unknown_pool(app: Workload) -> None:
    app.spec["nodeSelector"] = {"pool": f"for-{app.name}"}
    app.refusal = "{nodes} node(s) didn't match Pod's node affinity/selector"


def class_not_found(app: Workload) -> None:
    message = f'storageclass.storage.k8s.io "{app.name}" not found'
    app.others.append(event(app.rng, app.claims(app.name, "8Gi"), "Warning", "ProvisioningFailed", message))


def volume_too_small(app: Workload) -> None:
    app.claims("manual", f"{app.rng.randrange(20, 900)}Gi")
    spec = {"accessModes": ["ReadWriteMany"], "capacity": {"storage": "10Gi"}, "storageClassName": "manual"}
    spec["nfs"] = {"server": "files.example", "path": f"/{app.name}"}
    app.others.append(stored(app.rng, "PersistentVolume", app.name, spec=spec, status={"phase": "Available"}))


def config_not_found(app: Workload) -> None:
    app.spec["containers"][0]["envFrom"] = [{"configMapRef": {"name": f"{app.name}-env"}}]
    app.waits("CreateContainerConfigError", f'configmap "{app.name}-env" not found')


def call_refused(app: Workload) -> None:
    app.crashes("Error", 1)
    app.last_words = f"fatal: dial tcp {app.name}-store:5432: connect: connection refused"


def failing_probe(app: Workload) -> None:
    app.container["ready"] = False
    app.warning = ("Unhealthy", "Readiness probe failed: HTTP probe failed with statuscode: 404")


def selector_typo(app: Workload) -> None:
    app.selector = {"app": f"{app.name}x"}


def placement_rules(app: Workload) -> None:
    """Node affinity, pod affinity, anti-affinity and two spread rules, of which one cannot be met."""
    rng, own = app.rng, {"matchLabels": {"app": app.name}}
    pools = [f"pool-{number}" for number in rng.sample(range(19), 6)]
    wanted = [{"key": "pool", "operator": "In", "values": pools}]
    wanted.append({"key": ZONE, "operator": "NotIn", "values": [rng.choice(ZONES)]})
    tier = {"matchLabels": {"tier": "service"}}
    partner, key, reason = rng.choice(
        [
            ({"matchLabels": {"app": f"{app.name}-cache"}}, HOST, "didn't match pod affinity rules"),
            (tier, "rack", "didn't match pod topology spread constraints (missing required label)"),
        ]
    )
    app.spec["affinity"] = {
        "nodeAffinity": {REQUIRED: {"nodeSelectorTerms": [{"matchExpressions": wanted}]}},
        "podAffinity": {REQUIRED: [{"labelSelector": partner, "topologyKey": ZONE}]},
        "podAntiAffinity": {REQUIRED: [{"labelSelector": own, "topologyKey": HOST}]},
    }
    app.spec["topologySpreadConstraints"] = [
        {"labelSelector": selector, "topologyKey": topology, "maxSkew": skew, "whenUnsatisfiable": "DoNotSchedule"}
        for selector, topology, skew in ((own, key, 1), (tier, ZONE, 5000))
    ]
    app.refusal = f"{{nodes}} node(s) {reason}"


Fault = Callable[[Workload], None]
COMMON: list[Fault] = [out_of_memory, image_not_found, too_much_cpu, unknown_pool, class_not_found]
ALL: list[Fault] = [*COMMON, volume_too_small, config_not_found, call_refused, failing_probe, selector_typo]
