from ppilab.io.tables import write_table
from ppilab.jobs import job
from ppilab.report.figures import save_figure
from ppilab.report.mcd import descriptors_figure, groups_table, regions_figure

with job(snakemake):
    write_table(groups_table(), snakemake.output.groups)
    save_figure(regions_figure(), snakemake.output.regions)
    save_figure(descriptors_figure(), snakemake.output.descriptors)
