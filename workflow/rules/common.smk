import os
import shlex
import sys
from pathlib import Path

ROOT = Path(workflow.basedir)
sys.path.insert(0, str(ROOT / "src"))

from ppilab.config import check_config
from ppilab.errors import exit_on_error, refuse
from ppilab.fingerprint import drop_stale_kernels, fingerprint

# Scripts find a checkout's library in any environment; conda activation would drop a plain
# PYTHONPATH. An installed one lies beside Snakemake, where scripts look last.
if (ROOT / "src").is_dir():
    shell.prefix(f"set -euo pipefail; export PYTHONPATH={shlex.quote(str(ROOT/ 'src'))}; ")


report: "../report/workflow.rst"


configfile: ROOT / "config/config.yaml"


if Path("config/config.yaml").exists():

    configfile: "config/config.yaml"


config["mirror"] = config["mirror"] or os.environ.get("PPILAB_MIRROR")
check_config(config)

ENVIRONMENTS = {
    name: str(ROOT / f"envs/{name if config['programs']== 'bioconda' else 'python'}.yaml")
    for name in ("python", "blast", "fasta")
} | {"plm": str(ROOT / "envs/plm.yaml")}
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


def users_files(paths):
    """Snakemake would keep an earlier result in silence if its input is missing."""
    absent = [path for path in map(str, paths) if not os.path.exists(path)]
    with exit_on_error():
        refuse(
            [path for path in absent if not any(each.is_producer(path) for each in workflow.rules)],
            "No such file",
        )
    return paths


def needs(memory=1000, minutes=10, memory_per_mb=0, minutes_per_mb=0):
    """Megabytes and minutes: a base, more for each megabyte of input, and doubled on each retry."""

    def scaled(base, per_mb):
        def amount(wildcards, input, attempt):
            size = sum(os.path.getsize(path) for path in input if os.path.isfile(path)) / 1e6
            rate = per_mb(wildcards) if callable(per_mb) else per_mb
            return round(base + rate * size) * 2 ** (attempt - 1)

        return amount

    return {"mem_mb": scaled(memory, memory_per_mb), "runtime": scaled(minutes, minutes_per_mb)}


def track_library():
    """Make the code that a rule can reach one of its parameters, so that a change reruns it."""
    for each in workflow.rules:
        # A download is the same whatever fetches it, and a new Swiss-Prot would cost hours.
        if each.script and not each.name.startswith("download"):
            each.set_params(code=fingerprint(ROOT / "workflow/scripts" / Path(each.script).name))


def closing_message():
    pages = [f"results/{folder}/README.md" for folder in PAGES]
    lines = ["", "Results:", *(f"  {page}" for page in pages if os.path.exists(page))]
    lines += [f"  {path}" for path in Path("results").glob("*/scores.tsv")]
    if Path("results/example").exists():
        lines.append("The example's results, on SIMULATED data, are in results/example/.")
        lines.append("To run the real data, name the target `papers`: snakemake --cores 8 papers")
    return "\n".join(lines) if lines[2:] else ""
