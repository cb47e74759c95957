import pandas as pd

from ppilab.datasets.dataset import Dataset
from ppilab.io.files import read_arrays, write_array
from ppilab.io.tables import read_table, write_table
from ppilab.jobs import job
from ppilab.profiles.samples import distinct
from ppilab.report.profiles import no_hit_table, profiles_table

with job(snakemake):
    dataset = Dataset.load(snakemake.input)
    rows = pd.Index(distinct(dataset.sequences)).get_indexer(dataset.sequences)
    digests = read_arrays(snakemake.input.digests)[rows]
    write_array(digests, snakemake.output.digests)
    no_hit, origin = no_hit_table(dataset, digests), read_table(snakemake.input.origin)
    write_table(no_hit, snakemake.output.no_hit)
    write_table(
        profiles_table(snakemake.wildcards.dataset, no_hit, origin), snakemake.output.summary
    )
