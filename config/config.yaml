# config/README.md explains every key.

mirror: null
seed: 0

example: {proteins: 200, pairs: 800, folds: 3}

encoders:
  mcd: {segments: 4}
  ac: {lags: 30}
  ld: {}

svm:
  C: [1, 4, 16]
  gamma: [0.5, 1, 2, 4]
  inner_folds: 5

knn:
  k: [1, 3, 5, 9, 15]

mrmr: {criterion: MID, threshold: 0.5, engine: builtin}

ifs: {sweep: coarse, coarse_counts: 10, refinements: 2}
full_sweep_jobs: 4

methods:
  mcd-svm: {encoder: mcd, model: svm, ifs: {}}
  mcd-svm-full: {encoder: mcd, model: svm, ifs: {sweep: full}}
  ac-svm: {encoder: ac, model: svm}
  ld-svm: {encoder: ld, model: svm}
  ld-knn: {encoder: ld, model: knn}

mcd:
  table1: {dataset: guo_yeast, folds: 5, competitors: [ac-svm, ld-svm, ld-knn]}
  table2: {dataset: martin_hpylori, folds: 10, competitors: []}
