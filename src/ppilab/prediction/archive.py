"""Models on disk, as arrays and JSON in one zip file. docs/formats.md describes the format."""

import json
import zlib
from importlib import import_module
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from ppilab import __version__
from ppilab.errors import InputError
from ppilab.io.files import StrPath, atomic_path

FORMAT = 2
# All that a file can ask to have built. The names and their attributes are part of the format.
_MODULES = {
    "Calibration": "ppilab.prediction.calibration",
    "Familiarity": "ppilab.prediction.familiarity",
    "Predictor": "ppilab.prediction.predictor",
    "Mapped": "ppilab.models.mapped",
    "PairNeighbours": "ppilab.models.neighbours",
    "PairSVC": "ppilab.models.svm",
    "RandomProjectionEnsemble": "ppilab.models.projection",
    "Scaling": "ppilab.models.pairs",
    "Sides": "ppilab.models.pairs",
    "Components": "ppilab.models.components",
    "Landmarks": "ppilab.models.landmarks",
    "Towers": "ppilab.models.towers",
    "Twins": "ppilab.models.twins",
    "PairRanker": "ppilab.models.ranker",
    "ProteinRidge": "ppilab.models.ridge",
}


def save(model: Any, path: StrPath) -> None:
    arrays: dict[str, Any] = {}
    content = {"format": FORMAT, "release": __version__, "model": _flattened(model, arrays)}
    arrays["json"] = np.frombuffer(json.dumps(content).encode(), np.uint8)
    with atomic_path(path) as scratch, scratch.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)


def load(path: StrPath) -> Any:
    try:
        with open(path, "rb") as file, np.load(file, allow_pickle=False) as arrays:  # noqa: PTH123
            content = json.loads(arrays["json"].tobytes())
            if content["format"] <= FORMAT:
                return _rebuilt(content["model"], arrays)
    except OSError as error:
        raise InputError(f"Cannot read the model {path}: {error.strerror or error}") from None
    except (BadZipFile, zlib.error, EOFError, ValueError, KeyError, TypeError):
        raise InputError(
            f"{path} is truncated or damaged, or is not a model that `ppilab train` wrote."
        ) from None
    raise InputError(
        f"{path} is from a newer release, ppilab {content.get('release')}; this is {__version__}. "
        "Upgrade ppilab."
    )


def _flattened(value: Any, arrays: dict[str, NDArray]) -> Any:
    if isinstance(value, np.ndarray):
        arrays[name := str(len(arrays))] = value
        return {"array": name}
    if isinstance(value, list | tuple):
        return [_flattened(item, arrays) for item in value]
    if isinstance(value, dict):
        return {"items": {key: _flattened(item, arrays) for key, item in value.items()}}
    if type(value).__name__ in _MODULES:
        # A table of the settings tried is a log of training, and no part of a model.
        state = {name: item for name, item in vars(value).items() if name != "trials_"}
        return {"class": type(value).__name__, **_flattened(state, arrays)}
    return value.item() if isinstance(value, np.generic) else value


def _rebuilt(value: Any, arrays: Any) -> Any:
    if isinstance(value, list):
        return tuple(_rebuilt(item, arrays) for item in value)
    if not isinstance(value, dict):
        return value
    if "array" in value:
        return arrays[value["array"]]
    items = {key: _rebuilt(item, arrays) for key, item in value["items"].items()}
    if "class" not in value:
        return items
    built = object.__new__(getattr(import_module(_MODULES[value["class"]]), value["class"]))
    vars(built).update(items)
    return built
