"""Profiles on disk, one self-checking file each. docs/profiles.md describes the format."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from ppilab.io.files import StrPath, atomic_path
from ppilab.io.sequences import AMINO_ACIDS
from ppilab.profiles.profile import Profile

FORMAT = 1


class ProfileStore:
    """The profiles that one recipe, a database and the settings of its search, has produced.

    Entries are renamed into place and need no lock, so runs can share a store over NFS too.
    """

    def __init__(self, folder: StrPath, recipe: Mapping[str, str | int | float]) -> None:
        self._recipe = dict(recipe)
        self._folder = Path(folder, f"v{FORMAT}", _sha256(_canonical(self._recipe))[:16])

    def get(self, sequence: str) -> Profile | None:
        """None if the entry is absent, damaged or another's."""
        try:
            content = gzip.decompress(self._path(sequence).read_bytes())
        except (FileNotFoundError, EOFError, gzip.BadGzipFile, zlib.error):
            return None
        header, _, scores = content.partition(b"\n")
        shape = (len(sequence), len(AMINO_ACIDS))
        for no_hit in (False, True):
            if header == self._header(sequence, no_hit) and len(scores) == shape[0] * shape[1]:
                return Profile(np.frombuffer(scores, dtype=np.int8).reshape(shape), no_hit)
        return None

    def put(self, sequence: str, profile: Profile) -> None:
        content = self._header(sequence, profile.no_hit) + b"\n" + profile.scores.tobytes()
        with atomic_path(self._path(sequence)) as scratch:
            scratch.write_bytes(gzip.compress(content, compresslevel=6, mtime=0))

    def _path(self, sequence: str) -> Path:
        name = _sha256(sequence.encode())
        return self._folder / name[:2] / f"{name}.gz"

    def _header(self, sequence: str, no_hit: bool) -> bytes:
        return _canonical(
            {"format": FORMAT, "no_hit": no_hit, "recipe": self._recipe, "sequence": sequence}
        )


def _canonical(value: object) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
