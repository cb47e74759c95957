rule embed_own:
    input:
        unpack(request_files),
    output:
        touch("results/{task,predict|screen}/embedded/{part}"),
    log:
        "results/logs/{task}/embed{part}.log",
    conda:
        ENVIRONMENTS["plm"]
    threads: 1
    resources:
        **needs(memory=3000, minutes_per_mb=60 / len(EMBEDDING_PARTS)),
    params:
        request=shard_request,
        sources=own_sources,
        parts=own_parts,
    script:
        "../scripts/embed_own.py"


rule score_own:
    input:
        unpack(request_files),
        embedded=lambda wildcards: collect(
            rules.embed_own.output, part=range(1, own_parts(wildcards) + 1), **wildcards
        ),
    output:
        "results/{task,predict|screen}/scores.tsv",
    log:
        "results/logs/{task}/scores.log",
    conda:
        ENVIRONMENTS["blast"]
    threads: 4
    resources:
        **needs(memory=2000, memory_per_mb=100, minutes_per_mb=1),
    params:
        request=lambda wildcards: config[wildcards.task],
        sources=own_sources,
    script:
        "../scripts/score_own.py"


rule pool_datasets:
    input:
        lambda wildcards: [
            path
            for sets in pooled_sets(wildcards).values()
            for files in sets
            for path in files.values()
        ],
    output:
        proteins="results/datasets/pooled_{kind,pairs|proteins}/proteins.fasta",
        examples="results/datasets/pooled_{kind}/examples.tsv",
        summary="results/datasets/pooled_{kind}/summary.tsv",
    log:
        "results/logs/pool_datasets/{kind}.log",
    conda:
        ENVIRONMENTS["python"]
    threads: 1
    resources:
        **needs(memory_per_mb=100),
    params:
        sets=pooled_sets,
        ratio=SHIPPED["ratio"],
        seed=config["seed"],
    script:
        "../scripts/pool_datasets.py"


rule train_shipped:
    input:
        unpack(shipped_inputs),
    output:
        "results/models/{kind,pairs|proteins}.npz",
    log:
        "results/logs/models/{kind}.log",
    conda:
        ENVIRONMENTS["python"]
    threads: 1
    resources:
        **needs(memory=2000, memory_per_mb=20, minutes_per_mb=0.2),
    params:
        method=shipped_method,
        folds=SHIPPED["folds"],
        identity=config["evaluation"]["identity"],
    script:
        "../scripts/train_shipped.py"


use rule train_shipped as try_shipped with:
    output:
        "results/models/trials/{kind}/{left_out}.tsv",
    log:
        "results/logs/models/trials/{kind}/{left_out}.log",


rule describe_shipped:
    input:
        models=collect(rules.train_shipped.output, kind=["pairs", "proteins"]),
        trials=shipped_trials,
    output:
        models="results/models/models.tsv",
        trials="results/models/trials.tsv",
    log:
        "results/logs/models/describe.log",
    conda:
        ENVIRONMENTS["python"]
    threads: 1
    resources:
        **needs(),
    script:
        "../scripts/describe_shipped.py"
