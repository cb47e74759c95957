from ppilab.io.tables import read_tables
from ppilab.jobs import job
from ppilab.report.figures import save_figure
from ppilab.report.mcd import ifs_figure, sweep_comparison
from ppilab.report.tables import write_results

with job(snakemake):
    scores, trials = read_tables(snakemake.input.scores), read_tables(snakemake.input.trials)
    save_figure(ifs_figure(trials), snakemake.output.figure)
    write_results(sweep_comparison(scores, trials), snakemake.output.table)
