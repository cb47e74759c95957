from ppilab.evaluation.fold import Fold, trials_of
from ppilab.io.tables import read_tables, write_table
from ppilab.jobs import job
from ppilab.models.methods import make_model

with job(snakemake):
    fold, settings = Fold.load(snakemake.input, snakemake.wildcards.fold), snakemake.params.settings
    if snakemake.params.shuffled:
        fold = fold.with_shuffled_labels(settings["seed"])
    earlier = {"trials": read_tables(snakemake.input.trials)} if snakemake.input.trials else {}
    model = make_model(**settings).fit(*fold.training, **earlier)
    write_table(fold.scores(model), snakemake.output.scores)
    write_table(trials_of(model), snakemake.output.trials)
