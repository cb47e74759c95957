"""`ppilab evaluate`: what methods, or another tool's scores, are worth on a data set."""

import argparse
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ppilab.cli.dataset import add_recipe_options, recipe_from
from ppilab.cli.held_out import add_held_out_options, config_from
from ppilab.cli.options import check_folder, given
from ppilab.cli.sources import add_source_options, sources_from

if TYPE_CHECKING:
    import pandas as pd

    from ppilab.datasets.dataset import Dataset
    from ppilab.datasets.recipe import Recipe


def add_parser(commands: Any) -> None:
    summary = "measure methods, or another tool's scores, on seen and unseen proteins"
    parser = commands.add_parser("evaluate", help=summary, description=summary)
    add_recipe_options(parser)
    parser.add_argument("-o", "--output", required=True, metavar="FOLDER", help="for the results")
    group = parser.add_argument_group("evaluation")
    group.add_argument(
        "--method",
        action="append",
        dest="evaluated",
        metavar="NAME",
        help="may be repeated (default: mcd-svm-symmetric; for single proteins weighted-svm-mcd)",
    )
    source = group.add_mutually_exclusive_group()
    source.add_argument(
        "--split",
        action="append",
        choices=["random", "park", "homology", "given"],
        help="may be repeated (default: homology, beside random and any given split)",
    )
    source.add_argument("--scores", metavar="FILE", help="another tool's scores, to audit")
    group.add_argument(
        "--threshold",
        type=float,
        metavar="X",
        help="a higher score calls an interaction (default: 0.5 if all are from 0 to 1, else 0)",
    )
    add_held_out_options(group)
    add_source_options(parser)
    parser.set_defaults(command=evaluate)


def evaluate(options: argparse.Namespace) -> None:
    from ppilab.config import read_yaml
    from ppilab.datasets.build import build_dataset
    from ppilab.evaluation.study import Study
    from ppilab.io.files import write_text
    from ppilab.io.tables import write_table
    from ppilab.packaged import WORKFLOW
    from ppilab.report.audit import write_audit
    from ppilab.report.page import results_page

    page = read_yaml(WORKFLOW / "workflow/report/pages.yaml")["evaluate"]
    inputs = given(options, "fasta", "pairs", "labels", "annotations", "scores", "config")
    names = [*page["captions"], "account.tsv", "README.md"]
    folder = check_folder(options.output, names, "findings.md", inputs.values())
    examples = "proteins" if options.labels or options.self_interaction else "pairs"
    chosen = {examples: options.evaluated, "splits": options.split}
    config = config_from(
        options,
        evaluate={key: list(dict.fromkeys(names)) for key, names in chosen.items() if names},
    )
    methods = config["evaluate"][examples] if options.evaluated or not options.scores else []
    recipe = recipe_from(options, seed=config["seed"])
    dataset, account = build_dataset(recipe, options.threads)
    theirs = _their_scores(options.scores, recipe, dataset) if options.scores else None
    source = Path(options.pairs or options.labels).resolve()
    name = source.parent.name if source.name == "examples.tsv" else source.name.partition(".")[0]
    study = Study(name, dataset, methods, config, sources_from(options))
    if theirs is None:
        audit = study.over_splits(config["evaluate"]["splits"])
    else:
        audit = study.beside_scores(theirs, options.threshold)

    write_audit([audit], folder)
    write_table(account, folder / "account.tsv")
    write_text(
        results_page(page, [folder / name for name in page["captions"]]), folder / "README.md"
    )
    print((folder / "findings.md").read_text(encoding="utf-8"))
    print(f"The tables and the figure are in {folder / 'README.md'}.")


def _their_scores(path: str, recipe: "Recipe", dataset: "Dataset") -> "pd.DataFrame":
    """Ids are found as those of the labels were. Proteins that a filter dropped take their rows."""
    from ppilab.datasets.proteome import read_proteome
    from ppilab.io.examples import read_examples

    ids = read_proteome(recipe.fasta, recipe.annotations, Counter()).ids
    table = read_examples(path, ids, single=dataset.kind == "proteins", needs="scores")
    kept = table[dataset.id_columns].isin(list(dataset.proteins)).all(axis=1)
    if not kept.all():
        print(f"{(~kept).sum():,} scores are left out: a protein is in no example that was kept.")
    return table[kept]
