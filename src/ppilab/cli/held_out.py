"""The options of the commands that hold proteins out: `evaluate` and `train`."""

import argparse
from pathlib import Path
from typing import Any

from ppilab.cli.options import given


def add_held_out_options(group: Any) -> None:
    group.add_argument("--folds", type=int, metavar="N", help="default: 3")
    group.add_argument(
        "--identity", type=float, metavar="X", help="of a close homologue (default: 0.4)"
    )
    group.add_argument("--config", metavar="FILE", help="further settings, as for the workflow")


def config_from(options: argparse.Namespace, **changes: Any) -> dict[str, Any]:
    from ppilab.config import load_config, read_yaml

    changes |= {**given(options, "seed"), "evaluation": given(options, "folds", "identity")}
    return load_config(read_yaml(Path(options.config)) if options.config else {}, changes)
