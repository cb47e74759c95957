include: "inputs/pages.smk"


rule describe_datasets:
    input:
        study_datasets,
    output:
        "results/{study}/{paper}/datasets.tsv",
    log:
        "results/logs/{study}/{paper}/datasets.log",
    conda:
        "../../envs/python.yaml"
    script:
        "../scripts/join_tables.py"


rule page:
    input:
        page_files,
    output:
        "results/{study}/{page}/README.md",
    log:
        "results/logs/{study}/{page}/page.log",
    wildcard_constraints:
        page="|".join(PAGES),
    conda:
        "../../envs/python.yaml"
    params:
        page=lambda wildcards: PAGES[wildcards.page],
    script:
        "../scripts/page.py"
