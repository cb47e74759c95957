"""Read the ASCII PSSMs of BLAST+ (`psiblast -out_ascii_pssm`) and legacy BLAST (`blastpgp -Q`)."""

import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ppilab.errors import InputError, refuse
from ppilab.io.files import StrPath, read_text
from ppilab.io.sequences import AMINO_ACIDS, normalise
from ppilab.profiles.profile import Profile, blosum62_profile

# Position, residue, 20 scores, 20 percentages, and further columns that differ between releases.
# Narrow columns leave no space before a score of -10 or less.
_CELL = r"(?:\s+|\s*-)\d{1,9}"
_ROW = re.compile(rf"\s*(\d{{1,7}})\s+([A-Za-z])((?:{_CELL}){{20}})(?:{_CELL}){{20}}(?:\s.*)?")
_SCORE = re.compile(r"-?\d+")
_INT8 = np.iinfo(np.int8)


def read_pssm(path: StrPath, sequence: str) -> Profile:
    """The profile in a file, which must be that of `sequence`."""
    found, profile = parse_pssm(read_text(path), path)
    if difference := _difference(found, normalise(sequence)):
        raise InputError(f"{path} is not this protein's PSSM: {difference}.")
    return profile


def read_pssm_folder(
    folder: StrPath, proteins: Mapping[str, str], allow_missing: bool = False
) -> list[Profile]:
    """The proteins' profiles, in order, each found by the sequence in a file and not by its name.

    Every file with `.pssm` among its suffixes is read, so `P31946.pssm.gz` is too. psiblast writes
    no file for a protein without a hit; with `allow_missing`, such a protein gets BLOSUM62 rows.
    """
    if folder == "" or not Path(folder).is_dir():
        raise InputError(f"{str(folder)!r} is not a folder of PSSM files.")
    sequences = {name: normalise(sequence) for name, sequence in proteins.items()}
    wanted = set(sequences.values())
    found: dict[str, tuple[Path, Profile]] = {}
    problems = []
    for path in sorted(Path(folder).iterdir()):
        if path.name.startswith(".") or ".pssm" not in map(str.lower, path.suffixes):
            continue
        try:
            sequence, profile = parse_pssm(read_text(path), path.name)
        except InputError as error:
            problems.append(str(error))
            continue
        if sequence in wanted:
            first_path, first = found.setdefault(sequence, (path, profile))
            if not np.array_equal(first.scores, profile.scores):
                problems.append(f"{first_path.name} and {path.name} give one sequence two PSSMs")
    problems += [
        f"no *.pssm file holds the sequence of {name!r} (if it had no hit, allow missing PSSMs)"
        for name, sequence in sequences.items()
        if sequence not in found and not allow_missing
    ]
    refuse(problems, f"Cannot use the PSSMs in {folder}")
    return [
        found[text][1] if text in found else blosum62_profile(text) for text in sequences.values()
    ]


def parse_pssm(text: str, source: StrPath) -> tuple[str, Profile]:
    """The normalised sequence that a PSSM describes, and its profile."""
    lines = ((number, line) for number, line in enumerate(text.splitlines(), 1) if line.strip())
    if not any(line.split()[:20] == list(AMINO_ACIDS) for _, line in lines):
        raise InputError(
            f"{source} is not an ASCII PSSM: no line names the columns {' '.join(AMINO_ACIDS)}. "
            "`psiblast -out_ascii_pssm` writes one."
        )
    residues: list[str] = []
    rows = []
    for number, line in lines:
        if line.split() == ["K", "Lambda"]:
            break
        row = _ROW.fullmatch(line)
        if row is None or int(row[1]) != len(residues) + 1:
            raise InputError(
                f"{source}, line {number}: expected position {len(residues) + 1}, "
                "its residue, 20 whole scores and 20 percentages."
            )
        residues.append(row[2])
        rows.append(_SCORE.findall(row[3]))
    if not rows:
        raise InputError(f"{source} has column names but no scores.")
    scores = np.array(rows, dtype=np.int32)
    if scores.min() < _INT8.min or scores.max() > _INT8.max:
        raise InputError(f"{source} has scores outside {_INT8.min} to {_INT8.max}; is it scaled?")
    try:
        return normalise("".join(residues)), Profile(scores.astype(np.int8))
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def _difference(found: str, expected: str) -> str | None:
    if len(found) != len(expected):
        return f"it has {len(found):,} positions, and the sequence has {len(expected):,}"
    for position, (has, wants) in enumerate(zip(found, expected, strict=True), 1):
        if has != wants:
            return f"position {position} is {has}, where the sequence has {wants}"
    return None
