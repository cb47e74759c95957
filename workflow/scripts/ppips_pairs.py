from ppilab.datasets.dataset import Dataset
from ppilab.io.tables import read_tables
from ppilab.jobs import job
from ppilab.report.ppips import pairs_table
from ppilab.report.tables import write_results

with job(snakemake):
    table = pairs_table(Dataset.load(snakemake.input), read_tables(snakemake.input.scores))
    write_results(table, snakemake.output[0])
