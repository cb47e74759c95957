from ppilab.datasets.dataset import Dataset
from ppilab.datasets.splits import split_table
from ppilab.io.tables import write_table
from ppilab.jobs import job

with job(snakemake):
    dataset = Dataset.load(snakemake.input)
    table = split_table(dataset, int(snakemake.wildcards.folds), snakemake.params.seed)
    write_table(table, snakemake.output[0])
