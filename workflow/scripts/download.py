from ppilab.io.download import fetch
from ppilab.jobs import job

with job(snakemake):
    fetch(**snakemake.params, target=snakemake.output[0], mirror=snakemake.config["mirror"])
