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

from ppilab.errors import InputError, exit_on_error, refuse
from ppilab.packaged import WORKFLOW, published_datasets
from ppilab.settings import WINDOWS, Config, evaluable_methods, methods_for

_PAPERS_METHODS = ("mcd-svm", "mcd-svm-full", "rp-firf", "svm-firf", "majority")
_AUDITS = ("audit", "leaderboard", "ablation", "ablation_short", "evaluate")


def load_config(*changes: Config) -> Config:
    """The defaults with these changes, merged as Snakemake merges them, and checked."""
    config = reduce(_merged, changes, read_yaml(WORKFLOW / "config/config.yaml"))
    check_config(config)
    return config


def read_yaml(path: Path) -> Config:
    try:
        content = yaml.safe_load(path.read_bytes()) or {}
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from None
    if not isinstance(content, dict):
        raise InputError(f"{path} must hold keys with values.")
    return content


def _merged(old: Any, new: Any) -> Any:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return new
    return old | {key: _merged(old.get(key), value) for key, value in new.items()}


def check_config(config: Config) -> None:
    """Exit, naming every fault at once; Snakemake's own check stops at the first."""
    validator = Draft202012Validator(read_yaml(WORKFLOW / "workflow/schemas/config.schema.yaml"))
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
    encoders = [*config["encoders"], *config["profile_encoders"], WINDOWS]
    for name, encoder in config["embedding_encoders"].items():
        place, known = f"embedding_encoders.{name}.weights: ", config["embeddings"]["weights"]
        yield from _unknown(place, [encoder["weights"]], known, "model")
        encoders.append(name)
    # The papers' own experiments read one file of features, the same in every fold.
    unsuited = set()
    for name, method in methods.items():
        parts = method["encoder"] if isinstance(method["encoder"], list) else [method["encoder"]]
        if len(parts) > 1 or WINDOWS in parts:
            unsuited.add(name)
        yield from _unknown(f"methods.{name}.encoder: ", parts, encoders, "encoder")
        as_model = {"models": {method["model"]: method.get("settings", {})}}
        yield from (
            f"methods.{name}.settings, as {text}" for text in _violations(validator, as_model)
        )
    for name in unsuited.intersection(_PAPERS_METHODS):
        yield f"methods.{name}.encoder: a paper's table needs one encoder, other than {WINDOWS}"
    for name, table in config["mcd"].items():
        others = methods_for(config, "pairs") - unsuited - {"mcd-svm"}
        yield from _unknown(
            f"mcd.{name}.competitors: ", table["competitors"], others, "competitor for pairs"
        )
    for name in ("others", "sensitivity"):
        suited, kind = methods_for(config, "proteins") - unsuited, "method for single proteins"
        yield from _unknown(f"rpfirf.{name}: ", config["rpfirf"][name], suited, kind)
    for name, experiment in ppips["experiments"].items():
        place = f"ppips.experiments.{name}.variants: "
        yield from _unknown(place, experiment["variants"], ppips["variants"], "variant")
    yield from _broken_audits(config)


def _broken_audits(config: Config) -> Iterator[str]:
    published = {*published_datasets(), *config["rebuilt"], "sip_human"}
    known = published | set(config["datasets"])
    for name in config["datasets"]:
        if name in (*published, "simulated", "simulated_sip", "pooled_pairs", "pooled_proteins"):
            yield f"datasets.{name}: ppilab has a data set of this name; choose another"
    for kind in ("pairs", "proteins"):
        for species, names in config["shipped"][kind].items():
            yield from _unknown(f"shipped.{kind}.{species}: ", names, known, "data set")
        suited = evaluable_methods(config, kind)
        for target in _AUDITS:
            names = config[target][kind]
            yield from _unknown(f"{target}.{kind}: ", names, suited, f"method for {kind}")
    for target in _AUDITS:
        names = config[target].get("datasets", [])
        yield from _unknown(f"{target}.datasets: ", names, known, "data set")


def _unknown(place: str, names: Iterable[Any], known: Collection[str], kind: str) -> Iterator[str]:
    for name in names:
        if name not in known:
            hints = [f"; did you mean {near}?" for near in get_close_matches(str(name), known, n=1)]
            yield f"{place}{name} is an unknown {kind}{''.join(hints)}"
