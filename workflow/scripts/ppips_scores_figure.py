from ppilab.datasets.dataset import Dataset
from ppilab.features.windows import training_windows
from ppilab.io.files import read_arrays
from ppilab.jobs import job
from ppilab.report.figures import save_figure
from ppilab.report.ppips import scores_figure

with job(snakemake):
    dataset = Dataset.load(snakemake.input)
    encoder = training_windows(dataset, **snakemake.params.windows)
    figure = scores_figure(dataset, encoder, read_arrays(snakemake.input.raw_scores))
    save_figure(figure, snakemake.output)
