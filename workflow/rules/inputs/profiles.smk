from urllib.parse import urlparse

from ppilab.io.database_files import source_files

PROFILES = config["profiles"]
DATABASE_IS_URL = urlparse(PROFILES["database"]).scheme in ("http", "https")
DATABASE_NAME = Path(urlparse(PROFILES["database"]).path).name
DATABASE_DOWNLOAD = f"profile_database/{DATABASE_NAME}"
DIGESTS = "results/profiles/{dataset}/digests.npy"
EXACT_SAMPLE = {"size": config["rpfirf"]["exact_sample"], "seed": config["seed"]}


def database_source(wildcards):
    if wildcards.database == "simulated":
        return "results/datasets/simulated_sip/homologues.fasta"
    return f"results/downloads/{DATABASE_DOWNLOAD}" if DATABASE_IS_URL else PROFILES["database"]


def database_files(wildcards):
    source = database_source(wildcards)
    if wildcards.database == "simulated" or DATABASE_IS_URL:
        return source
    with exit_on_error():
        return source_files(source)


def database_of(wildcards):
    name = "simulated" if wildcards.dataset == "simulated_sip" else "reference"
    return f"results/databases/{name}"


def search_jobs(dataset, which):
    parts = 2 if dataset == "simulated_sip" else PROFILES["jobs"]
    parts = min(parts, EXACT_SAMPLE["size"]) if which == "exact_sample" else parts
    return [f"results/profiles/{dataset}/{which}/{part}of{parts}" for part in range(1, parts + 1)]


def searches(wildcards):
    """The jobs whose profiles make up a data set's, or the one that reads the user's own."""
    if PROFILES["own_pssms"] and wildcards.dataset != "simulated_sip":
        return [f"results/profiles/{wildcards.dataset}/own"]
    return search_jobs(wildcards.dataset, "all")


def search_settings(wildcards):
    if wildcards.which == "exact_sample":
        return {key: PROFILES["search"][key] for key in ("iterations", "evalue")} | {
            "mode": "exact"
        }
    if wildcards.dataset == "simulated_sip":
        return PROFILES["search"] | {"candidates": config["example"]["candidates"]}
    return PROFILES["search"]


def search_minutes(wildcards):
    """For each million residues of the data set: about three times what Swiss-Prot takes."""
    return (1200 if search_settings(wildcards)["mode"] == "exact" else 80) / int(wildcards.parts)
