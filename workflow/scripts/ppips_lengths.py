from ppilab.datasets.dataset import Dataset
from ppilab.evaluation.similarity import length_statistics
from ppilab.jobs import job
from ppilab.report.tables import beside_published, published_rows, write_results

with job(snakemake):
    table = length_statistics(Dataset.load(snakemake.input))
    published = published_rows(snakemake.input.published, snakemake.wildcards.name)
    table = beside_published(table.assign(dataset=snakemake.params.dataset), published)
    write_results(table, snakemake.output[0])
