import pandas as pd

from ppilab.evaluation.exact_sample import exact_sample_scores
from ppilab.evaluation.fold import Fold
from ppilab.features.pssm import encode_digests
from ppilab.io.files import read_arrays
from ppilab.io.tables import write_table
from ppilab.jobs import job
from ppilab.models.methods import make_model
from ppilab.profiles.samples import seeded_sample

with job(snakemake):
    folds, params = Fold.load_all(snakemake.input), snakemake.params
    sample = seeded_sample(folds[0].dataset.sequences, **params.sample)
    features = encode_digests(read_arrays(snakemake.input.digests), **params.encoder)
    exact, model = dict(zip(sample, features, strict=True)), make_model(**params.settings)
    scores = pd.concat(exact_sample_scores(fold, model, exact) for fold in folds)
    write_table(scores.assign(**snakemake.wildcards), snakemake.output[0])
