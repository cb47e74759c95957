"""A sequence database, prepared once for PSI-BLAST and MMseqs2."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import numpy as np
from Bio.SeqIO.FastaIO import SimpleFastaParser

from ppilab.errors import InputError
from ppilab.io.database_files import source_files
from ppilab.io.files import StrPath, atomic_path, file_checksum
from ppilab.io.lines import stream_lines
from ppilab.profiles import blast, mmseqs
from ppilab.programs import version
from ppilab.progress import waiting

MANIFEST = "database.json"
FORMAT = 1

_FASTA, _OFFSETS, _BLAST, _MMSEQS = "neutral.fasta", "offsets.npy", "blast", "mmseqs"
# An index takes about 1 GB however small the database, and saves little below this size.
_INDEXED_RESIDUES = 10_000_000


@dataclass(frozen=True)
class Database:
    """`sha256` covers the sequences in order, one a line, and nothing of the headers."""

    folder: Path
    sha256: str
    sequences: int
    residues: int
    blast_version: str
    mmseqs_version: str
    mmseqs_name: str

    @classmethod
    def open(cls, folder: StrPath) -> Self:
        """What `prepare_database` left in a folder."""
        try:
            manifest = json.loads(Path(folder, MANIFEST).read_text(encoding="utf-8"))
            if manifest.pop("format") != FORMAT:
                raise ValueError("another release of ppilab prepared it")
            for name, size in manifest.pop("sizes", {}).items():
                if Path(folder, name).stat().st_size != size:
                    raise ValueError(f"{name} is damaged")
            return cls(Path(folder).resolve(), **manifest)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise InputError(
                f"{folder} holds no prepared database: {error}. "
                "Delete the folder to have it prepared again."
            ) from None

    @property
    def blast_path(self) -> Path:
        return self.folder / _BLAST

    @property
    def mmseqs_path(self) -> Path:
        return self.folder / self.mmseqs_name

    def fasta(self, positions: Iterable[int]) -> bytes:
        """The FASTA records at these positions."""
        offsets = np.load(self.folder / _OFFSETS, mmap_mode="r")
        records = []
        with (self.folder / _FASTA).open("rb", buffering=0) as file:
            for position in positions:
                start, end = offsets[position : position + 2].tolist()
                file.seek(start)
                records.append(file.read(end - start))
        return b"".join(records)


@waiting("Preparing the database")
def prepare_database(source: StrPath, folder: StrPath, threads: int = 1) -> Database:
    """Prepare a FASTA file, plain or compressed, or a BLAST database given by its `-db` name."""
    source, folder = Path(source).resolve(), Path(folder).resolve()
    versions = version("psiblast"), version("mmseqs")
    with atomic_path(folder / _FASTA) as fasta:
        sha256, offsets, residues = _write_neutral_fasta(_sequences(source), fasta)
        if not residues:
            raise InputError(f"{source} holds no FASTA record with a sequence.")
        # The manifest goes first and comes back last: a half-built folder does not open.
        (folder / MANIFEST).unlink(missing_ok=True)
    np.save(folder / _OFFSETS, np.array(offsets, dtype=np.int64))
    blast.make_database(folder / _FASTA, folder / _BLAST)
    target = folder / _MMSEQS
    mmseqs.make_database(folder / _FASTA, target)
    if residues >= _INDEXED_RESIDUES:
        target = mmseqs.make_index(target, threads)
    database = Database(folder, sha256, len(offsets) - 1, residues, *versions, target.name)
    parts = [folder / _FASTA, folder / _OFFSETS, *folder.glob("blast.*"), *folder.glob("mmseqs*")]
    sizes = {path.name: path.stat().st_size for path in sorted(parts)}
    manifest = {"format": FORMAT, **asdict(database), "sizes": sizes}
    del manifest["folder"]
    with atomic_path(folder / MANIFEST) as scratch:
        scratch.write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
    return database


def cached_database(source: StrPath, cache: StrPath, threads: int = 1) -> Database:
    """Prepare the source in a folder of `cache`, unless these programs did so for this content."""
    content = [file_checksum(path) for path in source_files(source)]
    key = json.dumps([FORMAT, content, version("psiblast"), version("mmseqs")])
    folder = Path(cache, hashlib.sha256(key.encode()).hexdigest()[:16])
    if not folder.exists():
        # Built aside and renamed, so that runs which share the cache never see half of it.
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache, prefix=".") as scratch:
            built = prepare_database(source, Path(scratch, "database"), threads).folder
            try:
                built.rename(folder)
            except OSError:
                if not folder.exists():
                    raise
    return Database.open(folder)


def _sequences(source: Path) -> Iterator[bytes]:
    if source_files(source) == [source]:
        yield from _fasta_sequences(source)
        return
    with TemporaryDirectory() as scratch:
        blast.export_database(source, Path(scratch, "export.fasta"))
        yield from _fasta_sequences(Path(scratch, "export.fasta"))


def _fasta_sequences(path: Path) -> Iterator[bytes]:
    """Streamed, for size, and with B, U and Z left for BLAST to treat in its own way."""
    only_bases = None
    for header, letters in SimpleFastaParser(line for _, line in stream_lines(path)):
        sequence = b"".join(letters.encode().split()).upper().rstrip(b"*")
        if not sequence.isalpha():
            raise InputError(
                f"{path}: {header[:60]!r} is empty or has characters that are not residues."
            )
        only_bases = only_bases is not False and not sequence.strip(b"ACGTUN")
        yield sequence
    if only_bases:
        raise InputError(f"{path} holds nucleotide sequences; the database must be of proteins.")


def _write_neutral_fasta(sequences: Iterable[bytes], path: Path) -> tuple[str, list[int], int]:
    """Name each sequence by its position. Return the hash, record offsets and residue count."""
    content, offsets, residues = hashlib.sha256(), [0], 0
    with path.open("wb") as file:
        for position, sequence in enumerate(sequences):
            offsets.append(offsets[-1] + file.write(b">%d\n%b\n" % (position, sequence)))
            content.update(sequence + b"\n")
            residues += len(sequence)
    return content.hexdigest(), offsets, residues
