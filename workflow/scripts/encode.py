from ppilab.features import ENCODERS
from ppilab.io.fasta import read_fasta
from ppilab.io.files import write_array
from ppilab.jobs import job

with job(snakemake):
    sequences = read_fasta(snakemake.input.proteins).values()
    encoder = ENCODERS[snakemake.wildcards.encoder]
    write_array(encoder.values(sequences, **snakemake.params.settings), snakemake.output[0])
