from ppilab.io.tables import read_tables
from ppilab.jobs import job
from ppilab.report.figures import save_figure
from ppilab.report.ppips import comparison_figure, window_table
from ppilab.report.tables import beside_published, published_rows

with job(snakemake):
    table = window_table(read_tables(snakemake.input.scores))
    published = published_rows(snakemake.input.published, "figure2")
    save_figure(comparison_figure(beside_published(table, published)), snakemake.output)
