from ppilab.io.tables import read_tables
from ppilab.jobs import job
from ppilab.report.rpfirf import exact_profiles_table
from ppilab.report.tables import write_results

with job(snakemake):
    write_results(exact_profiles_table(read_tables(snakemake.input)), snakemake.output[0])
