"""The lines of a file that may be too large for memory."""

from collections.abc import Iterator

from ppilab.io.files import StrPath, opened


def stream_lines(path: StrPath) -> Iterator[tuple[int, str]]:
    """Number and text of each line that is not blank, from plain or compressed UTF-8."""
    with opened(path, "rt", encoding="utf-8-sig", errors="replace") as file:
        for number, line in enumerate(file, 1):
            if not line.isspace():
                yield number, line
