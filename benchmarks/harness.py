"""What every benchmark shares: real data, timing and the table of results."""

import ctypes
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

import pandas as pd

from ppilab.io.tables import write_table

Result = TypeVar("Result")
RESULTS = Path(__file__).parents[1] / "results" / "benchmarks"
PPILAB = Path(sys.executable).with_name("ppilab")
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - start)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def mirror() -> Path:
    """The folder of real data."""
    if not os.environ.get("PPILAB_MIRROR"):
        sys.exit("Set PPILAB_MIRROR to a mirror folder, such as results/downloads after a run.")
    return Path(os.environ["PPILAB_MIRROR"])


def mirrored(names: Iterable[str]) -> dict[str, Path]:
    return {name: mirror() / name for name in names}


def timed(work: Callable[[], Result], repeats: int = 1) -> tuple[float, Result]:
    """The least wall time in seconds over the repeats, and the last result."""
    seconds = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
    return min(seconds), result


def peak_of(work: Callable[[], object]) -> tuple[float, float]:
    """Wall seconds, and the megabytes by which this process grew at most. Linux only."""

    def megabytes(field: str) -> float:
        status = Path("/proc/self/status").read_text()
        return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) / 1e3

    # Memory that earlier work freed would otherwise be used again unseen.
    ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")
    before, (seconds, _) = megabytes("VmRSS"), timed(work)
    return seconds, megabytes("VmHWM") - before


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def run(command: Sequence[object], folder: Path, **variables: object) -> Run:
    """A program's wall time, the peak memory of its largest process, and what it printed."""
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    # A child starts with its parent's peak, so a small parent must stand in between.
    launcher = [sys.executable, "-Sc", _LAUNCHER, *map(str, command)]
    done = subprocess.run(launcher, cwd=folder, env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    *output, seconds, kilobytes = done.stdout.splitlines()
    return Run(float(seconds), int(kilobytes) / 1e3, "\n".join(output))


def report(name: str, rows: Iterable[Mapping[str, object]]) -> None:
    """Print the rows as Markdown and keep them in results/benchmarks/<name>.tsv."""
    table = pd.DataFrame(rows)
    write_table(table, RESULTS / f"{name}.tsv", float_format="%.4g")
    print(table.astype(object).where(table.notna(), None).to_markdown(index=False, floatfmt=".4g"))
