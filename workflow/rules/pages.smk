import yaml

PAGES = yaml.safe_load((ROOT / "workflow/report/pages.yaml").read_text(encoding="utf-8"))


def page_files(wildcards):
    page = PAGES[wildcards.page]
    left_out = page.get("not_in_example", []) if wildcards.study == "example" else []
    names = [name for name in page["captions"] if name not in left_out]
    return [f"results/{wildcards.study}/{wildcards.page}/{name}" for name in names]


def study_datasets(wildcards):
    names = {table["dataset"]: None for table in MCD_TABLES[wildcards.study].values()}
    return collect("results/datasets/{dataset}/summary.tsv", dataset=names)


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
        "../scripts/describe_datasets.py"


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
