"""Compute the profiles that a store lacks, and load those that it has."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from ppilab.errors import InputError, PpilabError
from ppilab.io.files import StrPath
from ppilab.io.sequences import normalise_all
from ppilab.profiles import blast, mmseqs
from ppilab.profiles.database import Database
from ppilab.profiles.profile import Profile
from ppilab.profiles.settings import Settings
from ppilab.profiles.store import ProfileStore
from ppilab.programs import version
from ppilab.progress import progress

# Enough proteins to pay for starting MMseqs2, and few enough that a killed run loses little.
_BATCH = 500
_DEFAULTS = Settings()


def compute_profiles(
    sequences: Iterable[str],
    database: Database,
    store: StrPath,
    settings: Settings = _DEFAULTS,
    threads: int = 1,
) -> int:
    """Search the sequences that the store lacks, storing each when done; return their number."""
    profiles = ProfileStore(store, recipe(database, settings))
    distinct = dict.fromkeys(normalise_all(sequences))
    missing = [sequence for sequence in distinct if profiles.get(sequence) is None]
    if not missing:
        return 0
    _check_versions(database, settings)

    def search_whole(sequence: str) -> None:
        profiles.put(sequence, blast.search_database(sequence, database.blast_path, settings))

    def search_among(sequence: str, positions: list[int]) -> None:
        fasta = database.fasta(positions)
        profile = blast.search_candidates(sequence, fasta, database.residues, settings)
        profiles.put(sequence, profile)

    with (
        progress("Profiles", total=len(missing), unit="protein") as bar,
        ThreadPoolExecutor(threads) as pool,
    ):
        for start in range(0, len(missing), _BATCH):
            batch = missing[start : start + _BATCH]
            if settings.mode == "exact":
                searches = pool.map(search_whole, batch)
            else:
                chosen = mmseqs.prefilter(batch, database.mmseqs_path, settings.candidates, threads)
                searches = pool.map(search_among, batch, chosen)
            for _ in searches:
                bar.update()
    return len(missing)


def load_profiles(
    sequences: Iterable[str], database: Database, store: StrPath, settings: Settings = _DEFAULTS
) -> list[Profile]:
    """The stored profiles, in the order of the sequences. This runs no program."""
    profiles = ProfileStore(store, recipe(database, settings))
    entries = [profiles.get(sequence) for sequence in normalise_all(sequences)]
    found = [profile for profile in entries if profile is not None]
    if len(found) < len(entries):
        raise InputError(
            f"{len(entries) - len(found):,} of {len(entries):,} profiles are missing or damaged "
            f"in {store}. Compute them first, with the same database and settings."
        )
    return found


def recipe(database: Database, settings: Settings) -> dict[str, str | int | float]:
    """Everything but the sequence that a profile depends on; the store's key."""
    exact: dict[str, str | int | float] = {
        "database": database.sha256,
        "mode": settings.mode,
        "iterations": int(settings.iterations),
        "evalue": float(settings.evalue),
        "max_targets": blast.MAX_TARGETS,
        "blast": database.blast_version,
    }
    if settings.mode == "exact":
        return exact
    return exact | {
        "candidates": int(settings.candidates),
        "prefilter": "; ".join(mmseqs.STEPS.values()),
        "mmseqs": database.mmseqs_version,
    }


def _check_versions(database: Database, settings: Settings) -> None:
    """The recipe takes the versions from the database, so the programs must still be those."""
    versions = [("BLAST+", database.blast_version, version("psiblast"))]
    if settings.mode == "prefiltered":
        versions.append(("MMseqs2", database.mmseqs_version, version("mmseqs")))
    for program, prepared, installed in versions:
        if prepared != installed:
            raise PpilabError(
                f"{database.folder} was prepared with {program} {prepared}, but {installed} is "
                "installed. Delete that folder and prepare the database again."
            )
