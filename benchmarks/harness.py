"""What every benchmark shares: real data, timing and the table of results."""

import os
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TypeVar

import pandas as pd

from ppilab.io.tables import write_table

Result = TypeVar("Result")
RESULTS = Path(__file__).parents[1] / "results" / "benchmarks"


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


def report(name: str, rows: Iterable[Mapping[str, object]]) -> None:
    """Print the rows as Markdown and keep them in results/benchmarks/<name>.tsv."""
    table = pd.DataFrame(rows)
    write_table(table, RESULTS / f"{name}.tsv", float_format="%.4g")
    print(table.to_markdown(index=False, floatfmt=".4g"))
