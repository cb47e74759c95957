"""Build a data set from the user's files, and account for everything in them."""

import math
from collections import Counter

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ppilab.align.homology import find_homologues
from ppilab.datasets import sip_recipe
from ppilab.datasets.account import KEPT, READ, Account
from ppilab.datasets.dataset import Dataset
from ppilab.datasets.proteome import read_proteome, species_of
from ppilab.datasets.recipe import Recipe
from ppilab.datasets.redundancy import redundant
from ppilab.datasets.sampling import plain_pairs, with_negatives
from ppilab.datasets.sieve import NO_SPECIES, OTHER_SPECIES, refuse_filters
from ppilab.datasets.sip_evidence import self_evidence
from ppilab.datasets.sip_recipe import Verdict
from ppilab.datasets.sources import PAIR, Source, database_pairs, own_table
from ppilab.errors import InputError, refuse
from ppilab.io.databases import open_database
from ppilab.io.files import StrPath
from ppilab.progress import waiting

__all__ = ["Recipe", "build_dataset", "known_interactions"]


@waiting("Building the data set")
def build_dataset(recipe: Recipe, threads: int = 1) -> tuple[Dataset, pd.DataFrame]:
    """The data set, and its account: `unit` (rows, pairs or proteins), `reason` and `count`."""
    builder = _Builder(recipe, threads)
    if recipe.labels is not None:
        examples = builder.labelled_proteins(recipe.labels)
    elif recipe.pairs is not None:
        build = builder.self_interactions if recipe.self_interaction else builder.pairs
        examples = build(recipe.pairs)
    return builder.dataset(examples), builder.account.table()


@waiting("Reading the known interactions")
def known_interactions(pairs: StrPath, fasta: StrPath) -> tuple[dict[str, str], NDArray[np.intp]]:
    """The proteins of a file's positive pairs, and those pairs as positions among them."""
    examples = (builder := _Builder(Recipe(fasta, pairs), threads=1)).source(pairs).examples
    used, rows = np.unique(_numbers(examples[examples["label"] == 1]), return_inverse=True)
    if not len(used):
        raise InputError(f"No pair of {pairs} has its sequences in {fasta}.\n{builder.account}")
    return dict(zip(builder.proteome.keys[used], builder.sequences[used], strict=True)), rows


class _Builder:
    """Examples hold proteins by number. `left_out` has each protein's reason, or is empty."""

    def __init__(self, recipe: Recipe, threads: int) -> None:
        # Not pipes either: a file is opened once to see its format, and again to read it.
        refuse([str(path) for path in recipe.files if not path.is_file()], "No such file")
        self.recipe, self.threads, self.account = recipe, threads, Account()
        self.database = open_database(recipe.pairs) if recipe.pairs else None
        skipped = self.account.proteins if self.database else None
        self.proteome = read_proteome(recipe.fasta, recipe.annotations, skipped)
        self.sequences = np.array(list(self.proteome.sequences.values()), object)
        self.lengths = np.array([len(sequence) for sequence in self.sequences])
        self.left_out = np.full(len(self.lengths), "", object)
        self.left_out[self.lengths < (recipe.min_length or 0)] = Verdict.TOO_SHORT.value
        self.left_out[self.lengths > (recipe.max_length or math.inf)] = Verdict.TOO_LONG.value

    def pairs(self, path: StrPath) -> pd.DataFrame:
        recipe, proteome, counts = self.recipe, self.proteome, self.account.pairs
        if recipe.negatives == "location" and not any(proteome.texts("location").values()):
            raise InputError(
                "Negatives by location need annotations with UniProt's `Subcellular location [CC]` "
                "or `Gene Ontology (cellular component)`."
            )
        source = self.source(path)
        if source.has_negatives and (recipe.negatives, recipe.ratio) != (
            Recipe.negatives,
            Recipe.ratio,
        ):
            raise InputError(
                f"{path} has its own negatives, so none are sampled. Remove them from the file, "
                "or leave out the settings negatives and ratio."
            )
        examples = source.examples
        if not source.has_negatives:
            examples = plain_pairs(examples, proteome, counts)
        examples = self._filtered(examples, counts)
        if source.has_negatives or examples.empty:
            return examples
        return with_negatives(examples, source.known, proteome, recipe, counts)

    def source(self, path: StrPath) -> Source:
        if self.database:
            return database_pairs(self.database, self.proteome, self.recipe, self.account)
        self._leave_out_other_species()
        source = own_table(path, self.proteome, self.recipe, self.account.rows)
        self.account.pairs[READ] = len(source.examples)
        return source

    def labelled_proteins(self, path: StrPath) -> pd.DataFrame:
        self._leave_out_other_species()
        source = own_table(path, self.proteome, self.recipe, self.account.rows)
        return self._filtered(source.examples, self.account.rows)

    def self_interactions(self, path: StrPath) -> pd.DataFrame:
        recipe, proteome = self.recipe, self.proteome
        self._leave_out_other_species()
        selection = sip_recipe.select_sips(
            proteome.sequences,
            self_evidence(path, proteome, recipe, self.account.rows),
            proteome.texts("subunit"),
            sip_recipe.MIN_LENGTH if recipe.min_length is None else recipe.min_length,
            recipe.max_length or sip_recipe.MAX_LENGTH,
        )
        verdicts = np.array([verdict.value for verdict in selection.verdicts.values()], object)
        classes = [
            np.flatnonzero(verdicts == v.value) for v in (Verdict.POSITIVE, Verdict.NEGATIVE)
        ]
        chosen = np.concatenate(classes)
        verdicts[chosen] = ""
        self.left_out = np.where(self.left_out == "", verdicts, self.left_out)
        labels = np.repeat([1, 0], [len(members) for members in classes])
        return self._filtered(pd.DataFrame({"protein": chosen, "label": labels}), Counter())

    def dataset(self, examples: pd.DataFrame) -> Dataset:
        keys, used = self.proteome.keys, np.unique(_numbers(examples))
        reasons = np.where(self.left_out == "", "in no example", self.left_out)
        reasons[used] = KEPT
        self.account.proteins.update([*reasons, *[READ] * len(keys)])
        if examples["label"].nunique() < 2:
            kind = "negative" if examples["label"].any() else "positive"
            raise InputError(
                f"No {kind} example is left. Check the filters and, if ids have no sequence, give "
                f"annotations that link them to the ids in {self.recipe.fasta}.\n{self.account}"
            )
        named = {name: keys[examples[name]] for name in examples.filter(["protein", *PAIR])}
        proteins = dict(zip(keys[used], self.sequences[used], strict=True))
        return Dataset(proteins, examples.assign(**named))

    def _leave_out_other_species(self) -> None:
        """For examples that do not state their species themselves."""
        if self.recipe.species:
            species, wanted = self.proteome.species, list(map(species_of, self.recipe.species))
            refuse_filters([] if species.any() else ["species"], self.recipe.fasta)
            self.left_out[~np.isin(species, wanted)] = OTHER_SPECIES
            self.left_out[species == 0] = NO_SPECIES

    def _filtered(self, examples: pd.DataFrame, counts: Counter[str]) -> pd.DataFrame:
        examples = self._without_left_out(examples, counts)
        if self.recipe.max_identity is not None and len(examples):
            used = np.unique(_numbers(examples))
            hits = find_homologues(self.sequences[used].tolist(), self.threads)
            gone = redundant(self.lengths[used].tolist(), hits, self.recipe.max_identity)
            self.left_out[used[gone]] = "redundant"
            examples = self._without_left_out(examples, counts)
        counts[KEPT] = len(examples)
        return examples

    def _without_left_out(self, examples: pd.DataFrame, counts: Counter[str]) -> pd.DataFrame:
        numbers = _numbers(examples)
        faulty = (self.left_out != "")[numbers].any(axis=1)
        reasons = self.left_out[numbers[faulty]]
        counts.update(np.where(reasons[:, 0] == "", reasons[:, -1], reasons[:, 0]))
        return examples[~faulty]


def _numbers(examples: pd.DataFrame) -> NDArray[np.int64]:
    return examples.filter(["protein", *PAIR]).to_numpy()
