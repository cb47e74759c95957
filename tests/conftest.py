import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def mirror():
    if not os.environ.get("PPILAB_MIRROR"):
        pytest.skip("needs the real data: set PPILAB_MIRROR to a mirror folder")
    return Path(os.environ["PPILAB_MIRROR"]).resolve()
