from ppilab.io.tables import read_tables
from ppilab.jobs import job
from ppilab.report.figures import save_figure
from ppilab.report.mcd import choices_table, ifs_figure
from ppilab.report.tables import write_results

with job(snakemake):
    trials = read_tables(snakemake.input.trials)
    save_figure(ifs_figure(trials), snakemake.output.figure)
    write_results(choices_table(trials), snakemake.output.choices)
