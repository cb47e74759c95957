from pathlib import Path

from ppilab.datasets.catalogue import CATALOGUE
from ppilab.datasets.summary import save_with_summary
from ppilab.jobs import job

with job(snakemake):
    source = CATALOGUE[snakemake.wildcards.dataset]
    dataset = source.importer(dict(zip(source.files, map(Path, snakemake.input), strict=True)))
    save_with_summary(dataset, snakemake.wildcards.dataset, snakemake.output)
