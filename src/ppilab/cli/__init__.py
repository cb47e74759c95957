"""The `ppilab` command. Subcommands import the library only when they run, to start quickly."""

import argparse
import os
import sys
from collections.abc import Sequence

from ppilab import __version__
from ppilab.cli import dataset, evaluate, features, predict, run, train
from ppilab.errors import exit_on_error
from ppilab.process import spare_garbage_collection


@exit_on_error()
def main(arguments: Sequence[str] | None = None) -> None:
    spare_garbage_collection()
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        # Everything after these belongs to Snakemake, options included.
        if words and words[0] in run.COMMANDS:
            run.COMMANDS[words[0]](words[1:])
        options = _parser().parse_args(words)
        options.command(options)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough; Python must not flush to it on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="ppilab", description="Predict protein interactions from sequence."
    )
    parser.add_argument("--version", action="version", version=f"ppilab {__version__}")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")
    predict.add_parsers(commands)
    train.add_parser(commands)
    commands.add_parser("run", help="run the workflow in this folder; takes Snakemake's arguments")
    commands.add_parser("report", help="write report.html, of what has been built in this folder")
    features.add_parser(commands)
    dataset.add_parser(commands)
    evaluate.add_parser(commands)
    return parser
