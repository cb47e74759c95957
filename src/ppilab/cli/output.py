"""The `-o` option that the subcommands share."""

import argparse
from pathlib import Path

from ppilab.errors import InputError


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", required=True, metavar="OUT.tsv", help="the table; - for standard output"
    )


def refuse_overwriting(output: str, *inputs: str) -> None:
    target = Path(output)
    if target.is_dir():
        raise InputError(f"The output {output} is a folder. Name a file.")
    if any(target.resolve() == Path(name).resolve() for name in inputs if name != "-"):
        raise InputError(f"The output {output} is also an input. Name another file.")
