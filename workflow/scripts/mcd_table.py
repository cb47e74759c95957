from ppilab.io.tables import read_tables
from ppilab.jobs import job
from ppilab.report.mcd import performance_table
from ppilab.report.tables import published_rows, write_results

with job(snakemake):
    published = published_rows(snakemake.input.published, f"table{snakemake.wildcards.number}")
    table = performance_table(read_tables(snakemake.input.scores), published)
    write_results(table, snakemake.output[0])
