"""Fills the API server that collect.sh started, then prints the time and peak memory of each way to dump it."""

import http.client
import json
import os
import re
import ssl
import statistics
import subprocess
import sys
import tarfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

NAMESPACES, PODS_EACH, NODES, RUNS = 50, 100, 100, 3
SINCE = "2026-01-02T03:04:05Z"
Json = dict[str, Any]


class Api:
    def __init__(self, state: Path) -> None:
        config = (state / "kubeconfig").read_text()
        port = int(re.findall(r"127\.0\.0\.1:(\d+)", config)[0])
        trust = ssl.create_default_context(cafile=state / "apiserver.crt")
        self.connection = http.client.HTTPSConnection("127.0.0.1", port, context=trust)
        token = re.findall(r'token: "(\w+)"', config)[0]
        self.headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}

    def send(self, method: str, path: str, body: Json) -> Json:
        self.connection.request(method, f"/api/v1/{path}", json.dumps(body), self.headers)
        response = self.connection.getresponse()
        answer: Json = json.load(response)
        if response.status >= 300:
            raise RuntimeError(answer)
        return answer


def pod(number: int) -> Json:
    container = {
        "name": "app",
        "image": "registry.example/app:1.2.3",
        "env": [{"name": f"SETTING_{n}", "value": f"value-{n}"} for n in range(8)]
        + [{"name": "DB_PASSWORD", "value": "not-a-real-one"}],
        "ports": [{"containerPort": 8080}],
        "readinessProbe": {"httpGet": {"path": "/ready", "port": 8080}},
        "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}, "limits": {"memory": "256Mi"}},
    }
    return {
        "metadata": {"name": f"app-{number}", "labels": {"app": f"app-{number % 10}"}},
        "spec": {"nodeName": f"node-{number % NODES}", "containers": [container]},
    }


def running() -> Json:
    conditions = ["Initialized", "Ready", "ContainersReady", "PodScheduled"]
    container = {"name": "app", "ready": True, "image": "registry.example/app:1.2.3"}
    return {
        "phase": "Running",
        "conditions": [{"type": name, "status": "True", "lastTransitionTime": SINCE} for name in conditions],
        "containerStatuses": [container | {"state": {"running": {"startedAt": SINCE}}}],
    }


def fill_namespace(state: Path, name: str) -> None:
    api = Api(state)
    api.send("POST", "namespaces", {"metadata": {"name": name}})
    api.send("POST", f"namespaces/{name}/serviceaccounts", {"metadata": {"name": "default"}})
    for number in range(PODS_EACH):
        created = api.send("POST", f"namespaces/{name}/pods", pod(number))
        created["status"] |= running()
        api.send("PUT", f"namespaces/{name}/pods/app-{number}/status", created)


def resident_bytes(pid: int) -> int:
    """Of a process and its descendants. Pages that they share are counted for each."""
    try:
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE")
        lists = [path.read_text() for path in Path(f"/proc/{pid}/task").glob("*/children")]
    except OSError:
        return 0
    return own + sum(resident_bytes(int(child)) for child in " ".join(lists).split())


def measure(command: list[str], state: Path) -> tuple[float, int]:
    started, peak = time.monotonic(), 0
    environment = os.environ | {"HOME": str(state), "KUBECONFIG": str(state / "kubeconfig")}
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment) as process:
        while process.poll() is None:
            peak = max(peak, resident_bytes(process.pid))
            time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.monotonic() - started, peak


def report(commands: dict[str, list[str]], state: Path) -> None:
    """The commands take turns, so that other load on the machine falls on all alike."""
    rounds = [[measure(command, state) for command in commands.values()] for _ in range(RUNS)]
    for title, runs in zip(commands, zip(*rounds)):
        times, peaks = zip(*runs)
        print(f"| {title} | {statistics.median(times):.1f} s | {max(peaks) / 1e6:.0f} MB |")


def main(inquest: str, state: Path) -> None:
    api = Api(state)
    for number in range(NODES):
        status = {"conditions": [{"type": "Ready", "status": "True"}]}
        api.send("POST", "nodes", {"metadata": {"name": f"node-{number}"}, "status": status})
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: fill_namespace(state, f"team-{number}"), range(NAMESPACES)))

    bundle = state / "bundle.tar.gz"
    collect = [inquest, "collect", "--no-logs", "--force", "-o", str(bundle)]
    without_describe = state / "without-describe"
    without_describe.write_text('#!/bin/sh\n[ "$1" = describe ] || exec kubectl "$@"\n')
    without_describe.chmod(0o755)
    dumps = [*collect, "--kubectl", str(without_describe)]
    measure(dumps, state)
    with tarfile.open(bundle) as archive:
        kinds = [Path(name).stem for name in archive.getnames() if "/resources/" in name]
    loop = 'for kind; do kubectl get "$kind" -A -o yaml 2>/dev/null || exit; done'
    commands = {
        f"`kubectl get -A -o yaml` of {len(kinds)} kinds": ["sh", "-c", loop, "sh", *kinds],
        "`inquest collect`, the same dumps": dumps,
        "`inquest collect --no-logs`, which also describes 20 nodes": collect,
    }
    report(commands, state)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
