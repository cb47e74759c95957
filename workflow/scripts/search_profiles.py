import pandas as pd

from ppilab.features.pssm import digest
from ppilab.io.fasta import read_fasta
from ppilab.io.files import write_array
from ppilab.io.tables import write_table
from ppilab.jobs import job, share
from ppilab.profiles import Database, Settings, compute_profiles, load_profiles, recipe
from ppilab.profiles.samples import distinct, seeded_sample

with job(snakemake):
    sequences, sample = read_fasta(snakemake.input.proteins).values(), snakemake.params.sample
    sequences = share(
        seeded_sample(sequences, **sample) if sample else distinct(sequences), snakemake
    )
    database, settings = (
        Database.open(snakemake.input.database),
        Settings(**snakemake.params.settings),
    )
    search = sequences, database, snakemake.config["profiles"]["store"], settings
    compute_profiles(*search, snakemake.threads)
    write_array(digest(sequences, load_profiles(*search)), snakemake.output.digests)
    write_table(pd.DataFrame([recipe(database, settings)]), snakemake.output.origin)
