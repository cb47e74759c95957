import pandas as pd

from ppilab.features.pssm import digest
from ppilab.io.fasta import read_fasta
from ppilab.io.files import write_array
from ppilab.io.tables import write_table
from ppilab.jobs import job
from ppilab.profiles import read_pssm_folder
from ppilab.profiles.samples import distinct

with job(snakemake):
    proteins = read_fasta(snakemake.input.proteins)
    profiles = read_pssm_folder(snakemake.input.folder, proteins, snakemake.params.allow_missing)
    by_sequence = dict(zip(proteins.values(), profiles, strict=True))
    sequences = distinct(by_sequence)
    write_array(digest(sequences, [by_sequence[s] for s in sequences]), snakemake.output.digests)
    write_table(pd.DataFrame({"mode": ["own PSSMs"]}), snakemake.output.origin)
