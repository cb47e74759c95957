from ppilab.datasets.dataset import Dataset
from ppilab.datasets.splits import split_table
from ppilab.io.tables import write_table
from ppilab.jobs import job

with job(snakemake):
    dataset, names = Dataset.load(snakemake.input), snakemake.wildcards
    table = split_table(dataset, int(names.folds), snakemake.params.seed, names.kind == "distinct")
    write_table(table, snakemake.output[0])
