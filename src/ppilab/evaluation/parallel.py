"""Fit several models side by side."""

from collections.abc import Callable, Sequence
from typing import Any

from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from ppilab.progress import counted


def side_by_side(what: str, tasks: Sequence[Callable[[], Any]], threads: int) -> list[Any]:
    """One BLAS thread each, as in the workflow, so that any number of cores gives one result."""
    with threadpool_limits(1):
        pool = Parallel(threads, prefer="threads", return_as="generator")
        return list(counted(what, pool(delayed(task)() for task in tasks), len(tasks)))
