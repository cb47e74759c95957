from ppilab.io.tables import read_table, read_tables
from ppilab.jobs import job
from ppilab.report.figures import save_figure
from ppilab.report.mcd import mcd_roc_figure

with job(snakemake):
    scores, published = read_tables(snakemake.input.scores), read_table(snakemake.input.published)
    save_figure(mcd_roc_figure(scores, published), snakemake.output)
