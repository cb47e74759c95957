"""Check the workflow's configuration before any job starts."""

import sys
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator, ValidationError

from ppilab.errors import InputError, refuse


def check_config(config: Mapping[str, Any], schema: Path) -> None:
    """Exit, naming every fault at once; Snakemake's own check stops at the first."""
    validator = Draft202012Validator(yaml.safe_load(schema.read_text(encoding="utf-8")))
    problems = [text for error in validator.iter_errors(config) for text in _explain(error)]
    try:
        refuse(
            sorted(problems or _unknown_methods(config)),
            "The configuration has errors (see config/README.md)",
        )
    except InputError as error:
        sys.exit(f"ppilab: {error}")


def _explain(error: ValidationError) -> Iterator[str]:
    place = [str(key) for key in error.absolute_path]
    if error.validator != "additionalProperties":
        yield f"{'.'.join(place)}: {error.message}"
        return
    known = error.schema["properties"]
    for key in error.instance.keys() - known.keys():
        hints = [f"; did you mean {name}?" for name in get_close_matches(str(key), known, n=1)]
        yield f"{'.'.join([*place, str(key)])}: unknown key{''.join(hints)}"


def _unknown_methods(config: Mapping[str, Any]) -> Iterator[str]:
    for name, table in config["mcd"].items():
        for method in set(table["competitors"]) - (config["methods"].keys() - {"mcd-svm"}):
            yield f"mcd.{name}.competitors: {method} is not one of the other `methods`"
