# Each page shows these files in this order. A caption is "Heading: text".
mcd:
  title: MCD + mRMR + SVM
  not_in_example: [table2.tsv]
  captions:
    table1.tsv: >-
      Table 1: Mean ± SD over random folds; the table's file also has each fold. `mcd-svm` is the
      paper's model, `mcd-svm-swapped` is that model with the two proteins of each test pair swapped,
      and `mcd-svm-symmetric` ignores their order. `ac` is auto covariance and `ld` local descriptors.
    table2.tsv: >-
      Table 2: The same on the second data set.
    roc.png: >-
      ROC curves: Averaged over the folds.
    ifs.png: >-
      IFS curves: MCC against the number of features, inside each training fold.
    choices.tsv: >-
      Choices: What each training fold chose. `gamma` is in units of 1 / the length of a pair's
      vector. The symmetric model counts features of one protein.
    datasets.tsv: >-
      Data: Duplicates and conflicts count (A, B) and (B, A) as one pair, and equal sequences as one
      protein. All of them stay in the data.
    table3.tsv: >-
      Table 3: The seven groups of amino acids.
    figure1.png: >-
      Figure 1: The regions of a sequence cut into four segments.
    figure2.png: >-
      Figure 2: Composition (C), transitions and distribution (D) in the paper's worked example.

mcd/full_sweep:
  title: The full IFS sweep
  captions:
    comparison.tsv: >-
      Full against default sweep: Means over the folds. `mcd-svm-full` tries every feature count.
      `inner_mcc` is measured inside the training fold; the metrics after it are held out.
    ifs.png: >-
      IFS curves: Both sweeps, inside each training fold.
