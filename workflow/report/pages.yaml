# Pages by their folder under results/. A page shows the files of `captions` in order; on simulated
# data, those of `example`. A caption is "Heading: text". `linked` tables are not shown.
papers/mcd:
  title: MCD + mRMR + SVM
  example: [table1.tsv, roc.png, ifs.png, choices.tsv, datasets.tsv]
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

papers/mcd/full_sweep:
  title: The full IFS sweep
  captions:
    comparison.tsv: >-
      Full against default sweep: Means over the folds. `mcd-svm-full` tries every feature count.
      `inner_mcc` is measured inside the training fold; the metrics after it are held out.
    ifs.png: >-
      IFS curves: Both sweeps, inside each training fold.

papers/ppips:
  title: PPI-PS
  example: [table7.tsv, table8.tsv, figure2.png, table2.tsv, table3.tsv]
  captions:
    table1.tsv: >-
      Table 1: Experiment 1's pairs. A score above 0 calls an interaction. `ppi-ps` uses log raw
      scores and the median rule for γ; `ppi-ps-literal` uses E-values and γ = 0.001.
    experiment1.tsv: >-
      Experiment 1: The four test pairs.
    figure1.png: >-
      Figure 1: Experiment 1's test proteins against its windows.
    table2.tsv: >-
      Table 2: Protein lengths, each protein counted once in its group.
    table3.tsv: >-
      Table 3: Test proteins against the other training proteins: raw score with gaps 11/1, and
      identity of the best local alignment.
    table4.tsv: >-
      Table 4: Protein lengths in experiment 2.
    table5.tsv: >-
      Table 5: Each protein of experiment 2 against all the others.
    table6.tsv: >-
      Table 6: Experiment 2, leaving out one pair at a time. As in the paper, the windows hold all
      proteins; `ppi-ps-held-out` cuts them anew without the two proteins of the pair left out.
    table7.tsv: >-
      Table 7: Training and test pairs fixed, by window size. Windows hold the training proteins.
    table8.tsv: >-
      Table 8: Means over the window sizes of Table 7. `ppi-ps-swapped` reverses each test pair.
    table9.tsv: >-
      Table 9: Protein lengths in experiment 4.
    table10.tsv: >-
      Table 10: A seeded sample of experiment 4's test proteins against all other training proteins.
    table11.tsv: >-
      Table 11: Experiment 4, by window size.
    table12.tsv: >-
      Table 12: Means over the window sizes of Table 11, in both orders.
    figure2.png: >-
      Figure 2: Methods compared at one window size.
    datasets.tsv: >-
      Data: The four sets, as published.

papers/rpfirf:
  title: RP-FIRF
  example: [table5.tsv, figure2.png, profiles.tsv, datasets.tsv]
  captions:
    table1.tsv: >-
      Table 1: Human. `sip_human_rebuilt` has the original positives and rebuilt negatives.
    table2.tsv: >-
      Table 2: Yeast, on the original set: mean ± SD over random folds. The table's file also has each
      fold. `majority` calls every protein negative.
    table3.tsv: >-
      Table 3: The ensemble beside the paper's SVM.
    table4.tsv: >-
      Table 4: The same for human.
    table5.tsv: >-
      Table 5: All methods. The `weighted-svm` methods weight the classes equally and choose
      C and γ inside each training fold.
    table6.tsv: >-
      Table 6: Human, all methods.
    figure1.png: >-
      Figure 1: ROC curves for human, averaged over the folds.
    figure2.png: >-
      Figure 2: ROC curves, averaged over the folds.
    sensitivity.tsv: >-
      Sensitivity: The choices that the paper leaves open, changed one at a time, and controls with
      shuffled labels.
    distinct_sequences.tsv: >-
      Distinct sequences: Folds that keep equal sequences together. In the random folds above, a
      test protein can have a copy in training.
    exact_profiles.tsv: >-
      Exact profiles: A seeded sample of proteins, scored while held out from their prefiltered and
      from their exact profiles, by the same models.
    deliberate_leaks.tsv: >-
      DELIBERATE LEAKS: These figures are not results. Each row lets the test labels reach the
      model, on purpose.
    recipe.tsv: >-
      Rebuilt negatives: The recipe's verdicts on the human proteome. Of its positives only the
      original ones are used. `unannotated` counts proteins that the UniProt export lacks.
    profiles.tsv: >-
      Profiles: `no_hit` counts the proteins that got BLOSUM62 rows.
    datasets.tsv: >-
      Data: Equal sequences count as duplicates, and stay in the data.

audit:
  title: Audit of the papers' methods
  example: [findings.md, drop.png, auroc.tsv, splits.tsv, checks.tsv, summary.tsv, differences.tsv]
  linked: &linked [summary.tsv, differences.tsv]
  captions: &audit
    findings.md: >-
      Findings: Brackets hold 95% intervals from resampling proteins. AUROC is 0.5 by chance and 1 at
      best.
    drop.png: >-
      From seen to unseen proteins: In C1, C2 and C3, both, one or neither of a test pair's proteins
      occur in training. In `homology`, no test protein has a close homologue there. `given` is the
      split that came with the data. The grey line is chance.
    auroc.tsv: >-
      AUROC by split: Means over the folds. `-swapped` reverses each test pair, and is shown if that
      matters; `-shuffled` is the method on shuffled labels.
      `majority`, `column`, `degree`, `length` and `homologue` are
      controls.
    splits.tsv: >-
      Splits: `train` and `unused` are examples in one fold, and `test` in all. The shares of the test
      examples follow: positive, with a protein `seen` in training, and with one seen or `homologous`.
    checks.tsv: >-
      Checks: A flag is raised where `at_least`, the lower end of the value's interval, is above the
      limit.
    summary.tsv: >-
      All metrics: By data set, split and method, with their intervals.
    differences.tsv: >-
      Paired differences: Each `method` less each other one, on the same resamples.

leaderboard:
  title: Leaderboard
  linked: *linked
  captions: *audit

evaluate:
  title: Evaluation of your data
  linked: *linked
  captions: *audit

ablation:
  title: Variants of the recommended method
  linked: [drop.png, summary.tsv, differences.tsv]
  captions: *audit

ablation/short:
  title: Costly variants of the recommended method, on proteins of up to 400 residues
  linked: [drop.png, summary.tsv, differences.tsv]
  captions: *audit

models:
  title: The shipped models
  captions:
    models.tsv: >-
      Training: The held-out examples set each model's calibration. Their proteins had no close
      homologue in the training of the model that scored them.
    trials.tsv: >-
      Trials: The same recipe, calibration included, trained without a quarter of every species'
      protein `families` (for single proteins, each quarter in turn) or without one species, and tested on what it lacked. Negative pairs are
      uniform. `calibration_error` is the expected one over 15 bins of equal width, at the test's
      `prevalence`. The `top` columns are the mean probability and the share of positives among the
      best 1% of the scores.

rebuilt:
  title: Yeast sets, rebuilt
  captions:
    comparison.tsv: >-
      Beside the originals: Proteins and examples are compared by sequence, in either order.
    account.tsv: >-
      Account: What became of everything that was read.
