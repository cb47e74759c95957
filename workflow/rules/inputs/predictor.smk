import math

from ppilab.settings import RESIDUES_A_JOB, encoder_settings, trained_method

WEIGHTS = "results/embeddings/{weights}.json"
EMBEDDING_PARTS = range(1, config["embeddings"]["jobs"] + 1)
SHIPPED = config["shipped"]
STORES = {
    "embedding_store": config["embeddings"]["store"],
    "profile_store": PROFILES["store"],
}


def weights_of(encoder):
    return config["embedding_encoders"][encoder]["weights"]


def local_weights(wildcards):
    folder = Path(config["embeddings"]["weights"][wildcards.weights]["model"])
    return folder / "model.safetensors" if folder.is_dir() else []


def request_files(wildcards):
    request = config[wildcards.task]
    if not request["fasta"]:
        sys.exit(f"ppilab: name your proteins: --config '{wildcards.task}={{fasta: my.fasta}}'")
    files = {key: path for key, path in request.items() if isinstance(path, str)}
    users_files(files.values())
    shipped = [] if request["model"] else sorted(ROOT.glob("resources/models/*.npz"))
    return {**files, "shipped": shipped}


def own_parts(wildcards):
    """A file has about a byte a residue."""
    files = filter(None, map(config[wildcards.task].get, ["fasta", "against"]))
    size = sum(os.path.getsize(path) if os.path.isfile(path) else math.inf for path in files)
    return math.ceil(min(size / RESIDUES_A_JOB, len(EMBEDDING_PARTS))) or 1


def shard_request(wildcards):
    """One job is enough to find the faults of the known interactions, which may be many."""
    unread = {} if wildcards.part == "1" else {"known": None, "known_fasta": None}
    return config[wildcards.task] | unread


def own_sources(_):
    database = None if DATABASE_IS_URL else PROFILES["database"]
    pssms = {"pssms": PROFILES["own_pssms"], "allow_missing": PROFILES["allow_missing_pssms"]}
    return {**STORES, "database": database, **pssms, "esm": config["embeddings"]["folder"]}


def pooled_sets(wildcards):
    return {
        species: [dataset_files(real_name(name)) for name in names]
        for species, names in SHIPPED[wildcards.kind].items()
        if names
    }


def shipped_method(wildcards):
    return trained_method(config, "default", wildcards.kind)


def shipped_inputs(wildcards):
    dataset, encoder = f"pooled_{wildcards.kind}", config["methods"]["default"]["encoder"]
    if encoder not in list(config["embedding_encoders"]):
        sys.exit("ppilab: for the target models, methods.default.encoder must be one of ESM-2's.")
    return {
        **dataset_files(dataset),
        "homologues": HOMOLOGUES.format(dataset=dataset),
        "features": [f"results/features/{dataset}/{encoder}.npy"],
        "weights": WEIGHTS.format(weights=weights_of(encoder)),
    }


def shipped_trials(_):
    return [
        f"results/models/trials/{kind}/{left_out}.tsv"
        for kind in ("pairs", "proteins")
        for left_out in ("families", *(name for name, sets in SHIPPED[kind].items() if sets))
    ]
