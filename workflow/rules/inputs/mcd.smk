MCD_TABLES = {
    "papers": {"1": config["mcd"]["table1"], "2": config["mcd"]["table2"]},
    "example": {
        "1": {
            **config["mcd"]["table1"],
            "dataset": "simulated",
            "folds": config["example"]["folds"],
        }
    },
}


def mcd_files(name, competitors=True):
    """A file of each experiment behind the table in the wildcards, or else behind all tables."""

    def files(wildcards):
        tables = MCD_TABLES[wildcards.study]
        for number in wildcards.get("number") or tables:
            table = tables[number]
            yield experiment_file(table, "mcd-svm", name)
            yield experiment_file(table, "mcd-svm", name, "symmetric")
            for method in table["competitors"] if competitors else []:
                yield experiment_file(table, method, name)

    return lambda wildcards: list(files(wildcards))


def sweep_files(name):
    table = config["mcd"]["table2"]
    return [experiment_file(table, method, name) for method in ("mcd-svm-full", "mcd-svm")]
