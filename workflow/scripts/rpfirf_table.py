from ppilab.evaluation.metrics import fold_metrics
from ppilab.io.tables import read_tables
from ppilab.jobs import job
from ppilab.report.rpfirf import mean_metrics
from ppilab.report.tables import beside_published, published_rows, write_results

with job(snakemake):
    summarise = fold_metrics if snakemake.params.by_fold else mean_metrics
    table = summarise(read_tables(snakemake.input.scores))
    published = published_rows(snakemake.input.published, snakemake.wildcards.name)
    write_results(beside_published(table, published), snakemake.output[0])
