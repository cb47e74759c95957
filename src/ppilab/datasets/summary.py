"""What a data set holds, and what is odd in it."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from ppilab.datasets.dataset import Dataset
from ppilab.io.files import StrPath
from ppilab.io.tables import write_table


def summarise(dataset: Dataset) -> pd.DataFrame:
    """One row. (A, B) and (B, A) count as the same example, as do ids with the same sequence."""
    rows, labels = dataset.rows, dataset.labels
    used = np.unique(rows)
    sequences = pd.Series(dataset.sequences)[used]
    lengths, example = sequences.str.len(), dataset.copies
    is_pair = rows.shape[1] == 2
    counts = {
        "examples": len(labels),
        "positive": labels.sum(),
        "negative": (1 - labels).sum(),
        "proteins": len(used),
        "unused_proteins": len(dataset.proteins) - len(used),
        "distinct_sequences": sequences.nunique(),
        "proteins_in_positives": len(np.unique(rows[labels == 1])),
        "proteins_in_negatives": len(np.unique(rows[labels == 0])),
        "self_pairs": (rows[:, 0] == rows[:, -1]).sum() if is_pair else 0,
        "duplicates": len(labels) - len(np.unique(2 * example + labels)),
        "conflicting_labels": len(dataset.conflicts),
        "shortest": lengths.min(),
        "longest": lengths.max(),
    }
    return pd.DataFrame([counts])


def save_with_summary(dataset: Dataset, name: str, files: Mapping[str, StrPath]) -> None:
    dataset.save(files)
    summary = summarise(dataset)
    summary.insert(0, "dataset", name)
    write_table(summary, files["summary"])
