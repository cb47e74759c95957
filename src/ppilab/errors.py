"""Errors whose message is meant for the user, and is shown without a traceback."""

import math
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from numbers import Integral, Real

MAX_LISTED = 50


class PpilabError(Exception):
    """Something that the user can put right."""


class InputError(PpilabError, ValueError):
    """A file, sequence or parameter that cannot be used."""


@contextmanager
def exit_on_error() -> Iterator[None]:
    try:
        yield
    except (PpilabError, OSError) as error:
        sys.exit(f"ppilab: {error}")


def refuse(problems: Sequence[str], heading: str) -> None:
    """Raise one error that lists the problems, if there are any."""
    if not problems:
        return
    lines = list(problems[:MAX_LISTED])
    if len(problems) > MAX_LISTED:
        lines.append(f"and {len(problems) - MAX_LISTED:,} more")
    raise InputError("\n  ".join([f"{heading}:", *lines]))


def require_positive(**parameters: object) -> None:
    for name, value in parameters.items():
        if not (isinstance(value, Real) and 0 < float(value) < math.inf):
            raise InputError(f"{name} must be a positive number, not {value!r}.")


def require_counts(**parameters: object) -> None:
    for name, value in parameters.items():
        if not (isinstance(value, Integral) and int(value) > 0):
            raise InputError(f"{name} must be a whole number above 0, not {value!r}.")
