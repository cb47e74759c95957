"""Costly per-protein results on disk, one self-checking file each. See docs/formats.md."""

import gzip
import hashlib
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ppilab.io.files import StrPath, atomic_path

FORMAT = 1
_GZIP = 16 + zlib.MAX_WBITS


class Store:
    """What one recipe has produced, by sequence. A recipe is all else that a result depends on.

    Entries are renamed into place and need no lock, so runs can share a store over NFS too.
    """

    def __init__(self, folder: StrPath, recipe: Mapping[str, Any], compression: int = 6) -> None:
        self._recipe, self._compression = dict(recipe), compression
        self._folder = Path(folder, f"v{FORMAT}", _sha256(_canonical(self._recipe))[:16])

    def read(self, sequence: str) -> tuple[dict[str, Any], bytes] | None:
        """The entry's header and content; None if it is absent, damaged or another's."""
        try:
            entry = zlib.decompress(self._path(sequence).read_bytes(), _GZIP)
            line, _, content = entry.partition(b"\n")
            header = json.loads(line)
        except (FileNotFoundError, zlib.error, ValueError):
            return None
        return (header, content) if self._identity(sequence).items() <= header.items() else None

    def write(self, sequence: str, content: bytes, **facts: Any) -> None:
        entry = _canonical(self._identity(sequence) | facts) + b"\n" + content
        with atomic_path(self._path(sequence)) as scratch:
            scratch.write_bytes(gzip.compress(entry, self._compression, mtime=0))

    def _path(self, sequence: str) -> Path:
        name = _sha256(sequence.encode())
        return self._folder / f"{name[:2]}/{name}.gz"

    def _identity(self, sequence: str) -> dict[str, Any]:
        return {"format": FORMAT, "recipe": self._recipe, "sequence": sequence}


def _canonical(value: object) -> bytes:
    return json.dumps(value, sort_keys=True, separators=(",", ":")).encode()


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
