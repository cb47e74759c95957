"""What is paid before any work: starting a command, compiling a kernel, and starting a job."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from harness import PPILAB, report, run

from ppilab.report.provenance import read_records

JOBS = 20
EMPTY_JOBS = f"""
rule all:
    input: expand("{{n}}.txt", n=range({JOBS}))
rule empty:
    output: touch("{{n}}.txt")
    script: "empty.py"
"""


def least(command, folder):
    return min(run(command, folder) for _ in range(3))


def comparisons(folder):
    """What, its run, the baseline's name and the baseline's seconds."""
    python = [sys.executable, "-c"]
    bare = least([*python, "pass"], folder).seconds
    yield "ppilab --help", least([PPILAB, "--help"], folder), "Python alone", bare

    (folder / "one.fasta").write_text(">one\nMKVLAAGIVALLL\n")
    mcd = [PPILAB, "features", "mcd", "one.fasta", "-o", "one.tsv"]
    imports = least([*python, "import numba, pandas"], folder).seconds
    yield "MCD of one peptide", least(mcd, folder), "importing Numba and pandas", imports
    first = run(mcd, folder, NUMBA_CACHE_DIR=folder / "kernels")
    yield "The same, compiling its kernel", first, "importing Numba and pandas", imports

    (folder / "Snakefile").write_text(EMPTY_JOBS)
    (folder / "empty.py").touch()
    snakemake = [sys.executable, "-m", "snakemake", "--cores", 2, "--scheduler", "greedy"]
    empty = run(snakemake, folder).seconds * 2 / JOBS
    example = run([PPILAB, "run", "--cores", 2], folder)
    jobs = read_records(folder / "results/logs")
    yield f"The example, {len(jobs)} jobs", example, "as many empty scripts", empty * len(jobs) / 2
    idle = (2 * example.seconds - sum(job["seconds"] for job in jobs)) / len(jobs)
    yield (
        "A core's time outside a job's work",
        example._replace(seconds=idle),
        "an empty script",
        empty,
    )
    nothing = least(snakemake, folder).seconds
    yield "The example, up to date", least([PPILAB, "run"], folder), "an empty workflow", nothing


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        rows = [
            {"what": what, "s": own.seconds, "peak MB": own.megabytes, "baseline": peer, "its s": s}
            for what, own, peer, s in comparisons(Path(name))
        ]
    report("overhead", rows)
