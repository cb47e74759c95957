"""An experiment is data set × split × method × form, and ends in one table of held-out scores."""

EXPERIMENT = "{dataset}/{split}/{method}/{form}"
FOLD = EXPERIMENT + "/fold{fold}"
FOLD_INPUTS = {
    **DATASET,
    "split": "results/experiments/{dataset}/{split}/split.tsv",
    "features": lambda wildcards: (
        f"results/features/{wildcards.dataset}/{method_of(wildcards)['encoder']}.npy"
    ),
}


def method_of(wildcards):
    return config["methods"][wildcards.method]


def base_settings(wildcards):
    """All that the grid search depends on."""
    model = method_of(wildcards)["model"]
    settings = {"model": model, "symmetric": wildcards.form == "symmetric", **config[model]}
    return settings | ({"random_state": config["seed"]} if model == "svm" else {})


def model_settings(wildcards):
    method = method_of(wildcards)
    if "ifs" not in method:
        return base_settings(wildcards)
    ifs = {**config["ifs"], **method["ifs"]}
    ifs = {"sweep": "full"} if ifs["sweep"] == "full" else ifs
    return {**base_settings(wildcards), "mrmr": config["mrmr"], **ifs}


def earlier_trials(wildcards):
    """A job costs seconds to start, so only the long or reusable steps get their own."""
    sweep = model_settings(wildcards).get("sweep")
    parts = range(1, config["full_sweep_jobs"] + 1) if sweep == "full" else []
    grid = collect(rules.search_grid.output, **wildcards) if sweep else []
    return [*grid, *collect(rules.sweep.output, part=parts, **wildcards)]


def fold_files(name):
    def files(wildcards):
        folds = range(1, int(wildcards.split.removeprefix("random")) + 1)
        return collect(rules.train.output[name], fold=folds, **wildcards)

    return files


rule encode:
    input:
        proteins=DATASET["proteins"],
    output:
        "results/features/{dataset}/{encoder}.npy",
    log:
        "results/logs/encode/{dataset}/{encoder}.log",
    wildcard_constraints:
        encoder="|".join(config["encoders"]),
    conda:
        "../../envs/python.yaml"
    params:
        settings=lambda wildcards: config["encoders"][wildcards.encoder],
    script:
        "../scripts/encode.py"


rule search_grid:
    input:
        **FOLD_INPUTS,
    output:
        f"results/experiments/{FOLD}/grid.tsv",
    log:
        f"results/logs/search_grid/{FOLD}.log",
    conda:
        "../../envs/python.yaml"
    params:
        settings=base_settings,
    script:
        "../scripts/search_grid.py"


rule sweep:
    input:
        **FOLD_INPUTS,
        grid=rules.search_grid.output[0],
    output:
        f"results/experiments/{FOLD}/sweep{{part}}.tsv",
    log:
        f"results/logs/sweep/{FOLD}/{{part}}.log",
    conda:
        "../../envs/python.yaml"
    params:
        settings=model_settings,
        parts=config["full_sweep_jobs"],
    script:
        "../scripts/sweep.py"


rule train:
    input:
        **FOLD_INPUTS,
        trials=earlier_trials,
    output:
        scores=f"results/experiments/{FOLD}/scores.tsv",
        trials=f"results/experiments/{FOLD}/trials.tsv",
    log:
        f"results/logs/train/{FOLD}.log",
    conda:
        "../../envs/python.yaml"
    params:
        settings=model_settings,
    script:
        "../scripts/train.py"


rule gather_folds:
    input:
        scores=fold_files("scores"),
        trials=fold_files("trials"),
    output:
        scores=f"results/experiments/{EXPERIMENT}/scores.tsv",
        trials=f"results/experiments/{EXPERIMENT}/trials.tsv",
    log:
        f"results/logs/gather_folds/{EXPERIMENT}.log",
    conda:
        "../../envs/python.yaml"
    script:
        "../scripts/gather_folds.py"
