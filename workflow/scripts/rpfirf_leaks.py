from ppilab.io.tables import read_tables
from ppilab.jobs import job
from ppilab.report.rpfirf import mean_metrics
from ppilab.report.tables import write_results

with job(snakemake):
    table = mean_metrics(read_tables(snakemake.input), ["deliberate_leak", "dataset", "method"])
    write_results(table, snakemake.output[0])
