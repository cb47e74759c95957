from ppilab.io.tables import read_tables
from ppilab.jobs import job
from ppilab.report.figures import save_figure
from ppilab.report.rpfirf import rpfirf_roc_figure
from ppilab.report.tables import published_rows

with job(snakemake):
    published = published_rows(snakemake.input.published, snakemake.wildcards.name)
    save_figure(rpfirf_roc_figure(read_tables(snakemake.input.scores), published), snakemake.output)
