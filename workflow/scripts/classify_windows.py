from ppilab.datasets.dataset import Dataset
from ppilab.evaluation.ppips import window_scores
from ppilab.features.windows import training_windows
from ppilab.io.files import read_arrays
from ppilab.io.tables import write_table
from ppilab.jobs import job

with job(snakemake):
    dataset, params = Dataset.load(snakemake.input), snakemake.params
    encoder = training_windows(dataset, **params.windows)
    raw_scores = read_arrays(snakemake.input.raw_scores)
    scores = window_scores(dataset, encoder, raw_scores, params.variants)
    write_table(scores.assign(**snakemake.wildcards), snakemake.output[0])
