from ppilab.datasets.dataset import Dataset
from ppilab.evaluation.ppips import scores_without_own_windows
from ppilab.io.tables import write_table
from ppilab.jobs import job, share

with job(snakemake):
    dataset, params = Dataset.load(snakemake.input), snakemake.params
    pairs = share(range(len(dataset.examples)), snakemake)
    scores = scores_without_own_windows(
        dataset, pairs, params.variants, aligner=params.aligner, **params.windows
    )
    write_table(scores.assign(**snakemake.wildcards).drop(columns="part"), snakemake.output[0])
