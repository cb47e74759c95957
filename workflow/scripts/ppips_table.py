from ppilab.io.tables import read_tables
from ppilab.jobs import job
from ppilab.report.ppips import order_table, window_table
from ppilab.report.tables import beside_published, published_rows, write_results

with job(snakemake):
    summarise = order_table if snakemake.params.by_order else window_table
    table = summarise(read_tables(snakemake.input.scores))
    published = published_rows(snakemake.input.published, snakemake.wildcards.name)
    write_results(beside_published(table, published), snakemake.output[0])
