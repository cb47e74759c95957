import yaml

PAGES = yaml.safe_load((ROOT / "workflow/report/pages.yaml").read_text(encoding="utf-8"))


def page_files(wildcards):
    page = PAGES[wildcards.page]
    names = page["example" if wildcards.study == "example" else "captions"]
    return [f"results/{wildcards.study}/{wildcards.page}/{name}" for name in names]


def study_datasets(wildcards):
    real = {
        "mcd": [table["dataset"] for table in config["mcd"].values()],
        "ppips": PPIPS_DATASETS.values(),
    }
    if wildcards.paper == "rpfirf":
        names = sip_datasets(wildcards.study)
    else:
        names = (
            ["simulated"] if wildcards.study == "example" else dict.fromkeys(real[wildcards.paper])
        )
    return collect("results/datasets/{dataset}/summary.tsv", dataset=names)
