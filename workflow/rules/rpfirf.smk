include: "inputs/rpfirf.smk"


rule rpfirf_table:
    input:
        scores=rpfirf_scores,
        published=RPFIRF_PUBLISHED,
    output:
        "results/{study}/rpfirf/{name,table[1-6]|sensitivity}.tsv",
    log:
        "results/logs/{study}/rpfirf/{name}.log",
    conda:
        "../../envs/python.yaml"
    params:
        by_fold=lambda wildcards: wildcards.name in ("table1", "table2", "table3", "table4"),
    script:
        "../scripts/rpfirf_table.py"


rule rpfirf_roc:
    input:
        scores=rpfirf_scores,
        published=RPFIRF_PUBLISHED,
    output:
        multiext("results/{study}/rpfirf/{name,figure[12]}", ".png", ".svg"),
    log:
        "results/logs/{study}/rpfirf/{name}.log",
    conda:
        "../../envs/python.yaml"
    params:
        table=lambda wildcards: {"figure1": "table6", "figure2": "table5"}[wildcards.name],
    script:
        "../scripts/rpfirf_roc.py"


rule rpfirf_profiles:
    input:
        lambda wildcards: collect(
            rules.gather_profiles.output.summary, dataset=sip_datasets(wildcards.study)
        ),
    output:
        "results/{study}/rpfirf/profiles.tsv",
    log:
        "results/logs/{study}/rpfirf/profiles.log",
    conda:
        "../../envs/python.yaml"
    script:
        "../scripts/join_tables.py"


rule leak_on_purpose:
    input:
        **DATASET,
        features=FOLD_INPUTS["features"],
    output:
        "results/deliberate_leaks/{dataset}/{method}/{leak}.tsv",
    log:
        "results/logs/leak_on_purpose/{dataset}/{method}/{leak}.log",
    conda:
        "../../envs/python.yaml"
    params:
        settings=base_settings,
        folds=RPFIRF["folds"],
    script:
        "../scripts/leak_on_purpose.py"


rule rpfirf_leaks:
    input:
        collect(rules.leak_on_purpose.output, dataset=YEAST_SIPS, leak=LEAKS, method=BESIDE_SVM[:2]),
    output:
        "results/papers/rpfirf/deliberate_leaks.tsv",
    log:
        "results/logs/papers/rpfirf/deliberate_leaks.log",
    conda:
        "../../envs/python.yaml"
    script:
        "../scripts/rpfirf_leaks.py"


rule score_exact_sample:
    input:
        **FOLD_INPUTS,
        digests=exact_sample_digests,
    output:
        "results/experiments/{dataset}/{split}/{method}/exact_sample.tsv",
    log:
        "results/logs/score_exact_sample/{dataset}/{split}/{method}.log",
    conda:
        "../../envs/python.yaml"
    params:
        settings=base_settings,
        encoder=lambda wildcards: config["profile_encoders"][method_of(wildcards)["encoder"]],
        sample=EXACT_SAMPLE,
    script:
        "../scripts/score_exact_sample.py"


rule rpfirf_exact_profiles:
    input:
        collect(
            rules.score_exact_sample.output,
            dataset=YEAST_SIPS,
            split=f"random{RPFIRF['folds']}",
            method=["rp-firf", *RPFIRF["others"]],
        ),
    output:
        "results/papers/rpfirf/exact_profiles.tsv",
    log:
        "results/logs/papers/rpfirf/exact_profiles.log",
    conda:
        "../../envs/python.yaml"
    script:
        "../scripts/rpfirf_exact_profiles.py"
