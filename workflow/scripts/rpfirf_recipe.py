from pathlib import Path

from ppilab.datasets.sip_sets import HUMAN_REBUILT_FILES, human_recipe_counts
from ppilab.io.tables import write_table
from ppilab.jobs import job

with job(snakemake):
    files = dict(zip(HUMAN_REBUILT_FILES, map(Path, snakemake.input), strict=True))
    write_table(human_recipe_counts(files), snakemake.output[0])
