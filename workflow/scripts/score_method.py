from ppilab.datasets.dataset import Dataset
from ppilab.evaluation.experiment import experiment_scores
from ppilab.io.files import read_named_arrays
from ppilab.io.tables import read_table, write_table
from ppilab.jobs import job

with job(snakemake):
    files, kind = snakemake.input, snakemake.wildcards.split
    dataset, split = Dataset.load(files), read_table(files.split).set_index("example")
    features = read_named_arrays(files.features)
    scores = experiment_scores(dataset, kind, split, snakemake.params.method, features)
    write_table(scores, snakemake.output[0])
