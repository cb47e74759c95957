import yaml

PAGES = yaml.safe_load((ROOT / "workflow/report/pages.yaml").read_text(encoding="utf-8"))


# Files that mean nothing under this configuration.
LEFT_OUT = {
    "exact_profiles.tsv": PROFILES["own_pssms"] or PROFILES["search"]["mode"] == "exact",
    "recipe.tsv": RPFIRF["human_negatives"] == "original",
}


def page_files(wildcards):
    names = PAGES[wildcards.page]["example" if wildcards.study == "example" else "captions"]
    folder = f"results/{wildcards.study}/{wildcards.page}"
    return [f"{folder}/{name}" for name in names if not LEFT_OUT.get(name)]


def study_datasets(wildcards):
    if wildcards.paper == "rpfirf":
        names = sip_datasets(wildcards.study)
    elif wildcards.paper == "mcd":
        names = [table["dataset"] for table in MCD_TABLES[wildcards.study].values()]
    else:
        names = PPIPS_DATASETS.values() if wildcards.study == "papers" else ["simulated"]
    return collect("results/datasets/{dataset}/summary.tsv", dataset=dict.fromkeys(names))
