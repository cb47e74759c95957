"""scripts/install_programs.sh, on a PATH that holds only stand-ins for the package managers."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[1] / "scripts/install_programs.sh"


@pytest.fixture
def install(tmp_path):
    (tmp_path / ".venv/bin").mkdir(parents=True)
    folder = tmp_path / "bin"
    folder.mkdir()
    for tool in ("cat", "ln", "mkdir", "mktemp", "touch"):
        (folder / tool).symlink_to(shutil.which(tool))

    def run(**programs):
        for name, body in {"id": "echo 0", "psiblast": "", **programs}.items():
            path = folder / name.replace("_", "-")
            path.write_text(f"#!/bin/sh\n{body}\n")
            path.chmod(0o755)
        environment = {"PATH": os.fspath(folder)}
        command = ["/bin/sh", SCRIPT]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


def test_programs_on_path_are_used(install):
    done = install(ssearch36="", mmseqs="", apt_get="exit 1")
    assert (done.returncode, done.stdout) == (0, "")


def test_only_the_missing_come_from_apt(install):
    done = install(apt_get='echo "$@"')
    assert done.returncode == 0
    assert done.stdout.endswith("--no-install-recommends fasta3 mmseqs2\n")


def test_conda_serves_where_apt_fails(install, tmp_path):
    done = install(apt_get="exit 1", conda='mkdir -p "$4/bin" && touch "$4/bin/mmseqs"')
    assert done.returncode == 0
    assert (tmp_path / ".venv/bin/mmseqs").exists()


def test_otherwise_the_message_says_what_to_install(install):
    done = install()
    assert done.returncode == 1
    assert "sudo apt-get install fasta3 mmseqs2" in done.stderr
