from snakemake.utils import min_version

min_version("9.6")


include: "workflow/rules/common.smk"
include: "workflow/rules/datasets.smk"
include: "workflow/rules/experiments.smk"
include: "workflow/rules/mcd.smk"
include: "workflow/rules/ppips.smk"
include: "workflow/rules/profiles.smk"
include: "workflow/rules/rpfirf.smk"
include: "workflow/rules/evaluation.smk"
include: "workflow/rules/embeddings.smk"
include: "workflow/rules/predictor.smk"
include: "workflow/rules/pages.smk"


rule example:
    """Every stage on a simulated proteome, offline."""
    default_target: True
    input:
        collect("results/example/{page}/README.md", page=[*PAPERS, "audit"]),


rule predict:
    """Your own proteins, scored in pairs or with themselves."""
    input:
        "results/predict/scores.tsv",


rule screen:
    """Your own proteins' best partners."""
    input:
        "results/screen/scores.tsv",


rule papers:
    """All tables and figures of the papers, on their real data."""
    input:
        collect("results/papers/{paper}/README.md", paper=PAPERS),


rule mcd:
    """MCD + mRMR + SVM (You et al. 2014)."""
    input:
        "results/papers/mcd/README.md",


rule ppips:
    """PPI-PS (Zaki et al. 2009)."""
    input:
        "results/papers/ppips/README.md",


rule rpfirf:
    """RP-FIRF (Chen et al. 2019)."""
    input:
        "results/papers/rpfirf/README.md",


rule full_sweep:
    """Every feature count on H. pylori, beside the default coarse-to-fine sweep."""
    input:
        "results/papers/mcd/full_sweep/README.md",


rule audit:
    """The papers' methods on the papers' data, from random splits to unseen proteins."""
    input:
        "results/audit/README.md",


rule leaderboard:
    """Every method on every labelled set that suits it."""
    input:
        "results/leaderboard/README.md",


rule evaluate:
    """The same for your own `datasets`."""
    input:
        "results/evaluate/README.md",


rule models:
    """The shipped models, trained anew and tried on held-out proteins and species."""
    input:
        "results/models/README.md",


rule ablation:
    """The recommended method beside its variants, on validation pairs."""
    input:
        "results/ablation/README.md",
        "results/ablation/short/README.md",


rule rebuilt:
    """Two yeast sets built anew from interaction databases, beside the originals."""
    input:
        "results/rebuilt/README.md",


rule report:
    """Whatever has been built, brought up to date for `--report report.html`."""
    input:
        built_pages,


track_library()


onstart:
    drop_stale_kernels()


onsuccess:
    print(closing_message())
