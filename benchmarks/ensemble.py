"""One fold of the random-projection ensemble, against the same on SciPy's KD-tree; one thread.

It takes the features that `snakemake rpfirf` leaves in results/.
"""

from functools import partial

import numpy as np
from harness import RESULTS, report, timed
from scipy.spatial import KDTree
from threadpoolctl import threadpool_limits

from ppilab.evaluation.fold import Fold
from ppilab.models import RandomProjectionEnsemble
from ppilab.models.methods import exact_pca


class KDTreeEnsemble(RandomProjectionEnsemble):
    def _nearest(self, points, k, queries=None):
        tree = KDTree(points)
        if queries is not None:
            return self.positive_[tree.query(queries, range(1, k + 1))[1]]
        found = tree.query(points, k + 1)[1]
        # Among equal points, the point itself need not come first.
        itself = (found == np.arange(len(points))[:, None]).argmax(axis=1)
        return self.positive_[found[np.arange(k + 1) != itself[:, None]].reshape(-1, k)]


def scores(model, X, y, test):
    return model.fit(X, y).decision_function(test)


def main():
    results, rows = RESULTS.parent, []
    for split in sorted(results.glob("experiments/sip_*/random5/split.tsv")):
        name = split.parents[1].name
        files = {
            "proteins": results / f"datasets/{name}/proteins.fasta",
            "examples": results / f"datasets/{name}/examples.tsv",
            "features": results / f"features/{name}/firf.npy",
            "split": split,
        }
        fold = Fold.load(files, 1)
        X, y = fold.training
        # Equal sequences with different labels would tie, and each tree breaks ties its own way.
        X, first = np.unique(X, axis=0, return_index=True)
        pca = exact_pca(300)
        data = pca.fit_transform(X), y[first], pca.transform(fold.inputs(fold.tested))
        scores(RandomProjectionEnsemble(B1=1, B2=1), *data)  # Compiles or loads the kernels.
        with threadpool_limits(1):
            ours, found = timed(partial(scores, RandomProjectionEnsemble(), *data))
            theirs, expected = timed(partial(scores, KDTreeEnsemble(), *data))
        rows.append(
            {
                "data": name,
                "training proteins": len(X),
                "ppilab (s)": ours,
                "KD-tree (s)": theirs,
                "ratio": theirs / ours,
                "same votes": np.mean(found == expected),
            }
        )
    report("ensemble", rows)


if __name__ == "__main__":
    main()
