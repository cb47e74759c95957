RPFIRF = config["rpfirf"]
RPFIRF_PUBLISHED = ROOT / "resources/published/rpfirf.tsv"
YEAST_SIPS = "sip_yeast"
HUMAN_SIPS = f"sip_human_{RPFIRF['human_negatives']}"
BESIDE_SVM = ["rp-firf", "svm-firf", "majority"]
# The data set and the methods of each table and figure.
RPFIRF_VIEWS = {
    "table1": (HUMAN_SIPS, ["rp-firf", "majority"]),
    "table2": (YEAST_SIPS, ["rp-firf", "majority"]),
    "table3": (YEAST_SIPS, BESIDE_SVM),
    "table4": (HUMAN_SIPS, BESIDE_SVM),
    "table5": (YEAST_SIPS, BESIDE_SVM + RPFIRF["others"]),
    "table6": (HUMAN_SIPS, BESIDE_SVM + RPFIRF["others"]),
    "figure1": (HUMAN_SIPS, BESIDE_SVM[:2] + RPFIRF["others"]),
    "figure2": (YEAST_SIPS, BESIDE_SVM[:2] + RPFIRF["others"]),
    "sensitivity": (YEAST_SIPS, ["rp-firf", *RPFIRF["sensitivity"]]),
}
LEAKS = ["pca_per_class", "pca_per_class_on_shuffled_labels", "duplicated_positives"]


def rpfirf_scores(wildcards):
    dataset, methods = RPFIRF_VIEWS[wildcards.name]
    table = {"dataset": dataset, "folds": RPFIRF["folds"]}
    if wildcards.study == "example":
        table = {"dataset": "simulated_sip", "folds": config["example"]["folds"]}
        methods = [method for method in methods if method in BESIDE_SVM]
    return [experiment_file(table, method, "scores") for method in methods]


def sip_datasets(study):
    return ["simulated_sip"] if study == "example" else [YEAST_SIPS, HUMAN_SIPS]


def exact_sample_digests(wildcards):
    jobs = PROFILES["jobs"]
    folder = f"results/profiles/{wildcards.dataset}/exact_sample"
    return [f"{folder}/{part}of{jobs}.npy" for part in range(1, jobs + 1)]
