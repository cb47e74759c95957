"""`ppilab features`: one row of descriptors for each protein of a FASTA file."""

import argparse
from typing import Any

from ppilab.cli.output import add_output, refuse_overwriting


def add_parser(commands: Any) -> None:
    parser = commands.add_parser("features", help="write descriptors, one row a protein")
    encoders = parser.add_subparsers(title="encoders", dest="encoder", required=True)

    def add_encoder(name: str, summary: str, **whole_numbers: str) -> None:
        encoder = encoders.add_parser(name, help=summary, description=summary)
        encoder.add_argument("fasta", metavar="FASTA", help="proteins, plain or compressed")
        add_output(encoder)
        for option, meaning in whole_numbers.items():
            encoder.add_argument(f"--{option}", type=int, metavar="N", help=meaning)
        encoder.set_defaults(command=write_descriptors, settings=list(whole_numbers))

    add_encoder(
        "mcd",
        "multi-scale continuous and discontinuous descriptors",
        segments="segments a sequence (default: 4, for 882 values)",
    )
    add_encoder("ac", "auto covariance", lags="largest lag (default: 30, for 210 values)")
    add_encoder("ld", "local descriptors (630 values)")


def write_descriptors(options: argparse.Namespace) -> None:
    refuse_overwriting(options.output, options.fasta)

    from ppilab.features import ENCODERS
    from ppilab.io.fasta import read_fasta
    from ppilab.io.tables import write_features

    given = {name: getattr(options, name) for name in options.settings}
    settings = {name: value for name, value in given.items() if value is not None}
    encoder, proteins = ENCODERS[options.encoder], read_fasta(options.fasta)
    values = encoder.values(proteins.values(), **settings)
    write_features(list(proteins), encoder.names(**settings), values, options.output)
