"""`ppilab train`: a model of the user's own data, for `predict` and `screen`."""

import argparse
from typing import Any

from ppilab.cli.dataset import add_recipe_options, recipe_from
from ppilab.cli.held_out import add_held_out_options, config_from
from ppilab.cli.options import check_output, given
from ppilab.cli.sources import add_source_options, sources_from
from ppilab.errors import InputError


def add_parser(commands: Any) -> None:
    summary = "train and calibrate a model on your own data"
    parser = commands.add_parser("train", help=summary, description=summary)
    add_recipe_options(parser)
    parser.add_argument("-o", "--output", required=True, metavar="MODEL", help="the model's file")
    group = parser.add_argument_group("training")
    group.add_argument(
        "--method",
        default="default",
        metavar="NAME",
        help="default (ESM-2), mcd-svm, ppi-ps, rp-firf, or another of the configuration's",
    )
    add_held_out_options(group)
    add_source_options(parser)
    parser.set_defaults(command=write_model)


def write_model(options: argparse.Namespace) -> None:
    if options.output == "-":
        raise InputError("A model is not text. Name a file for it.")
    inputs = given(options, "fasta", "pairs", "labels", "annotations", "config")
    check_output(options.output, *inputs.values())

    from ppilab.datasets.build import build_dataset
    from ppilab.prediction.training import train

    config = config_from(options)
    dataset, account = build_dataset(recipe_from(options, seed=config["seed"]), options.threads)
    print(account.to_string(index=False), end="\n\n", flush=True)
    predictor = train(dataset, options.method, config, sources_from(options))
    predictor.save(options.output)
    for name, value in {"method": predictor.method, **predictor.facts}.items():
        print(f"{name}: {value}")
    print("Held-out proteins had no close homologue in training.")
    if not predictor.facts["held-out auroc low"] > 0.5:
        print("Warning: on them, this model is not clearly better than chance.")
