from ppilab.io.tables import read_tables, write_table
from ppilab.jobs import job

with job(snakemake):
    write_table(read_tables(snakemake.input), snakemake.output[0])
