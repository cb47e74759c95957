from ppilab.io.files import text_output
from ppilab.jobs import job
from ppilab.report.page import results_page

with job(snakemake), text_output(snakemake.output[0]) as file:
    page, simulated = snakemake.params.page, snakemake.wildcards.study == "example"
    file.write(results_page(page["title"], snakemake.input, page["captions"], simulated))
