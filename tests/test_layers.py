"""Imports flow one way."""

import re

from ppilab.fingerprint import PACKAGE

LAYERS = ["io", "align", "profiles", "embeddings", "datasets", "features", "selection", "models"]
LAYERS += ["evaluation", "prediction", "report", "cli"]


def test_a_package_imports_only_from_earlier_ones():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} == set(LAYERS)
    for path in PACKAGE.rglob("*.py"):
        own = path.relative_to(PACKAGE).parts[0]
        later = LAYERS[LAYERS.index(own) + 1 :] if own in LAYERS else LAYERS
        imported = re.findall(r"(?:from|import) ppilab(?:\.| import )(\w+)", path.read_text())
        assert not set(imported) & set(later), path
