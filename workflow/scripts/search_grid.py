from ppilab.evaluation.fold import Fold
from ppilab.io.tables import write_table
from ppilab.jobs import job
from ppilab.models.methods import make_model

with job(snakemake):
    fold = Fold.load(snakemake.input, snakemake.wildcards.fold)
    trials = make_model(**snakemake.params.settings).search_grid(*fold.training)
    write_table(trials, snakemake.output[0])
