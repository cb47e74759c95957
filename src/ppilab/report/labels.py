"""How data sets are named for readers."""

_DATASETS = {
    "guo_yeast": "Yeast (Guo)",
    "martin_hpylori": "H. pylori (Martin)",
}


def dataset_label(name: object) -> str:
    return (
        "SIMULATED data"
        if str(name).startswith("simulated")
        else _DATASETS.get(str(name), str(name))
    )
