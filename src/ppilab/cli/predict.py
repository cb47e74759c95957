"""`ppilab predict` and `ppilab screen`: score the user's own proteins."""

import argparse
from typing import Any

from ppilab.cli.options import add_output, check_output, count, given
from ppilab.cli.sources import add_source_options, sources_from
from ppilab.settings import PREVALENCES

_FILES = ("fasta", "pairs", "against", "model", "known", "known_fasta")


def add_parsers(commands: Any) -> None:
    predict = _add(commands, "predict", "score pairs of proteins, or self-interaction")
    task = predict.add_mutually_exclusive_group(required=True)
    task.add_argument("--pairs", metavar="FILE", help="a table with two ids in each row")
    task.add_argument("--self", action="store_true", help="score each protein with itself")
    _add_shared(predict, "{pairs}; with --self {proteins}".format(**PREVALENCES))

    screen = _add(commands, "screen", "find each protein's best partners")
    screen.add_argument("--against", metavar="FASTA", help="the partners (default: --fasta)")
    screen.add_argument("--top", type=count, default=10, metavar="K", help="default: 10")
    _add_shared(screen, str(PREVALENCES["screen"]))


def _add(commands: Any, name: str, summary: str) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument("--fasta", required=True, metavar="FASTA", help="the proteins")
    parser.set_defaults(command=write_scores)
    return parser


def _add_shared(parser: argparse.ArgumentParser, prevalence: str) -> None:
    add_output(parser)
    parser.add_argument("--model", metavar="FILE", help="from `ppilab train` (default: shipped)")
    parser.add_argument(
        "--prevalence",
        type=float,
        metavar="X",
        help=f"the share of true cases that `probability` assumes (default: {prevalence})",
    )
    parser.add_argument("--known", metavar="FILE", help="known interactions, to cite as evidence")
    parser.add_argument("--known-fasta", metavar="FILE", help="their proteins (default: --fasta)")
    add_source_options(parser)


def write_scores(options: argparse.Namespace) -> None:
    files = given(options, *_FILES)
    check_output(options.output, *files.values())

    from ppilab.prediction.files import Request

    request = Request(**files, **given(options, "top", "prevalence"))
    request.write(options.output, sources_from(options))
