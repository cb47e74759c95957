"""Files of interaction databases, recognised by content and read a row at a time."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ppilab.errors import MAX_LISTED, refuse
from ppilab.io.cells import HEAD, is_workbook, read_rows
from ppilab.io.databases import biogrid, hint, mitab, string_links
from ppilab.io.databases.rows import Format, Row
from ppilab.io.files import StrPath
from ppilab.io.lines import stream_lines

# Each line's number, and its cells with tabs between them.
Lines = Iterator[tuple[int, str]]
# A whole cell in quotes, as a spreadsheet saves one that holds a quote or a comma.
_QUOTED = re.compile(r'(?<![^\t])"((?:[^"\t]|"")*)"(?![^\t\n])')


class Database(NamedTuple):
    path: StrPath
    format: Format
    first_line: int
    header: str
    lines: Callable[[StrPath], Lines]

    def rows(self) -> Iterator[Row]:
        """A damaged row is an error. A repeated header, as in joined files, is not."""
        parse, first_line, header, problems = self.format.parse, self.first_line, self.header, []
        for number, line in self.lines(self.path):
            if number < first_line or line == header:
                continue
            try:
                yield parse(line)
            except ValueError as error:
                problems.append(f"line {number}: {error}")
                if len(problems) == MAX_LISTED:
                    break
        refuse(problems, f"Cannot read {self.path} as {self.format.name}")


def open_database(path: StrPath) -> Database | None:
    """None if the file is in none of the formats. A title may stand above it."""
    for lines in [_as_saved] if is_workbook(path) else [_as_published, _as_saved]:
        head = list(islice(lines(path), HEAD))
        for number, line in head:
            if found := _format_of(line, path):
                if found.has_header:
                    return Database(path, found, number, line, lines)
                # With no header to go by, a line of several cells may be a damaged row.
                first = next(number for number, line in head if "\t" in line.strip())
                return Database(path, found, first, "", lines)
    return None


def _format_of(line: str, path: StrPath) -> Format | None:
    found = (each.recognise(line, Path(path).name) for each in (biogrid, hint, string_links, mitab))
    return next(filter(None, found), None)


def _as_published(path: StrPath) -> Lines:
    """Streamed, since these run to gigabytes."""
    for number, line in stream_lines(path):
        if line[0] == '"' or '\t"' in line:
            line = _QUOTED.sub(lambda cell: cell[1].replace('""', '"'), line)
        yield number, line


def _as_saved(path: StrPath) -> Lines:
    """From a spreadsheet, with any separator and encoding."""
    for number, row in read_rows(path, lambda row: bool(_format_of("\t".join(row), path))):
        yield number, "\t".join(" ".join(cell.split()) for cell in row)
