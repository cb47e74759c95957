from ppilab.evaluation.fold import Fold
from ppilab.io.tables import read_table, write_table
from ppilab.jobs import job
from ppilab.models.methods import make_model

with job(snakemake):
    fold = Fold.load(snakemake.input, snakemake.wildcards.fold)
    trials = make_model(**snakemake.params.settings).search_counts(
        *fold.training,
        grid=read_table(snakemake.input.grid),
        part=int(snakemake.wildcards.part) - 1,
        parts=snakemake.params.parts,
    )
    write_table(trials, snakemake.output[0])
