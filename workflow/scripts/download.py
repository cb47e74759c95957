from ppilab.io.download import fetch
from ppilab.jobs import job

with job(snakemake):
    name, params = snakemake.wildcards.file, snakemake.params
    fetch(name, params.url, params.checksum, snakemake.output[0], snakemake.config["mirror"])
