"""Progress on a terminal, for work that turns out to be long."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any

from tqdm import tqdm

_QUIET_SECONDS = 2


def progress(what: str, items: Iterable[Any] | None = None, **options: Any) -> tqdm:
    return tqdm(items, what, disable=None, delay=_QUIET_SECONDS, leave=False, **options)


@contextmanager
def waiting(what: str) -> Iterator[None]:
    """The time so far, for a step that cannot say how far it is."""
    done = Event()

    def tick() -> None:
        with progress(what, bar_format="{desc}: {elapsed}") as bar:
            while not done.wait(1):
                bar.update()

    (clock := Thread(target=tick, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        clock.join()
