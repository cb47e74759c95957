channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - beautifulsoup4=4.15.0
  - biopython=1.89
  - joblib=1.6.0
  - lazy-loader=0.6
  - matplotlib-base=3.11.2
  - numba=0.68.1
  - numpy=2.4.6
  - openpyxl=3.1.5
  - pandas=3.1.2
  - pooch=1.9.0
  - scikit-learn=1.9.1
  - scipy=1.17.1
  - threadpoolctl=3.8.0
  - tqdm=4.70.2
  - xopen=2.1.0
