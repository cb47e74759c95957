"""Settings for a process that does one task and ends: a command, or a job."""

import atexit
import gc


def spare_garbage_collection() -> None:
    """Walking the libraries' objects, while they load and at exit, is a third of a short run."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
