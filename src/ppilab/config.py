"""Check the workflow's configuration before any job starts."""

import json
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

import yaml
from jsonschema import Draft202012Validator

from ppilab.errors import exit_on_error, refuse

Config = dict[str, Any]


def check_config(config: Config, schema: Path) -> None:
    """Exit, naming every fault at once; Snakemake's own check stops at the first."""
    validator = Draft202012Validator(yaml.safe_load(schema.read_text(encoding="utf-8")))
    problems = sorted(_violations(validator, config))
    with exit_on_error():
        refuse(problems or list(_broken_links(validator, config)), "Errors in the configuration")


def _violations(validator: Draft202012Validator, config: Config) -> Iterator[str]:
    _restore_numbers(validator, config)
    for error in validator.iter_errors(config):
        place = "".join(f"{key}." for key in error.absolute_path)
        if error.validator == "additionalProperties":
            yield from _unknown(place, error.instance, error.schema["properties"], "key")
        else:
            yield f"{place[:-1]}: {error.message}"


def _restore_numbers(validator: Draft202012Validator, config: Config) -> None:
    """Snakemake hands over nested `--config` values as text, and PyYAML does so with `1e-3`."""
    for error in list(validator.iter_errors(config)):
        *parents, key = error.absolute_path or [None]
        if isinstance(error.instance, str) and error.validator in ("type", "anyOf", "const", "not"):
            with suppress(ValueError):
                reduce(getitem, parents, config)[key] = json.loads(error.instance.lower())


def _broken_links(validator: Draft202012Validator, config: Config) -> Iterator[str]:
    """What a schema cannot check: names that other entries must define."""
    methods, ppips = config["methods"], config["ppips"]
    encoders = [*config["encoders"], *config["profile_encoders"]]
    for name, method in methods.items():
        yield from _unknown(f"methods.{name}.encoder: ", [method["encoder"]], encoders, "encoder")
        as_model = {"models": {method["model"]: method.get("settings", {})}}
        yield from (
            f"methods.{name}.settings, as {text}" for text in _violations(validator, as_model)
        )
    for name, table in config["mcd"].items():
        others = _methods_for(config, "pairs") - {"mcd-svm"}
        yield from _unknown(
            f"mcd.{name}.competitors: ", table["competitors"], others, "competitor for pairs"
        )
    for name in ("others", "sensitivity"):
        suited, kind = _methods_for(config, "proteins"), "method for single proteins"
        yield from _unknown(f"rpfirf.{name}: ", config["rpfirf"][name], suited, kind)
    for name, experiment in ppips["experiments"].items():
        place = f"ppips.experiments.{name}.variants: "
        yield from _unknown(place, experiment["variants"], ppips["variants"], "variant")


def _methods_for(config: Config, examples: str) -> set[str]:
    unsuited = {"pairs": ("pca_ensemble", "pca_svm"), "proteins": ("knn",)}[examples]
    return {name for name, method in config["methods"].items() if method["model"] not in unsuited}


def _unknown(place: str, names: Iterable[Any], known: Collection[str], kind: str) -> Iterator[str]:
    for name in names:
        if name not in known:
            hints = [f"; did you mean {near}?" for near in get_close_matches(str(name), known, n=1)]
            yield f"{place}{name} is an unknown {kind}{''.join(hints)}"
