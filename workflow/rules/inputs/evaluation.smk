from ppilab.settings import evaluated_method, fixed_parts

HOMOLOGUES = "results/evaluations/{dataset}/homologues.tsv"
PROTOCOL = "results/evaluations/{dataset}/{split}/split.tsv"
METHOD_SCORES = "results/evaluations/{dataset}/{split}/{method}/scores.tsv"
AUDIT_FILES = ["summary.tsv", "differences.tsv", "splits.tsv", "checks.tsv", "auroc.tsv"]
AUDIT_FILES += ["findings.md", "drop.png", "drop.svg"]
# By folder under results/: the splits of each data set, and the methods.
AUDITS = {
    "audit": config["audit"],
    "leaderboard": config["leaderboard"],
    "ablation": config["ablation"],
    "ablation/short": config["ablation_short"],
    "evaluate": {
        **config["evaluate"],
        "datasets": dict.fromkeys(config["datasets"], config["evaluate"]["splits"]),
    },
    "example/audit": {"datasets": {"simulated": ["random", "homology"]}, "pairs": ["ppi-ps"]},
}


def identity_limit(dataset):
    return config["example" if dataset == "simulated" else "evaluation"]["identity"]


def real_name(dataset):
    return SIPS["papers"]["human"] if dataset == "sip_human" else dataset


def of_single_proteins(dataset):
    if dataset in RECIPES:
        return bool(RECIPES[dataset].get("labels") or RECIPES[dataset].get("self_interaction"))
    return dataset.startswith("sip_")


def audit_plan(wildcards):
    """Each data set's splits, methods and identity limit."""
    audit, plan = AUDITS[wildcards.audit], {}
    for name, splits in audit["datasets"].items():
        dataset = real_name(name)
        methods = audit["proteins" if of_single_proteins(dataset) else "pairs"]
        if name == "sip_human" and not RPFIRF["human"]:
            methods = [method for method in methods if not needs_profiles(method)]
        if splits and methods:
            plan[dataset] = {"splits": splits, "methods": methods, "identity": identity_limit(name)}
    if not plan:
        sys.exit(f"ppilab: {wildcards.audit} has no data set. See `datasets` in config/README.md.")
    return plan


def needs_profiles(method):
    parts = fixed_parts(evaluated_method(config, method)["encoder"])
    return any(part["kind"] == "profile" for part in parts)


def audit_inputs(wildcards):
    """Named `<data set>/<kind of file>`, and `/<split>` after that where there is one a split."""
    files = {}
    for dataset, plan in audit_plan(wildcards).items():
        own = {**dataset_files(dataset), "homologues": HOMOLOGUES.format(dataset=dataset)}
        for split in plan["splits"]:
            names = {"dataset": dataset, "split": split}
            own[f"split/{split}"] = PROTOCOL.format(**names)
            own[f"scores/{split}"] = collect(METHOD_SCORES, method=plan["methods"], **names)
        files |= {f"{dataset}/{kind}": paths for kind, paths in own.items()}
    return files


def method_features(wildcards):
    parts = fixed_parts(evaluated_method(config, wildcards.method)["encoder"])
    return [f"results/features/{wildcards.dataset}/{part['name']}.npy" for part in parts]
