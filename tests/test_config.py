from pathlib import Path

import pytest
import yaml
from snakemake.utils import update_config

from ppilab.config import check_config

ROOT = Path(__file__).parents[1]


def checked(changes):
    config = yaml.safe_load((ROOT / "config/config.yaml").read_text())
    update_config(config, yaml.safe_load(changes))
    check_config(config)
    return config


def test_numbers_that_arrive_as_text():
    config = checked(
        """
        mirror: "2024"
        profiles: {search: {evalue: 1e-5}, own_pssms: "null"}
        models: {svm: {C: ["2", "0.5"]}}
        ppips: {variants: {ppi-ps: {gamma: "0.1", symmetric: "True"}}}
        methods: {rp-firf: {settings: {d: "3"}}}
        """
    )
    assert config["mirror"] == "2024"
    assert config["profiles"]["search"]["evalue"] == 1e-5
    assert config["profiles"]["own_pssms"] is None
    assert config["models"]["svm"]["C"] == [2, 0.5]
    assert config["ppips"]["variants"]["ppi-ps"]["gamma"] == 0.1
    assert config["ppips"]["variants"]["ppi-ps"]["symmetric"] is True
    assert config["methods"]["rp-firf"]["settings"] == {"d": 3}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ("encoders: {mcd: {segments: four}}", "encoders.mcd.segments: 'four' is not of type"),
        (
            "methods: {new: {encoder: mdc, model: svm}}",
            "mdc is an unknown encoder; did you mean mcd",
        ),
        ("methods: {rp-firf: {settings: {depth: 3}}}", "depth is an unknown key"),
        ("methods: {mcd-svm: {encoder: [mcd, ac]}}", "a paper's table needs one encoder"),
        ("mcd: {table1: {competitors: [acsvm]}}", "did you mean ac-svm"),
        ("mcd: {table2: {competitors: [rp-firf]}}", "unknown competitor for pairs"),
        ("profiles: {database: 'ftp://127.0.0.1/db'}", "profiles.database"),
        ("rpfirf: {others: [mine]}", "mine is an unknown method"),
        ("ppips: {experiments: {zaki_ex1: {variants: [ppi-ps, x]}}}", "x is an unknown variant"),
    ],
)
def test_errors_name_the_key(changes, cause):
    with pytest.raises(SystemExit, match=cause):
        checked(changes)
