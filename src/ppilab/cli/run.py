"""`ppilab run`: the packaged workflow, in the current folder."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn


def run_workflow(arguments: Sequence[str]) -> NoReturn:
    package = Path(__file__).parents[1]
    # A wheel carries the workflow inside the package; a checkout has it above `src`.
    root = package / "_workflow" if (package / "_workflow").is_dir() else package.parents[1]
    snakemake = [sys.executable, "-m", "snakemake", "--snakefile", str(root / "Snakefile")]
    os.execv(sys.executable, [*snakemake, *arguments])
