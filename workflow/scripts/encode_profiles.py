from ppilab.features.pssm import encode_digests
from ppilab.io.files import read_arrays, write_array
from ppilab.jobs import job

with job(snakemake):
    features = encode_digests(read_arrays(snakemake.input), **snakemake.params.settings)
    write_array(features, snakemake.output[0])
