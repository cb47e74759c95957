from ppilab.jobs import job
from ppilab.profiles import prepare_database

with job(snakemake):
    prepare_database(snakemake.params.source, snakemake.output[0], snakemake.threads)
