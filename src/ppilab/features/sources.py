"""Encode proteins with any encoder, in one process."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ppilab.embeddings import Weights, embed
from ppilab.errors import InputError
from ppilab.io.files import StrPath
from ppilab.settings import parts_of


@dataclass(frozen=True)
class Sources:
    """Where the costly features come from, and the folder that keeps them.

    Profiles need a `database` to search or a folder of `pssms`. `esm` is a folder that stands in
    for the model hub. The two stores lie in `cache` unless they are named.
    """

    cache: StrPath = "results"
    threads: int = 1
    database: StrPath | None = None
    mode: str | None = None
    pssms: StrPath | None = None
    allow_missing: bool = False
    esm: StrPath | None = None
    embedding_store: StrPath | None = None
    profile_store: StrPath | None = None

    def encode(self, proteins: Mapping[str, str], encoder: Mapping[str, Any]) -> NDArray:
        """One row a protein. `encoder` is from `ppilab.settings.encoder_settings`, or `pinned`."""
        return joined(encoder, self.tables(proteins, parts_of(encoder)))

    def tables(
        self, proteins: Mapping[str, str], parts: Iterable[Mapping[str, Any]]
    ) -> dict[str, NDArray]:
        """Each of these simple encoders' features, by its name."""
        sequences, digests = list(proteins.values()), cache(partial(self.digests, proteins))
        distinct = {part["name"]: part for part in parts}
        return {name: self._table(sequences, part, digests) for name, part in distinct.items()}

    def _table(
        self, sequences: list[str], part: Mapping[str, Any], digests: Callable[..., NDArray]
    ) -> NDArray:
        settings = part["settings"]
        match part["kind"]:
            case "embedding":
                store = self.embedding_store or Path(self.cache, "embedding_store")
                weights = self._weights(part)
                return embed(sequences, store, weights, **settings, threads=self.threads)
            case "profile":
                from ppilab.features.pssm import encode_digests

                return encode_digests(digests(**part["search"]), **settings)
            case "windows":
                from ppilab.features.windows import window_features

                return window_features(sequences, **settings, threads=self.threads)
        from ppilab.features import ENCODERS

        return ENCODERS[part["name"]].values(sequences, **settings)

    def pinned(self, encoder: Mapping[str, Any], training: Mapping[str, str]) -> dict[str, Any]:
        """With all that a stored model needs to encode new proteins as it did the training ones."""
        if encoder["kind"] == "joined":
            return {**encoder, "parts": [self.pinned(part, training) for part in encoder["parts"]]}
        if encoder["kind"] == "embedding":
            weights = {**encoder["weights"], "checksum": self._weights(encoder).key}
            return {**encoder, "weights": weights}
        if encoder["kind"] == "windows":
            from ppilab.features.windows import with_sampled_windows

            settings = with_sampled_windows(list(training.values()), **encoder["settings"])
            return {**encoder, "settings": settings}
        return dict(encoder)

    def digests(self, proteins: Mapping[str, str], **search: Any) -> NDArray:
        from ppilab import profiles
        from ppilab.features.pssm import digest

        if self.pssms is not None:
            found = profiles.read_pssm_folder(self.pssms, proteins, self.allow_missing)
        elif self.database is not None:
            if self.mode:
                search["mode"] = self.mode
            settings = profiles.Settings(**search)
            folder = Path(self.cache)
            database = profiles.cached_database(self.database, folder / "databases", self.threads)
            store = self.profile_store or folder / "profile_store"
            wanted = proteins.values(), database, store, settings
            profiles.compute_profiles(*wanted, self.threads)
            found = profiles.load_profiles(*wanted)
        else:
            raise InputError(
                "This method uses PSI-BLAST profiles. Give --database or --pssms; in the "
                "workflow, a path as profiles.database or profiles.own_pssms."
            )
        return digest(proteins.values(), found)

    def _weights(self, encoder: Mapping[str, Any]) -> Weights:
        weights = Weights(**encoder["weights"])
        if self.esm is not None and not Path(self.esm).is_dir():
            raise InputError(f"There is no ESM-2 folder {self.esm}.")
        return weights if self.esm is None else replace(weights, model=str(self.esm))


def joined(encoder: Mapping[str, Any], tables: Mapping[str, NDArray]) -> NDArray:
    """The encoder's features, from those of its parts."""
    first, *others = (tables[part["name"]] for part in parts_of(encoder))
    return np.hstack([first, *others]) if others else first
