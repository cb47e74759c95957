"""How data sets are named for readers."""

_DATASETS = {
    "guo_yeast": "Yeast (Guo)",
    "martin_hpylori": "H. pylori (Martin)",
    "zaki_ex4": "Yeast (Chen and Liu)",
    "zaki_ex2": "Yeast (Pitre), 200 pairs",
    "zaki_ex3": "Yeast (Pitre), 100 + 100 pairs",
    "guo_yeast_pipr": "Yeast (as used by PIPR)",
    "bernett_human": "Human (Bernett)",
    "bernett_short": "Human (Bernett), short proteins",
    "sip_yeast": "Yeast self-interactions",
    "sip_yeast_clean": "Yeast self-interactions, one strain",
    "sip_human_original": "Human self-interactions",
    "sip_human_rebuilt": "Human self-interactions, rebuilt negatives",
}


def is_simulated(name: object) -> bool:
    return str(name).startswith("simulated")


def dataset_label(name: object) -> str:
    return "SIMULATED data" if is_simulated(name) else _DATASETS.get(str(name), str(name))
