# config/README.md explains every key.

mirror: null
programs: bioconda
seed: 0

example: {proteins: 200, pairs: 800, folds: 3, candidates: 20, identity: 0.8}

predict: {fasta: null, pairs: null, model: null, prevalence: null, known: null, known_fasta: null}
screen:
  {fasta: null, against: null, top: 10, model: null, prevalence: null, known: null, known_fasta: null}

datasets: {}

rebuilt:
  dip_yeast_rebuilt:
    fasta: &yeast results/downloads/yeast_proteome/yeast_swissprot.tab
    pairs: results/downloads/dip_yeast/Scere20170205CR.txt
    annotations: &annotations results/downloads/uniprot_annotations/yeast.xlsx
    species: [4932]
    min_length: 50
    max_identity: 0.4
    negatives: location
  sip_yeast_rebuilt:
    fasta: *yeast
    pairs: results/downloads/hint_yeast/SaccharomycesCerevisiaeS288C_binary_hq.txt
    annotations: *annotations
    self_interaction: true

encoders:
  mcd: {segments: 4}
  ac: {lags: 30}
  ld: {}

windows: {size: 1000, residues: 250000, transform: log-raw}

profiles:
  database: https://ftp.uniprot.org/pub/databases/uniprot/current_release/knowledgebase/complete/uniprot_sprot.fasta.gz
  search: {mode: prefiltered, iterations: 3, evalue: 0.001, candidates: 300}
  store: results/profile_store
  own_pssms: null
  allow_missing_pssms: false
  jobs: 16

profile_encoders:
  firf: &firf {kind: firf, taps: 11, cutoff: 0.5, window: hamming, per_residue: false}
  firf-unfiltered: {<<: *firf, taps: 1}
  firf-narrow: {<<: *firf, taps: 41, cutoff: 0.1}
  firf-per-residue: {<<: *firf, per_residue: true}
  pssm-statistics: {kind: statistics}

embeddings:
  store: results/embedding_store
  folder: null
  jobs: 8
  weights:
    8M: {model: facebook/esm2_t6_8M_UR50D, revision: c731040fcd8d73dceaa04b0a8e6329b345b0f5df}
    35M: {model: facebook/esm2_t12_35M_UR50D, revision: 6fbf070e65b0b7291e7bbcd451118c216cff79d8}
    150M: {model: facebook/esm2_t30_150M_UR50D, revision: a695f6045e2e32885fa60af20c13cb35398ce30c}

embedding_encoders:
  esm: &esm {weights: 35M, depths: [1, 2, 3, 4, 5, 6], poolings: [mean, max]}
  esm-8M: {<<: *esm, weights: 8M}
  esm-150M: {<<: *esm, weights: 150M}
  esm-mean: {<<: *esm, poolings: [mean]}
  esm-max: {<<: *esm, poolings: [max]}
  esm-middle: {<<: *esm, depths: [3]}
  esm-last: {<<: *esm, depths: [6]}

models:
  recommended: {components: 512, whitening: 0.25}
  svm: {C: [1, 4, 16], gamma: [0.5, 1, 2, 4], inner_folds: 5}
  weighted_svm: {C: [0.25, 1, 4], gamma: [0.5, 1, 2], inner_folds: 3}
  median_svm: {C: 3}
  knn: {k: [1, 3, 5, 9, 15]}
  pca_ensemble: {components: 300, d: 5, B1: 10, B2: 30, k: [1, 9, 17, 25], projection: haar}
  pca_svm: {components: 300, C: 0.6, gamma: 0.02}
  majority: {}

mrmr: {criterion: MID, threshold: 0.5, engine: builtin}

ifs: {sweep: coarse, coarse_counts: 10, refinements: 2}
full_sweep_jobs: 4

methods:
  default: {encoder: esm, model: recommended}
  default-8M: {encoder: esm-8M, model: recommended}
  default-150M: {encoder: esm-150M, model: recommended}
  default-mean: {encoder: esm-mean, model: recommended}
  default-max: {encoder: esm-max, model: recommended}
  default-middle: {encoder: esm-middle, model: recommended}
  default-last: {encoder: esm-last, model: recommended}
  default-cosine: {encoder: esm, model: recommended, settings: {terms: [similarity]}}
  default-twins: {encoder: esm, model: recommended, settings: {terms: [twins]}}
  default-no-twins:
    encoder: esm
    model: recommended
    settings:
      terms: [similarity, alike, direction, opposite, negatives, odds, recalled-network, recalled-odds]
  default-mcd: {encoder: mcd, model: recommended}
  default-with-8M: {encoder: [esm, esm-8M], model: recommended}
  default-with-mcd: {encoder: [esm, mcd], model: recommended}
  default-with-windows: {encoder: [esm, windows], model: recommended}
  default-with-profiles: {encoder: [esm, pssm-statistics], model: recommended}
  mcd-svm: {encoder: mcd, model: svm, ifs: {}}
  mcd-svm-full: {encoder: mcd, model: svm, ifs: {sweep: full}}
  ac-svm: {encoder: ac, model: svm}
  ld-svm: {encoder: ld, model: svm}
  ld-knn: {encoder: ld, model: knn}
  ppi-ps: {encoder: windows, model: median_svm}
  rp-firf: {encoder: firf, model: pca_ensemble}
  svm-firf: {encoder: firf, model: pca_svm}
  majority: {encoder: firf, model: majority}
  weighted-svm-firf: {encoder: firf-per-residue, model: weighted_svm}
  weighted-svm-pssm: {encoder: pssm-statistics, model: weighted_svm}
  weighted-svm-mcd: {encoder: mcd, model: weighted_svm}
  rp-firf-d2: {encoder: firf, model: pca_ensemble, settings: {d: 2}}
  rp-firf-d10: {encoder: firf, model: pca_ensemble, settings: {d: 10}}
  rp-firf-unfiltered: {encoder: firf-unfiltered, model: pca_ensemble}
  rp-firf-narrow: {encoder: firf-narrow, model: pca_ensemble}
  rp-firf-per-residue: {encoder: firf-per-residue, model: pca_ensemble}
  rp-firf-shuffled: {encoder: firf, model: pca_ensemble, shuffled: true}
  weighted-svm-pssm-shuffled: {encoder: pssm-statistics, model: weighted_svm, shuffled: true}

mcd:
  table1: {dataset: guo_yeast, folds: 5, competitors: [ac-svm, ld-svm, ld-knn]}
  table2: {dataset: martin_hpylori, folds: 10, competitors: []}

ppips:
  scoring: {matrix: BLOSUM62, gap_open: 13, gap_extend: 3}
  variants:
    ppi-ps: {transform: log-raw, gamma: median, C: 3, symmetric: false}
    ppi-ps-literal: {transform: evalue, gamma: 0.001, C: 3, symmetric: false}
    ppi-ps-symmetric: {transform: log-raw, gamma: median, C: 3, symmetric: true}
  experiments:
    zaki_ex1: &experiment
      aligner: ssearch
      windows: [1500]
      stride: null
      jobs: 1
      variants: [ppi-ps, ppi-ps-literal]
      identity_sample: 1000
    zaki_ex2:
      <<: *experiment
      windows: &all_sizes
        [20000, 19000, 18000, 17000, 16000, 15000, 14000, 13000, 12000, 11000, 10000,
         9000, 8000, 7000, 6000, 5000, 4000, 3000, 2000, 1000, 500]
    zaki_ex3:
      <<: *experiment
      windows: *all_sizes
      variants: &all_variants [ppi-ps, ppi-ps-literal, ppi-ps-symmetric]
    zaki_ex4:
      <<: *experiment
      aligner: builtin
      windows: [20000, 15000, 10000, 1000, 500]
      jobs: 4
      variants: *all_variants
      identity_sample: 100
    simulated:
      <<: *experiment
      windows: [1000]
      jobs: 2
      variants: *all_variants
      identity_sample: 20
  held_out: {aligner: builtin, windows: [5000], jobs: 4}

rpfirf:
  human: true
  human_negatives: rebuilt
  folds: 5
  others: [weighted-svm-firf, weighted-svm-pssm]
  sensitivity:
    [rp-firf-d2, rp-firf-d10, rp-firf-unfiltered, rp-firf-narrow, rp-firf-per-residue,
     rp-firf-shuffled, weighted-svm-pssm-shuffled]
  exact_sample: 100

evaluation:
  folds: 3
  identity: 0.4
  resamples: 1000
  tuning: {tuning_examples: 4000, inner_folds: 3}

evaluate:
  splits: [random, homology, given]
  pairs: [mcd-svm-symmetric]
  proteins: [weighted-svm-mcd]

audit:
  datasets:
    guo_yeast: [random, park, homology]
    martin_hpylori: [random, park, homology]
    zaki_ex4: [random, park, homology, given]
    sip_yeast: [random, homology]
    sip_human: [random, homology]
  pairs: [mcd-svm, mcd-svm-symmetric, ppi-ps]
  proteins: [rp-firf, svm-firf, weighted-svm-pssm]

leaderboard:
  datasets:
    bernett_human: [given]
    guo_yeast: [random, homology]
    guo_yeast_pipr: [random, homology]
    martin_hpylori: [random, homology]
    zaki_ex2: [random, homology]
    zaki_ex3: [random, homology, given]
    zaki_ex4: [random, homology, given]
    sip_yeast: [random, homology]
    sip_yeast_clean: [random, homology]
    sip_human: [random, homology]
  pairs: [default, mcd-svm, mcd-svm-symmetric, ac-svm, ld-svm, ld-knn, ppi-ps]
  proteins: [default, rp-firf, svm-firf, weighted-svm-firf, weighted-svm-pssm, weighted-svm-mcd]

ablation:
  datasets: {bernett_human: [validation]}
  pairs:
    [default, default-8M, default-mean, default-max, default-middle, default-last, default-cosine,
     default-twins, default-no-twins, default-mcd, default-with-8M, default-with-mcd, default-with-windows]
  proteins: []

ablation_short:
  datasets: {bernett_short: [validation]}
  pairs: [default, default-8M, default-150M, default-with-profiles]
  proteins: []

shipped:
  pairs:
    human: [bernett_human]
    yeast: [guo_yeast, dip_yeast_rebuilt]
    H_pylori: [martin_hpylori]
  proteins:
    human: [sip_human]
    yeast: [sip_yeast_clean]
  ratio: 5
  folds: 4
