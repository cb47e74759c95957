"""What every Snakemake script wraps its work in."""

import json
import logging
import os
import platform
import resource
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from ppilab import programs
from ppilab.errors import exit_on_error
from ppilab.process import spare_garbage_collection

Item = TypeVar("Item")

# The last line of a finished job's log has this mark, and then the job's record as JSON.
RECORD_MARK = " record "
_LIBRARIES = ("ppilab", "numpy", "scipy", "pandas", "sklearn", "numba", "matplotlib", "Bio")
_PLM = ("torch", "transformers")


@contextmanager
def job(snakemake: Any) -> Iterator[None]:
    """Keep the job's log, and show an error that the user can put right without a traceback."""
    spare_garbage_collection()
    # On a full disk the log fails too; the job's own error says so once.
    logging.raiseExceptions = False
    log = logging.getLogger("ppilab")
    log.setLevel(logging.INFO)
    start, cpu_before = time.time(), sum(os.times()[:4])
    with exit_on_error():
        logging.basicConfig(
            filename=snakemake.log[0],
            filemode="w",
            encoding="utf-8",
            format="%(asctime)s %(message)s",
        )
        logging.captureWarnings(True)
        log.info("%s %s", snakemake.rule, dict(snakemake.params.items()))
        try:
            yield
        except Exception:
            log.exception("failed")
            raise
    record = {
        "rule": snakemake.rule,
        "input": list(map(str, snakemake.input)),
        "output": list(map(str, snakemake.output)),
        "started": start,
        "seconds": time.time() - start,
        "cpu_seconds": sum(os.times()[:4]) - cpu_before,
        "threads": snakemake.threads,
        "peak_mb": _peak_megabytes(),
        "versions": _versions(),
    }
    log.info("%s %s", RECORD_MARK.strip(), json.dumps(record))


def share(items: Sequence[Item], snakemake: Any, most: int = sys.maxsize) -> Sequence[Item]:
    """This job's stretch of the items: the wildcard `part` (from 1) of the parameter `parts`.

    Only the first `most` jobs get any.
    """
    part, parts = int(snakemake.wildcards.part), min(snakemake.params.parts, most)
    return items[(part - 1) * len(items) // parts : part * len(items) // parts]


def _peak_megabytes() -> float:
    """Of the largest single process."""
    whose = (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
    unit = 1 if sys.platform == "darwin" else 1024
    return max(resource.getrusage(who).ru_maxrss for who in whose) * unit / 1e6


def _versions() -> dict[str, str]:
    """Of what this job used, in its own environment."""
    loaded = (name for name in (*_LIBRARIES, *_PLM) if name in sys.modules)
    libraries = {name: sys.modules[name].__version__ for name in loaded}
    used = {name: programs.version(name) for name in sorted(programs.used)}
    return {"python": platform.python_version(), **libraries, **used}
