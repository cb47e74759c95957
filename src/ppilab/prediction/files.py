"""From a user's files to a table of scores: what the commands and the workflow both call."""

from pathlib import Path
from typing import Any

from ppilab.datasets.proteome import Proteome, read_proteome
from ppilab.errors import InputError
from ppilab.features.sources import Sources
from ppilab.io.examples import read_examples
from ppilab.io.fasta import read_fasta
from ppilab.io.files import StrPath
from ppilab.io.tables import write_table
from ppilab.prediction.predictor import Predictor
from ppilab.prediction.scoring import predict
from ppilab.settings import RESIDUES_A_JOB, parts_of


class Request:
    """A screen if `top` is given, else the `pairs`, else each protein with itself.

    Every file is read, and so checked, before the long work starts.
    """

    def __init__(
        self,
        fasta: StrPath,
        pairs: StrPath | None = None,
        against: StrPath | None = None,
        top: int | None = None,
        model: StrPath | None = None,
        known: StrPath | None = None,
        known_fasta: StrPath | None = None,
        prevalence: float | None = None,
    ) -> None:
        proteome = _read(fasta)
        self.top, self.prevalence, self.proteins = top, prevalence, proteome.sequences
        self.pairs = None if pairs is None else read_examples(pairs, proteome.ids, needs="ids")
        self.against = None if against is None else _read(against).sequences
        self.kind = "proteins" if top is None and pairs is None else "pairs"
        self.model = None if model is None else Predictor.load(model, self.kind)
        self.known = None
        if known is not None:
            from ppilab.prediction.evidence import Known

            self.known = Known.read(known, known_fasta or fasta)
        elif known_fasta is not None:
            raise InputError(f"{known_fasta} has the proteins of known interactions. Name those.")

    def embed_share(self, sources: Sources, part: int, parts: int) -> None:
        """Fill the store with one of `parts` shares of the embeddings that `write` will need."""
        encoder = Predictor.load(self.model, self.kind).encoder
        ids = self.proteins if self.pairs is None else self.pairs.to_numpy().ravel()
        sequences = sorted({self.proteins[name] for name in ids} | {*(self.against or {}).values()})
        # The pairs may use few of a large file's proteins.
        parts = min(parts, sum(map(len, sequences)) // RESIDUES_A_JOB + 1)
        share = sequences[part - 1 :: parts] if part <= parts else []
        embedded = (each for each in parts_of(encoder) if each["kind"] == "embedding")
        sources.tables(dict(zip(share, share, strict=True)), embedded if share else [])

    def write(self, output: StrPath, sources: Sources) -> None:
        shared: dict[str, Any] = {
            "prevalence": self.prevalence,
            "known": self.known,
            "sources": sources,
        }
        if self.top is None:
            table = predict(self.proteins, self.pairs, self.model, **shared)
        else:
            from ppilab.prediction.screening import screen

            table = screen(self.proteins, self.against, self.model, top=self.top, **shared)
        write_table(table, output, "%.5g")


def _read(path: StrPath) -> Proteome:
    """A pipe can be read only once, so it must be FASTA."""
    return read_proteome(path) if Path(path).is_file() else Proteome(read_fasta(path))
