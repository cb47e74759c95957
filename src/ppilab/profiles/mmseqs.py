"""MMseqs2's k-mer prefilter, which picks the database sequences worth aligning to a protein."""

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ppilab.io.fasta import write_fasta
from ppilab.programs import run_program

# Left to itself, MMseqs2 chooses -k and --split by the machine's memory, and the results with them.
# Low-complexity regions stay unmasked, as they do in psiblast.
OPTIONS = ("-k", "6", "-s", "7.5", "--mask", "0", "--split", "1")


def version() -> str:
    return run_program("mmseqs", "version").strip()


def make_database(fasta: Path, prefix: Path) -> None:
    """Unshuffled, so that a sequence's key is its position in the FASTA file."""
    run_program("mmseqs", "createdb", fasta, prefix, "--dbtype", 1, "--shuffle", 0, "-v", 1)


def make_index(prefix: Path, threads: int) -> Path:
    """A k-mer index that stands in for the database, and spares each search from building one."""
    with TemporaryDirectory() as scratch:
        run_program(
            "mmseqs", "createindex", prefix, scratch, *OPTIONS, "--threads", threads, "-v", 1
        )
    return prefix.with_name(f"{prefix.name}.idx")


def prefilter(sequences: Sequence[str], target: Path, count: int, threads: int) -> list[list[int]]:
    """For each sequence, the positions in the database of its best candidates, ascending."""
    with TemporaryDirectory() as scratch:
        fasta, queries, hits = (Path(scratch, name) for name in ("query.fasta", "query", "hits"))
        write_fasta({str(number): sequence for number, sequence in enumerate(sequences)}, fasta)
        make_database(fasta, queries)
        run_program(
            "mmseqs",
            *("prefilter", queries, target, hits, *OPTIONS, "--max-seqs", count),
            # Memory-mapped, the index loads at once and is shared between jobs.
            *("--db-load-mode", 2, "--threads", threads, "-v", 1),
        )
        table = Path(scratch, "hits.tsv")
        run_program("mmseqs", "prefixid", hits, table, "--tsv", "--threads", 1, "-v", 1)
        candidates: list[list[int]] = [[] for _ in sequences]
        for line in table.read_text().splitlines():
            query, candidate, *_ = line.split("\t")
            candidates[int(query)].append(int(candidate))
    return [sorted(positions) for positions in candidates]
