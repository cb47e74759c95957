"""The RP-FIRF paper's rule for labelling a proteome's self-interacting proteins (SIPs)."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

import pandas as pd

from ppilab.datasets.dataset import Dataset

MIN_LENGTH, MAX_LENGTH = 50, 5000

_HOMO_OLIGOMER = re.compile(r"\bhomo-?(?:[a-z]*mer|,? (?:and|or|and/or) hetero-?[a-z]*mer)", re.I)
# After a denial or doubt it is no fact; after a verb of binding it may be the partner's homodimer.
_DOUBT = re.compile(
    r"\b(?:not?|cannot|unable|neither|may|might|could|possibl[ey]"
    r"|with|binds?|blocks?|inhibits?|prevents?|promotes?|composed|consists?|subunit of)\b",
    re.I,
)
# Wider than _HOMO_OLIGOMER: a plain "dimer" or "self-associates" already rules out a negative.
_HINT_OF_SELF = re.compile(
    r"\bhomo(?:-|,? (?:and|or)\b|[a-z]*mer|typic|philic)|\bself[- ]?(?:ass|inter|oligo|aggreg|poly)"
    r"|(?<!by )\bitself\b|(?<!hetero-)\b(?:di|tri|tetra|penta|hexa|hepta|octa|oligo|multi)mer",
    re.I,
)


class Evidence(NamedTuple):
    """One report that a protein interacts with itself; what the source does not say stays empty."""

    protein: str
    direct: bool = False
    scale: Literal["small", "large", ""] = ""
    method: str = ""
    publication: str = ""


class Verdict(StrEnum):
    POSITIVE = "positive"
    NEGATIVE = "negative"
    NO_SEQUENCE = "no sequence"
    TOO_SHORT = "too short"
    TOO_LONG = "too long"
    WEAK_EVIDENCE = "weak interaction evidence"
    WEAK_ANNOTATION = "annotation hints at self-interaction"
    SHARED_SEQUENCE = "same sequence as a protein with evidence"


@dataclass(frozen=True)
class Selection:
    """One verdict for every protein: a label, or the reason that it is left out."""

    proteome: Mapping[str, str | None]
    verdicts: Mapping[str, Verdict]

    def proteins(self, verdict: Verdict) -> dict[str, str]:
        return {
            name: sequence
            for name, sequence in self.proteome.items()
            if sequence and self.verdicts[name] == verdict
        }

    def counts(self) -> pd.DataFrame:
        """The columns `verdict` and `proteins`; the counts add up to the proteome."""
        verdicts = list(self.verdicts.values())
        rows = [(verdict.value, verdicts.count(verdict)) for verdict in Verdict]
        return pd.DataFrame(rows, columns=["verdict", "proteins"])

    def dataset(self) -> Dataset:
        return sip_dataset(self.proteins(Verdict.POSITIVE), self.proteins(Verdict.NEGATIVE))


def select_sips(
    proteome: Mapping[str, str | None],
    evidence: Iterable[Evidence],
    subunits: Mapping[str, str],
    min_length: int = MIN_LENGTH,
    max_length: int = MAX_LENGTH,
) -> Selection:
    """Label sequences (None where unknown) by evidence and UniProt's "Subunit structure" texts.

    A positive is annotated as a homo-oligomer, or its direct self-interaction comes from one
    small-scale experiment, two large-scale methods or more than two publications. A negative has
    no evidence of any kind, and no sequence in common with a protein that has some.
    """
    reports: dict[str, list[Evidence]] = {}
    for report in evidence:
        reports.setdefault(report.protein, []).append(report)

    def judge(name: str, sequence: str | None) -> Verdict:
        subunit = subunits.get(name, "")
        if not sequence:
            return Verdict.NO_SEQUENCE
        if not min_length <= len(sequence) <= max_length:
            return Verdict.TOO_SHORT if len(sequence) < min_length else Verdict.TOO_LONG
        if _is_well_supported(reports.get(name, [])) or _is_homo_oligomer(subunit):
            return Verdict.POSITIVE
        if name in reports:
            return Verdict.WEAK_EVIDENCE
        return Verdict.WEAK_ANNOTATION if _HINT_OF_SELF.search(subunit) else Verdict.NEGATIVE

    verdicts = {name: judge(name, sequence) for name, sequence in proteome.items()}
    suspect = {proteome[name] for name, verdict in verdicts.items() if verdict != Verdict.NEGATIVE}
    for name, sequence in proteome.items():
        if verdicts[name] == Verdict.NEGATIVE and sequence in suspect:
            verdicts[name] = Verdict.SHARED_SEQUENCE
    return Selection(proteome, verdicts)


def sip_dataset(positives: Mapping[str, str], negatives: Mapping[str, str]) -> Dataset:
    examples = pd.DataFrame(
        {"protein": [*positives, *negatives], "label": [1] * len(positives) + [0] * len(negatives)}
    )
    return Dataset({**positives, **negatives}, examples)


def _is_well_supported(reports: Iterable[Evidence]) -> bool:
    direct = [report for report in reports if report.direct]
    large_scale_methods = {report.method for report in direct if report.scale == "large"} - {""}
    publications = {report.publication for report in direct} - {""}
    return (
        any(report.scale == "small" for report in direct)
        or len(large_scale_methods) >= 2
        or len(publications) > 2
    )


def _is_homo_oligomer(subunit: str) -> bool:
    """Some clause names a homo-oligomer, with no denial or doubt before it."""
    for clause in re.split(r"[.;] ", subunit):
        mention = _HOMO_OLIGOMER.search(clause)
        if mention and not _DOUBT.search(clause, 0, mention.start()):
            return True
    return False
