import yaml

PAGES = yaml.safe_load((ROOT / "workflow/report/pages.yaml").read_text(encoding="utf-8"))


# Files that mean nothing under this configuration.
LEFT_OUT = {
    "rpfirf/exact_profiles.tsv": PROFILES["own_pssms"] or PROFILES["search"]["mode"] == "exact",
    "rpfirf/recipe.tsv": RPFIRF["human_negatives"] == "original",
    **{
        f"rpfirf/{name}": not RPFIRF["human"]
        for name in ("table1.tsv", "table4.tsv", "table6.tsv", "figure1.png")
    },
}


def page_files(wildcards):
    names = PAGES[wildcards.page]["example" if wildcards.study == "example" else "captions"]
    paths = [f"{wildcards.page}/{name}" for name in names]
    return [f"results/{wildcards.study}/{path}" for path in paths if not LEFT_OUT.get(path)]


def study_datasets(wildcards):
    if wildcards.paper == "rpfirf":
        names = sip_datasets(wildcards.study)
    elif wildcards.paper == "mcd":
        names = [table["dataset"] for table in MCD_TABLES[wildcards.study].values()]
    else:
        names = PPIPS_DATASETS.values() if wildcards.study == "papers" else ["simulated"]
    return collect("results/datasets/{dataset}/summary.tsv", dataset=dict.fromkeys(names))
