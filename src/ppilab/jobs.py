"""What every Snakemake script wraps its work in."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from ppilab.errors import exit_on_error

Item = TypeVar("Item")


@contextmanager
def job(snakemake: Any) -> Iterator[None]:
    """Keep the job's log, and show an error that the user can put right without a traceback."""
    logging.basicConfig(
        filename=snakemake.log[0], filemode="w", encoding="utf-8", format="%(asctime)s %(message)s"
    )
    logging.captureWarnings(True)
    log = logging.getLogger("ppilab")
    log.setLevel(logging.INFO)
    log.info("%s %s", snakemake.rule, dict(snakemake.params.items()))
    start = time.perf_counter()
    with exit_on_error():
        try:
            yield
        except Exception:
            log.exception("failed")
            raise
    log.info("done in %.1f s", time.perf_counter() - start)


def share(items: Sequence[Item], snakemake: Any) -> Sequence[Item]:
    """This job's stretch of the items: the wildcard `part` (from 1) of the parameter `parts`."""
    part, parts = int(snakemake.wildcards.part), snakemake.params.parts
    return items[(part - 1) * len(items) // parts : part * len(items) // parts]
