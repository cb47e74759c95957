"""Options that the subcommands share."""

import argparse
import os
from pathlib import Path
from typing import Any

from ppilab.errors import InputError


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", required=True, metavar="OUT.tsv", help="the table; - for standard output"
    )


def add_threads(parser: argparse.ArgumentParser) -> None:
    # On a cluster, a job may use fewer cores than its node has.
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    parser.add_argument("--threads", type=count, default=allowed, metavar="N", help="default: all")


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def given(options: argparse.Namespace, *names: str) -> dict[str, Any]:
    """Those of the named options that the user set; the library's defaults serve for the rest."""
    return {name: value for name in names if (value := getattr(options, name, None)) is not None}


def refuse_overwriting(output: str, *inputs: str) -> None:
    target = Path(output)
    if target.is_dir():
        raise InputError(f"The output {output} is a folder. Name a file.")
    if any(target.resolve() == Path(name).resolve() for name in inputs if name != "-"):
        raise InputError(f"The output {output} is also an input. Name another file.")
