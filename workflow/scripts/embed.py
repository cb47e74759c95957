import json

from ppilab.embeddings import Weights, stored_pools
from ppilab.io.fasta import read_fasta
from ppilab.io.files import read_text, write_array
from ppilab.jobs import job, share
from ppilab.settings import RESIDUES_A_JOB

with job(snakemake):
    sequences = list(read_fasta(snakemake.input.proteins).values())
    sequences = share(sequences, snakemake, sum(map(len, sequences)) // RESIDUES_A_JOB + 1)
    weights = Weights(**json.loads(read_text(snakemake.input.weights)))
    store = snakemake.config["embeddings"]["store"]
    write_array(stored_pools(sequences, store, weights, snakemake.threads), snakemake.output[0])
