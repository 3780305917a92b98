"""Runs commands in turn, and takes the median of each one's figures."""

import os
import shlex
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

FEWEST_RUNS, MOST_RUNS = 3, 21
# After the fewest runs, more are made for this many seconds.
PATIENCE = 3


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float


def once(command: Command) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"exit status {process.returncode}: {shlex.join(map(str, command))}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def side_by_side(*commands: Command) -> list[Cost]:
    rounds: list[list[Cost]] = []
    deadline = time.monotonic() + PATIENCE
    while len(rounds) < FEWEST_RUNS or (len(rounds) < MOST_RUNS and time.monotonic() < deadline):
        rounds.append([once(command) for command in commands])
    return [median(costs) for costs in zip(*rounds, strict=True)]


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(
        statistics.median(cost.seconds for cost in costs),
        statistics.median(cost.cpu_seconds for cost in costs),
        statistics.median(cost.megabytes for cost in costs),
    )
