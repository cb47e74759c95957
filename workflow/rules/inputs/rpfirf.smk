RPFIRF = config["rpfirf"]
RPFIRF_PUBLISHED = ROOT / "resources/published/rpfirf.tsv"
SIPS = {
    "papers": {"yeast": "sip_yeast", "human": f"sip_human_{RPFIRF['human_negatives']}"},
    "example": {"yeast": "simulated_sip", "human": "simulated_sip"},
}
SIP_FOLDS = {"papers": RPFIRF["folds"], "example": config["example"]["folds"]}
PAPER_METHODS = ["rp-firf", "svm-firf"]
# The species and the methods of each table and figure.
RPFIRF_VIEWS = {
    "table1": ("human", ["rp-firf", "majority"]),
    "table2": ("yeast", ["rp-firf", "majority"]),
    "table3": ("yeast", [*PAPER_METHODS, "majority"]),
    "table4": ("human", [*PAPER_METHODS, "majority"]),
    "table5": ("yeast", [*PAPER_METHODS, "majority", *RPFIRF["others"]]),
    "table6": ("human", [*PAPER_METHODS, "majority", *RPFIRF["others"]]),
    "figure1": ("human", [*PAPER_METHODS, *RPFIRF["others"]]),
    "figure2": ("yeast", [*PAPER_METHODS, *RPFIRF["others"]]),
    "sensitivity": ("yeast", ["rp-firf", *RPFIRF["sensitivity"]]),
    "distinct_sequences": ("yeast", ["rp-firf", *RPFIRF["others"]]),
}
LEAKS = ["pca_per_class", "pca_per_class_on_shuffled_labels", "duplicated_positives"]


def rpfirf_scores(wildcards):
    species, methods = RPFIRF_VIEWS[wildcards.name]
    table = {"dataset": SIPS[wildcards.study][species], "folds": SIP_FOLDS[wildcards.study]}
    if wildcards.study == "example":
        methods = [method for method in methods if method in (*PAPER_METHODS, "majority")]
    if wildcards.name == "distinct_sequences":
        table["split"] = "distinct"
    return [experiment_file(table, method, "scores") for method in dict.fromkeys(methods)]


def sip_datasets(study):
    species = ["yeast", "human"] if RPFIRF["human"] else ["yeast"]
    return list(dict.fromkeys(SIPS[study][name] for name in species))


def leak_scores(wildcards):
    names = {"dataset": SIPS[wildcards.study]["yeast"], "folds": SIP_FOLDS[wildcards.study]}
    return collect(rules.leak_on_purpose.output, leak=LEAKS, method=PAPER_METHODS, **names)


def exact_sample_scores(wildcards):
    methods = [
        name
        for name in dict.fromkeys(["rp-firf", *RPFIRF["others"]])
        if config["methods"][name]["encoder"] in config["profile_encoders"]
        and not config["methods"][name].get("shuffled")
    ]
    dataset, split = SIPS[wildcards.study]["yeast"], f"random{SIP_FOLDS[wildcards.study]}"
    return collect(rules.score_exact_sample.output, dataset=dataset, split=split, method=methods)


def exact_sample_digests(wildcards):
    return [f"{job}.npy" for job in search_jobs(wildcards.dataset, "exact_sample")]
