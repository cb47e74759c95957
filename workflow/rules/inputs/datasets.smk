import re

from ppilab.packaged import manifest, published_datasets

MANIFEST = manifest()
CATALOGUE = published_datasets()
RECIPES = {**config["rebuilt"], **config["datasets"]}
ORIGINALS = {"dip_yeast_rebuilt": "guo_yeast", "sip_yeast_rebuilt": "sip_yeast"}


def recipe_files(wildcards):
    recipe = RECIPES[wildcards.dataset]
    keys = "fasta", "pairs", "labels", "annotations"
    return users_files([recipe[key] for key in keys if recipe.get(key)])


def recipe_checksums(wildcards):
    files = recipe_files(wildcards)
    names = (name for name in MANIFEST if f"results/downloads/{name}" in files)
    return {name: MANIFEST[name]["checksum"] for name in names}
