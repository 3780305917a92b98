"""Objects as kubectl prints them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from objects import Json

PLAIN = re.compile(r"(?!(True|False)$)[A-Za-z/][\w./@-]*(:[\w./-]+)*( [\w./-]+)*|\d+(Ki|Mi|Gi|m)")
SINCE = "Sun, 30 Aug 2026 17:04:41 +0000"


def yaml(value: Any, margin: str = "") -> str:
    """Block style. The first line has no margin, so that it can follow a dash."""
    if isinstance(value, dict) and value:
        return f"\n{margin}".join(f"{key}:{yaml_entry(value[key], margin)}" for key in sorted(value))
    if isinstance(value, list) and value:
        return f"\n{margin}".join(f"- {yaml(item, margin + '  ')}" for item in value)
    return value if isinstance(value, str) and PLAIN.fullmatch(value) else json.dumps(value)


def yaml_entry(value: Any, margin: str) -> str:
    if not value or not isinstance(value, dict | list):
        return f" {yaml(value)}"
    margin += "  " if isinstance(value, dict) else ""
    return f"\n{margin}{yaml(value, margin)}"


def json_item(value: Json) -> str:
    return f"\n{json.dumps(value, indent=4, sort_keys=True)}".replace("\n", "\n" + " " * 8)


def describe(value: Json) -> str:
    """Of pods and nodes. Other kinds print nothing."""
    rows = {"Pod": pod_rows, "Node": node_rows}.get(value["kind"])
    if not rows:
        return ""
    metadata = value["metadata"]
    head = [("Name:", metadata["name"]), *([("Namespace:", metadata["namespace"])] if "namespace" in metadata else [])]
    labels = [("" if at else "Labels:", "=".join(label)) for at, label in enumerate(metadata["labels"].items())]
    table = [*head, *labels, ("Annotations:", "<none>"), *rows(value), ("Events:", "<none>")]
    return "".join(f"{key:<30}{text}".rstrip() + "\n" for key, text in table) + "\n\n"


def section(title: str, entries: Json) -> Iterator[tuple[str, str]]:
    yield f"{title}:", ""
    margin = " " * (len(title) - len(title.lstrip()) + 2)
    yield from ((f"{margin}{key}:", text) for key, text in entries.items())


def conditions(status: Json) -> Iterator[tuple[str, str]]:
    yield from [("Conditions:", ""), ("  Type", "Status")]
    yield from ((f"  {each['type']}", each["status"]) for each in status["conditions"])


def node_rows(node: Json) -> Iterator[tuple[str, str]]:
    taints = ["{key}={value}:{effect}".format(**taint) for taint in node["spec"]["taints"]]
    yield from [("Roles:", "<none>"), ("Taints:", "".join(taints) or "<none>"), ("Unschedulable:", "false")]
    yield from conditions(node["status"])
    yield from section("Capacity", node["status"]["capacity"])
    yield from section("Allocatable", node["status"]["allocatable"])


def pod_rows(pod: Json) -> Iterator[tuple[str, str]]:
    spec, status = pod["spec"], pod["status"]
    yield from [
        ("Node:", spec.get("nodeName", "<none>")),
        ("Status:", status["phase"]),
        ("IP:", status.get("podIP", "")),
    ]
    yield "Controlled By:", f"ReplicaSet/{pod['metadata']['ownerReferences'][0]['name']}"
    yield from container_rows(spec["containers"][0], status.get("containerStatuses", []))
    yield from conditions(status)
    yield "Volumes:", ""
    for volume in spec["volumes"]:
        if "configMap" in volume:
            source = {"Type": "ConfigMap (a volume populated by a ConfigMap)", "Name": volume["configMap"]["name"]}
        elif claim := volume.get("persistentVolumeClaim"):
            source = {"Type": "PersistentVolumeClaim", "ClaimName": claim["claimName"]}
        else:
            source = {"Type": "Projected", "TokenExpirationSeconds": "3607", "DownwardAPI": "true"}
        yield from section(f"  {volume['name']}", source)
    yield "Node-Selectors:", "".join(map("=".join, spec.get("nodeSelector", {}).items())) or "<none>"
    for at, toleration in enumerate(spec["tolerations"]):
        yield "" if at else "Tolerations:", f"{toleration['key']}:NoExecute op=Exists for 300s"


def container_rows(container: Json, statuses: list[Json]) -> Iterator[tuple[str, str]]:
    yield "Containers:", ""
    yield from section(f"  {container['name']}", {"Image": container["image"], "Port": "9000/TCP"})
    for status in statuses:
        yield "    Container ID:", status["containerID"]
        for title, states in (("State", status["state"]), ("Last State", status["lastState"])):
            for name, state in states.items():
                yield f"    {title}:", name.title()
                shown = {"Reason": state.get("reason"), "Exit Code": state.get("exitCode")}
                shown["Started"] = state.get("startedAt") and SINCE
                yield from ((f"      {key}:", text) for key, text in shown.items() if text)
        yield from [("    Ready:", str(status["ready"])), ("    Restart Count:", status["restartCount"])]
    for name, amounts in container["resources"].items():
        yield from section(f"    {name.title()}", amounts)
    for name in ("Liveness", "Readiness"):
        yield f"    {name}:", "http-get http://:9000/live delay=0s timeout=1s period=15s #success=1 #failure=3"
    yield from section("    Environment", {each["name"]: each["value"] for each in container["env"]})
    yield "    Mounts:", ""
    yield from ((f"      {each['mountPath']} from {each['name']} (ro)", "") for each in container["volumeMounts"])
