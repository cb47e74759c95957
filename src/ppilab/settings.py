"""What the configuration says about one method. The workflow and the commands both ask here."""

from collections.abc import Mapping
from typing import Any

from ppilab.errors import InputError

Config = dict[str, Any]

# The share of true cases to expect: among listed candidates, all pairs, and single proteins.
PREVALENCES = {"pairs": 0.01, "screen": 0.002, "proteins": 0.1}
# Fewer residues do not pay for loading PyTorch in another job.
RESIDUES_A_JOB = 20_000
SYMMETRIC = "-symmetric"
# The model that has no ordered form.
_RECOMMENDED = "recommended"
# The encoder that depends on the training proteins, and so is computed in each fold.
WINDOWS = "windows"


def grid_settings(config: Config, name: str, symmetric: bool) -> Config:
    """All that the grid search depends on."""
    method = config["methods"][name]
    return {
        "model": method["model"],
        "symmetric": symmetric,
        "seed": config["seed"],
        **config["models"][method["model"]],
        **method.get("settings", {}),
    }


def model_settings(config: Config, name: str, symmetric: bool) -> Config:
    """The arguments of `make_model`."""
    method, settings = config["methods"][name], grid_settings(config, name, symmetric)
    if "ifs" not in method:
        return settings
    ifs = {**config["ifs"], **method["ifs"]}
    ifs = {"sweep": "full"} if ifs["sweep"] == "full" else ifs
    return {**settings, "mrmr": config["mrmr"], **ifs}


def evaluated_method(config: Config, name: str) -> Config:
    """A method as it is evaluated. `<method>-symmetric` ignores the order of a pair."""
    base = name if name in config["methods"] else name.removesuffix(SYMMETRIC)
    encoder = encoder_settings(config, config["methods"][base]["encoder"])
    model = model_settings(config, base, base != name) | {"tuning": config["evaluation"]["tuning"]}
    return {"name": name, "encoder": encoder, "model": model}


def trained_method(config: Config, name: str, examples: str) -> Config:
    """A method as users get it: a model of pairs always ignores their order."""
    known = evaluable_methods(config, examples)
    if name not in known:
        choices = ", ".join(sorted(known & config["methods"].keys()))
        raise InputError(f"{name} is not a method for {examples}. These are: {choices}.")
    return evaluated_method(config, name + SYMMETRIC if name + SYMMETRIC in known else name)


def parts_of(encoder: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    return list(encoder.get("parts", [encoder]))


def fixed_parts(encoder: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    """Those that are the same in every fold."""
    return [part for part in parts_of(encoder) if part["kind"] != WINDOWS]


def encoder_settings(config: Config, name: str | list[str]) -> Config:
    """Its `name`, `kind` and `settings`, and what else `Sources.encode` needs for that kind.

    Several names give an encoder whose `parts` stand side by side.
    """
    if isinstance(name, list):
        return {"kind": "joined", "parts": [encoder_settings(config, part) for part in name]}
    if name == WINDOWS:
        shared = {"scoring": config["ppips"]["scoring"], "seed": config["seed"]}
        return {"name": name, "kind": WINDOWS, "settings": config[WINDOWS] | shared}
    if name in config["profile_encoders"]:
        settings, search = config["profile_encoders"][name], config["profiles"]["search"]
        return {"name": name, "kind": "profile", "settings": settings, "search": search}
    if name in config["embedding_encoders"]:
        settings = dict(config["embedding_encoders"][name])
        weights = config["embeddings"]["weights"][settings.pop("weights")]
        return {"name": name, "kind": "embedding", "settings": settings, "weights": weights}
    return {"name": name, "kind": "sequence", "settings": config["encoders"][name]}


def methods_for(config: Config, examples: str) -> set[str]:
    """Those that suit `pairs` or `proteins`."""
    unsuited = {"pairs": ("pca_ensemble", "pca_svm"), "proteins": ("knn",)}[examples]
    return {name for name, method in config["methods"].items() if method["model"] not in unsuited}


def evaluable_methods(config: Config, examples: str) -> set[str]:
    """An evaluation adds the controls itself."""
    methods = config["methods"]
    names = {
        name
        for name in methods_for(config, examples)
        if not methods[name].get("shuffled") and methods[name]["model"] != "majority"
    }
    ordered = (name for name in names if methods[name]["model"] != _RECOMMENDED)
    return names | {name + SYMMETRIC for name in ordered if examples == "pairs"}
