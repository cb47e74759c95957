from ppilab.datasets.dataset import Dataset
from ppilab.features.windows import training_windows
from ppilab.io.files import write_array
from ppilab.jobs import job, share

with job(snakemake):
    dataset, params = Dataset.load(snakemake.input), snakemake.params
    encoder = training_windows(dataset, **params.windows)
    sequences = share(dataset.sequences, snakemake)
    raw_scores = encoder.raw_scores(sequences, params.aligner, snakemake.threads)
    write_array(raw_scores, snakemake.output[0])
