"""Logs of healthy programs, in which about one line in fifty is a passing error that a signature knows."""

import random

from objects import NOUNS


def container(rng: random.Random, lines: int) -> str:
    def line(index: int) -> str:
        noun, bits = rng.choice(NOUNS), rng.getrandbits(48)
        time = f"2026-09-14T08:{index * 60 // lines:02}:{index * 3600 // lines % 60:02}.{bits % 10**9:09}Z"
        if bits % 50 == 0:
            address = f"10.9.{bits >> 8 & 3}.{bits >> 16 & 255}:6379"
            return f'{time} level=warn msg="retrying" error="dial tcp {address}: connect: connection refused"\n'
        if bits % 3:
            fields = f'"route":"/v2/{noun}/{bits >> 34}","code":200,"millis":{bits >> 8 & 127}'
            return f'{time} {{"level":"info","logger":"http.access","msg":"request completed",{fields}}}\n'
        return (
            f"{time} INFO [worker-{bits & 7}] com.example.{noun}.Store - committed batch {bits >> 28} to the journal\n"
        )

    return "".join(map(line, range(lines)))


def kubelet(rng: random.Random, node: str, lines: int) -> str:
    def line(index: int) -> str:
        noun, bits = rng.choice(NOUNS), rng.getrandbits(48)
        time = f"08:{index * 60 // lines:02}:{index * 3600 // lines % 60:02}"
        pod = f'pod="unit-{bits % 20}/{noun}-{bits >> 8 & 15}"'
        if bits % 50 == 0:
            output = "HTTP probe failed with statuscode: 503"
            text = f'prober.go:120] "Probe failed" probeType="Readiness" {pod} output="{output}"'
        else:
            text = f'kubelet.go:2541] "SyncLoop (PLEG): event for pod" {pod} event={{"Data":"{bits >> 16:08x}"}}'
        return f"2026-09-14T{time}+0000 {node} kubelet[1184]: I0914 {time}.{bits % 10**6:06}    1184 {text}\n"

    return "".join(map(line, range(lines)))
