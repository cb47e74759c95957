from ppilab.datasets.dataset import Dataset
from ppilab.evaluation.similarity import similarity_statistics
from ppilab.jobs import job
from ppilab.report.tables import beside_published, published_rows, write_results

with job(snakemake):
    dataset, params = Dataset.load(snakemake.input), snakemake.params
    table = similarity_statistics(dataset, params.sample, params.seed, snakemake.threads)
    published = published_rows(snakemake.input.published, snakemake.wildcards.name)
    table = beside_published(table.assign(dataset=params.dataset), published)
    write_results(table, snakemake.output[0])
