channels:
  - conda-forge
