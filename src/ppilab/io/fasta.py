"""Read and write protein FASTA files."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from Bio.SeqIO.FastaIO import SimpleFastaParser

from ppilab.errors import InputError, refuse
from ppilab.io.files import StrPath, read_text, text_output
from ppilab.io.sequences import is_nucleotide, normalise


class Record(NamedTuple):
    line: int
    id: str
    sequence: str


def read_fasta(path: StrPath) -> dict[str, str]:
    """Normalised sequences by id, the header's first word, in file order."""
    return checked_proteins(parse_fasta(read_text(path)), path)


def parse_fasta(text: str) -> Iterator[Record]:
    """Unchecked records, for importers that repair a published file's known faults."""
    lines = [line.strip() for line in text.replace("\r\n", "\n").replace("\r", "\n").split("\n")]
    header_lines = [number for number, line in enumerate(lines, 1) if line.startswith(">")]
    # A title may stand above the first record, but a protein there must not be lost.
    for number, line in enumerate(lines[: min(header_lines, default=1) - 1], 1):
        if re.fullmatch(r"([A-Za-z]{20,}|([A-Z]{10} +)+[A-Z]{1,10})\*?", line):
            yield Record(number, "", line)
            break
    records = SimpleFastaParser(line for line in lines if line and line[0] not in ";#")
    for number, (header, sequence) in zip(header_lines, records, strict=True):
        yield Record(number, next(iter(header.split()), ""), sequence)


def checked_proteins(records: Iterable[Record], source: StrPath) -> dict[str, str]:
    """Normalised sequences by id. An exact repeat counts once; all faults are named together."""
    proteins: dict[str, str] = {}
    first_lines: dict[str, int] = {}
    problems = []
    for line, name, letters in records:
        try:
            if not name:
                raise InputError("this sequence has no header with an id")
            if is_nucleotide(letters):
                raise InputError("this is a nucleotide sequence; translate it to protein first")
            sequence = normalise(letters)
            if proteins.setdefault(name, sequence) != sequence:
                raise InputError(f"line {first_lines[name]} gives this id another sequence")
            first_lines.setdefault(name, line)
        except InputError as error:
            problems.append(f"line {line}, {name!r}: {error}")
    refuse(problems, f"Cannot use {source}")
    if not proteins:
        raise InputError(f"{source} holds no FASTA record: no line starts with '>'.")
    return proteins


def write_fasta(proteins: Mapping[str, str], path: StrPath) -> None:
    with text_output(path) as file:
        file.writelines(f">{name}\n{sequence}\n" for name, sequence in proteins.items())


def write_numbered(sequences: Iterable[str], path: StrPath) -> None:
    """Named by position, so that no external program sees a user's id."""
    write_fasta({str(number): sequence for number, sequence in enumerate(sequences)}, path)
