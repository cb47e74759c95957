from ppilab.evaluation.gather import gather_folds
from ppilab.io.tables import write_table
from ppilab.jobs import job

with job(snakemake):
    for kind, path in snakemake.output.items():
        write_table(gather_folds(snakemake.input[kind], **snakemake.wildcards), path)
