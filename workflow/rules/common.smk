import os
import shlex
import sys
from pathlib import Path

ROOT = Path(workflow.basedir)
sys.path.insert(0, str(ROOT / "src"))

import ppilab
from ppilab.config import check_config

# Scripts find the library in any environment: conda activation would drop a plain PYTHONPATH.
LIBRARY = Path(ppilab.__file__).parents[1]
shell.prefix(f"set -euo pipefail; export PYTHONPATH={shlex.quote(str(LIBRARY))}; ")


configfile: ROOT / "config/config.yaml"


if Path("config/config.yaml").exists():

    configfile: "config/config.yaml"


config["mirror"] = config["mirror"] or os.environ.get("PPILAB_MIRROR")
check_config(config, ROOT / "workflow/schemas/config.schema.yaml")

PAPERS = ["mcd", "ppips", "rpfirf"]
DATASET = {
    "proteins": "results/datasets/{dataset}/proteins.fasta",
    "examples": "results/datasets/{dataset}/examples.tsv",
}


wildcard_constraints:
    study="papers|example",
    dataset=r"\w+",
    encoder=r"[\w-]+",
    split=r"\w+",
    method=r"[\w-]+",
    form="ordered|symmetric",
    folds=r"\d+",
    fold=r"\d+",
    window=r"\d+",
    part=r"\d+",


def dataset_files(name):
    return {kind: path.format(dataset=name) for kind, path in DATASET.items()}


def closing_message():
    lines = []
    if Path("results/papers").exists():
        lines.append("Results on the papers' real data are in results/papers/.")
    if Path("results/example").exists():
        lines.append("The example's results, on SIMULATED data, are in results/example/.")
        lines.append("To run the real data, name the target `papers`: snakemake --cores 8 papers")
    return "\n".join(["", *lines])
