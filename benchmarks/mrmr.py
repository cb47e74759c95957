"""mRMR on the yeast pairs, against the indicator-matrix product and against pymrmr."""

import numpy as np
from harness import mirrored, report, timed

from ppilab.datasets.mcd_sets import GUO_FILES, guo_yeast
from ppilab.features import mcd
from ppilab.models import Pairs
from ppilab.selection import MRMR
from ppilab.selection.pymrmr_engine import pymrmr_order
from ppilab.selection.states import discretise


def main():
    yeast = guo_yeast(mirrored(GUO_FILES))
    X, y = np.asarray(Pairs(mcd(yeast.sequences), yeast.rows)), yeast.labels
    states = discretise(X, MRMR().threshold)

    # The cheapest product that gives all joint counts: two indicators a feature, single precision.
    indicators = np.hstack([states < 0, states > 0]).astype(np.float32)
    product = timed(lambda: indicators.T @ indicators, 3)[0]
    full = timed(lambda: MRMR().fit(X, y), 3)[0]

    some = np.ascontiguousarray(X[:, ::16])
    ours, fitted = timed(lambda: MRMR(15).fit(some, y), 3)
    theirs, order = timed(lambda: pymrmr_order(states[:, ::16], y, "MID", 15))
    assert order == fitted.selected_.tolist()

    cases = [
        (f"rank all of {len(X):,} × {X.shape[1]:,}", full, "indicator product", product),
        (f"pick 15 of {len(X):,} × {some.shape[1]:,}", ours, "pymrmr", theirs),
    ]
    report(
        "mrmr",
        (
            {"problem": name, "ppilab (s)": a, "peer": peer, "peer (s)": b, "ratio": b / a}
            for name, a, peer, b in cases
        ),
    )


if __name__ == "__main__":
    main()
