"""Progress on a terminal, for work that turns out to be long."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any, TypeVar

from tqdm import tqdm

Item = TypeVar("Item")

_QUIET_SECONDS, _TICK_SECONDS = 2, 0.5


@contextmanager
def progress(what: str, **options: Any) -> Iterator[tqdm]:
    """A bar that also appears, and keeps its clock going, while one long step reports nothing."""
    done = Event()
    bar = tqdm(
        desc=what,
        disable=None,
        delay=_QUIET_SECONDS,
        leave=False,
        miniters=0,
        smoothing=0,
        **options,
    )

    if bar.disable:
        yield bar
        return

    def tick() -> None:
        while not done.wait(_TICK_SECONDS):
            bar.update(0)

    (clock := Thread(target=tick, daemon=True)).start()
    try:
        yield bar
    finally:
        done.set()
        clock.join()
        bar.close()


def counted(what: str, items: Iterable[Item], total: int) -> Iterator[Item]:
    """With no estimate of the time left, since the steps may differ greatly."""
    with progress(what, total=total, bar_format="{l_bar}{bar}| {n}/{total} [{elapsed}]") as bar:
        for item in items:
            yield item
            bar.update()


@contextmanager
def waiting(what: str) -> Iterator[None]:
    """The time so far, for a step that cannot say how far it is."""
    with progress(what, bar_format="{desc}: {elapsed}"):
        yield
