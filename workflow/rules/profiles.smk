include: "inputs/profiles.smk"


rule download_database:
    output:
        f"results/downloads/{DATABASE_DOWNLOAD}",
    log:
        "results/logs/download/profile_database.log",
    localrule: True
    conda:
        ENVIRONMENTS["python"]
    threads: 1
    resources:
        **needs(minutes=240),
    params:
        name=DATABASE_DOWNLOAD,
        url=PROFILES["database"],
        checksum=None,
    script:
        "../scripts/download.py"


rule prepare_database:
    input:
        database_files,
    output:
        directory("results/databases/{database,reference|simulated}"),
    log:
        "results/logs/prepare_database/{database}.log",
    conda:
        ENVIRONMENTS["blast"]
    threads: 4
    resources:
        **needs(memory=8000, minutes=60),
    params:
        source=database_source,
    script:
        "../scripts/prepare_database.py"


rule search_profiles:
    input:
        proteins=DATASET["proteins"],
        database=database_of,
    output:
        digests="results/profiles/{dataset}/{which,all|exact_sample}/{part}of{parts,[0-9]+}.npy",
        origin="results/profiles/{dataset}/{which}/{part}of{parts}.tsv",
    log:
        "results/logs/search_profiles/{dataset}/{which}/{part}of{parts}.log",
    conda:
        ENVIRONMENTS["blast"]
    threads: 1
    resources:
        **needs(memory=4000, minutes_per_mb=search_minutes),
    params:
        parts=lambda wildcards: int(wildcards.parts),
        settings=search_settings,
        sample=lambda wildcards: None if wildcards.which == "all" else EXACT_SAMPLE,
    script:
        "../scripts/search_profiles.py"


rule read_own_pssms:
    input:
        proteins=DATASET["proteins"],
        folder=lambda _: users_files([PROFILES["own_pssms"]])[0],
        # Editing a file does not change its folder's date.
        files=lambda _: sorted(Path(PROFILES["own_pssms"]).glob("*.[pP][sS][sS][mM]*")),
    output:
        digests="results/profiles/{dataset}/own.npy",
        origin="results/profiles/{dataset}/own.tsv",
    log:
        "results/logs/read_own_pssms/{dataset}.log",
    conda:
        ENVIRONMENTS["python"]
    threads: 1
    resources:
        **needs(memory_per_mb=100, minutes_per_mb=1),
    params:
        allow_missing=PROFILES["allow_missing_pssms"],
    script:
        "../scripts/read_own_pssms.py"


rule gather_profiles:
    input:
        **DATASET,
        digests=lambda wildcards: [f"{job}.npy" for job in searches(wildcards)],
        origin=lambda wildcards: f"{searches(wildcards)[0]}.tsv",
    output:
        digests=DIGESTS,
        no_hit="results/profiles/{dataset}/no_hit.tsv",
        summary="results/profiles/{dataset}/summary.tsv",
    log:
        "results/logs/gather_profiles/{dataset}.log",
    conda:
        ENVIRONMENTS["python"]
    threads: 1
    resources:
        **needs(memory_per_mb=4),
    script:
        "../scripts/gather_profiles.py"


rule encode_profiles:
    input:
        DIGESTS,
    output:
        "results/features/{dataset}/{encoder}.npy",
    log:
        "results/logs/encode/{dataset}/{encoder}.log",
    wildcard_constraints:
        encoder="|".join(config["profile_encoders"]),
    conda:
        ENVIRONMENTS["python"]
    threads: 1
    resources:
        **needs(memory_per_mb=4),
    params:
        settings=lambda wildcards: config["profile_encoders"][wildcards.encoder],
    script:
        "../scripts/encode_profiles.py"
