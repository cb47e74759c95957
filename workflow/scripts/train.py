from ppilab.evaluation.fold import Fold
from ppilab.io.tables import read_tables, write_table
from ppilab.jobs import job
from ppilab.models.methods import make_model

with job(snakemake):
    fold = Fold.load(snakemake.input, snakemake.wildcards.fold)
    earlier = {"trials": read_tables(snakemake.input.trials)} if snakemake.input.trials else {}
    model = make_model(**snakemake.params.settings).fit(*fold.training, **earlier)
    write_table(fold.scores(model), snakemake.output.scores)
    write_table(model.trials_, snakemake.output.trials)
