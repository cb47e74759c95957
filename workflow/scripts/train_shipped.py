import json

from ppilab.align.homology import read_homologues
from ppilab.datasets.dataset import Dataset
from ppilab.io.files import read_named_arrays, read_text
from ppilab.io.tables import write_table
from ppilab.jobs import job
from ppilab.prediction.training import Trainer
from ppilab.prediction.trials import held_out_trial

with job(snakemake):
    files, params = snakemake.input, snakemake.params
    trainer = Trainer(
        params.method, read_homologues(files.homologues), params.folds, params.identity
    )
    encoder = {**params.method["encoder"], "weights": json.loads(read_text(files.weights))}
    data = Dataset.load(files), encoder, read_named_arrays(files.features)
    if left_out := snakemake.wildcards.get("left_out"):
        write_table(held_out_trial(trainer, *data, left_out), snakemake.output[0])
    else:
        trainer.fit(*data).save(snakemake.output[0])
