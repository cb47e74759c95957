import csv
import re

from ppilab.datasets.catalogue import CATALOGUE

with open(ROOT / "resources/manifest.tsv", encoding="utf-8") as manifest:
    MANIFEST = {row["file"]: row for row in csv.DictReader(manifest, delimiter="\t")}


rule download:
    output:
        "results/downloads/{file}",
    log:
        "results/logs/download/{file}.log",
    wildcard_constraints:
        file="|".join(map(re.escape, MANIFEST)),
    localrule: True
    conda:
        "../../envs/python.yaml"
    params:
        name="{file}",
        checksum=lambda wildcards: MANIFEST[wildcards.file]["checksum"],
        url=lambda wildcards: MANIFEST[wildcards.file]["url"],
    script:
        "../scripts/download.py"


rule import_dataset:
    input:
        lambda wildcards: collect(rules.download.output, file=CATALOGUE[wildcards.dataset].files),
    output:
        **DATASET,
        summary="results/datasets/{dataset}/summary.tsv",
    log:
        "results/logs/import_dataset/{dataset}.log",
    wildcard_constraints:
        dataset="|".join(CATALOGUE),
    conda:
        "../../envs/python.yaml"
    script:
        "../scripts/import_dataset.py"


rule simulate:
    output:
        **DATASET,
        summary="results/datasets/{dataset}/summary.tsv",
        homologues="results/datasets/{dataset}/homologues.fasta",
    log:
        "results/logs/simulate/{dataset}.log",
    wildcard_constraints:
        dataset="simulated|simulated_sip",
    conda:
        "../../envs/python.yaml"
    params:
        seed=config["seed"],
        proteins=config["example"]["proteins"],
        pairs=config["example"]["pairs"],
    script:
        "../scripts/simulate.py"


rule split:
    input:
        **DATASET,
    output:
        "results/experiments/{dataset}/{kind}{folds}/split.tsv",
    log:
        "results/logs/split/{dataset}/{kind}{folds}.log",
    wildcard_constraints:
        kind="random|distinct",
    conda:
        "../../envs/python.yaml"
    params:
        seed=config["seed"],
    script:
        "../scripts/split.py"
