"""The one normal form of a protein sequence, shared by every encoder."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ppilab.errors import InputError, refuse

AMINO_ACIDS = "ARNDCQEGHILKMFPSTWYV"
ALPHABET = AMINO_ACIDS + "X"
MAX_LENGTH = 1_000_000

# Selenocysteine and pyrrolysine become their parent amino acids; ambiguity codes become X.
_LETTERS = ALPHABET + "UOBJZ"
_NORMAL_LETTERS = bytes.maketrans(
    (_LETTERS + _LETTERS.lower()).encode(), (ALPHABET + "CKXXX").encode() * 2
)
_ALPHABET_BYTES = ALPHABET.encode()
_CODES = bytes.maketrans(_ALPHABET_BYTES, bytes(range(len(ALPHABET))))


def normalise(sequence: str) -> str:
    """Upper case, no white space or trailing stop, and only the letters of `ALPHABET`.

    >>> normalise("mkUoB jzx*")
    'MKCKXXXX'
    """
    letters = sequence.encode(errors="backslashreplace").translate(_NORMAL_LETTERS, b" \t\r\n")
    if letters.translate(None, _ALPHABET_BYTES):
        letters = _without_trimmings(letters.decode())
    if not letters:
        raise InputError("the sequence is empty")
    if len(letters) > MAX_LENGTH:
        raise InputError(f"{len(letters):,} residues exceed the limit of {MAX_LENGTH:,}")
    if not letters.lstrip(b"X"):
        raise InputError("the sequence has no known residue")
    return letters.decode()


def _without_trimmings(text: str) -> bytes:
    """Drop rarer white space and the trailing stop; refuse any other foreign character."""
    text = "".join(text.split()).rstrip("*")
    if foreign := text.lstrip(ALPHABET):
        position = len(text) - len(foreign) + 1
        if foreign[0] == "*":
            raise InputError(f"a stop (*) at position {position} is inside the sequence")
        raise InputError(f"{foreign[0]!r} at position {position} is not an amino acid")
    return text.encode()


def normalise_all(sequences: Iterable[str]) -> list[str]:
    """Normalise strings or `Seq`s, or the values of a mapping, naming all bad ones at once."""
    if isinstance(sequences, str):
        raise InputError("expected a list of sequences, not one string")
    if isinstance(sequences, Mapping):
        sequences = sequences.values()
    normal, problems = [], []
    for number, sequence in enumerate(sequences, 1):
        try:
            normal.append(normalise(sequence if isinstance(sequence, str) else _text(sequence)))
        except InputError as error:
            problems.append(f"sequence {number}: {error}")
    refuse(problems, "Unusable sequences")
    return normal


def _text(sequence: object) -> str:
    # Not str(): a missing value would pass as the peptide NAN or NONE.
    if not hasattr(sequence, "__bytes__"):
        raise InputError(f"expected text, not {type(sequence).__name__}")
    return sequence.__bytes__().decode(errors="replace")


def is_nucleotide(letters: str) -> bool:
    """All four bases and hardly anything else, which repeats like silk's GAGAGS do not meet."""
    bases = letters.encode(errors="replace").upper().replace(b"U", b"T")
    others = len(bases.translate(None, b"ACGTN"))
    return len(bases) >= 10 and others <= len(bases) // 20 and set(b"ACGT") <= set(bases)


class Packed(NamedTuple):
    """Sequence i is `codes[offsets[i]:offsets[i + 1]]`; a code is a position in `ALPHABET`."""

    codes: NDArray[np.uint8]
    offsets: NDArray[np.int64]


def pack(sequences: Iterable[str]) -> Packed:
    """Normalise sequences and lay them end to end, as compiled kernels want them."""
    normal = normalise_all(sequences)
    codes = np.frombuffer("".join(normal).encode().translate(_CODES), dtype=np.uint8)
    return Packed(codes, np.cumsum([0, *map(len, normal)], dtype=np.int64))
