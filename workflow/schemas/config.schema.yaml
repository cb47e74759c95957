$schema: https://json-schema.org/draft/2020-12/schema
description: ppilab's configuration. The defaults are in config/config.yaml.
type: object
additionalProperties: false

$defs:
  count: {type: integer, minimum: 1}
  folds: {type: integer, minimum: 2}
  positive: {type: number, exclusiveMinimum: 0}
  positives: {type: array, minItems: 1, uniqueItems: true, items: {$ref: "#/$defs/positive"}}
  counts: {type: array, minItems: 1, uniqueItems: true, items: {$ref: "#/$defs/count"}}
  ifs:
    description: Incremental feature selection.
    type: object
    additionalProperties: false
    properties:
      sweep: {enum: [coarse, full]}
      coarse_counts: {$ref: "#/$defs/count"}
      refinements: {type: integer, minimum: 0}
  mcd_table:
    type: object
    additionalProperties: false
    properties:
      dataset: {enum: [guo_yeast, martin_hpylori]}
      folds: {$ref: "#/$defs/folds"}
      competitors: {$ref: "#/$defs/names"}
  name: {type: string, pattern: "^[A-Za-z0-9_-]+$"}
  names: {type: array, uniqueItems: true, items: {$ref: "#/$defs/name"}}
  svm_grid:
    description: The grid that each training fold searches.
    type: object
    additionalProperties: false
    properties:
      C: {$ref: "#/$defs/positives"}
      gamma: {$ref: "#/$defs/positives"}
      inner_folds: {$ref: "#/$defs/folds"}
  fraction: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
  transform: {enum: [raw, log-raw, bits, evalue, log-evalue]}
  splits: {type: array, uniqueItems: true, items: {enum: [random, park, homology, given, validation]}}
  audit:
    description: The splits of each data set, and the methods for pairs and for single proteins.
    type: object
    additionalProperties: false
    properties:
      datasets: {type: object, additionalProperties: {$ref: "#/$defs/splits"}}
      pairs: {$ref: "#/$defs/names"}
      proteins: {$ref: "#/$defs/names"}
  path: {type: string, minLength: 1}
  file: {type: [string, "null"], minLength: 1, not: {const: "null"}}
  prevalence: {type: [number, "null"], exclusiveMinimum: 0, exclusiveMaximum: 1}
  species:
    type: object
    propertyNames: {$ref: "#/$defs/name", not: {const: families}}
    additionalProperties: {$ref: "#/$defs/names"}
  recipes:
    type: object
    propertyNames: {pattern: "^[A-Za-z0-9_]+$", type: string}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [fasta]
      properties:
        fasta: {$ref: "#/$defs/path"}
        pairs: {$ref: "#/$defs/path"}
        labels: {$ref: "#/$defs/path"}
        annotations: {$ref: "#/$defs/path"}
        self_interaction: {type: boolean}
        species: {$ref: "#/$defs/counts"}
        interaction_type: {enum: [physical, direct, functional]}
        methods: {type: array, items: {type: string}}
        throughput: {enum: [any, low, high]}
        min_publications: {$ref: "#/$defs/count"}
        min_score: {type: number}
        min_length: {$ref: "#/$defs/count"}
        max_length: {$ref: "#/$defs/count"}
        max_identity: {$ref: "#/$defs/fraction"}
        negatives: {enum: [degree, uniform, location]}
        ratio: {$ref: "#/$defs/positive"}
        seed: {type: integer, minimum: 0}
  aligner: {enum: [builtin, ssearch]}
  windows: {type: array, minItems: 1, uniqueItems: true, items: {type: integer, minimum: 2}}
  ppips_experiment:
    type: object
    additionalProperties: false
    properties:
      aligner: {$ref: "#/$defs/aligner"}
      windows: {$ref: "#/$defs/windows"}
      stride: {type: [integer, "null"], minimum: 1}
      jobs: {$ref: "#/$defs/count"}
      variants: {type: array, uniqueItems: true, items: {type: string}, contains: {const: ppi-ps}}
      identity_sample: {type: integer, minimum: 2}

properties:
  mirror:
    description: A folder that stands in for the downloads.
    type: [string, "null"]
    not: {const: "null"}
  programs:
    description: Where BLAST+, FASTA and MMseqs2 come from under `--sdm conda`.
    enum: [bioconda, path]
  seed:
    description: Seeds the simulated data, the folds and every other random choice.
    type: integer
    minimum: 0
    maximum: 4294967295
  example:
    description: The size of the simulated example.
    type: object
    additionalProperties: false
    properties:
      proteins: {type: integer, minimum: 20, maximum: 5000}
      pairs: {type: integer, minimum: 40}
      candidates: {$ref: "#/$defs/count"}
      folds: {$ref: "#/$defs/folds"}
      identity: {$ref: "#/$defs/fraction"}
  predict:
    description: Your own proteins, scored in the listed pairs or, without those, with themselves.
    type: object
    additionalProperties: false
    properties:
      fasta: {$ref: "#/$defs/file"}
      pairs: {$ref: "#/$defs/file"}
      model: {$ref: "#/$defs/file"}
      prevalence: {$ref: "#/$defs/prevalence"}
      known: {$ref: "#/$defs/file"}
      known_fasta: {$ref: "#/$defs/file"}
  screen:
    description: Your own proteins' best partners.
    type: object
    additionalProperties: false
    properties:
      fasta: {$ref: "#/$defs/file"}
      against: {$ref: "#/$defs/file"}
      top: {$ref: "#/$defs/count"}
      model: {$ref: "#/$defs/file"}
      prevalence: {$ref: "#/$defs/prevalence"}
      known: {$ref: "#/$defs/file"}
      known_fasta: {$ref: "#/$defs/file"}
  datasets:
    description: Your own data sets, by name. docs/datasets.md explains the keys.
    $ref: "#/$defs/recipes"
  rebuilt:
    description: The two yeast sets that are built anew from databases.
    $ref: "#/$defs/recipes"
  windows:
    description: The encoder of PPI-PS, outside its paper's experiments.
    type: object
    additionalProperties: false
    properties:
      size: {type: integer, minimum: 2}
      residues: {type: integer, minimum: 2}
      transform: {$ref: "#/$defs/transform"}
  encoders:
    description: Each encoder's settings.
    type: object
    additionalProperties: false
    properties:
      mcd:
        type: object
        additionalProperties: false
        properties:
          segments: {type: integer, minimum: 2, maximum: 12}
      ac:
        type: object
        additionalProperties: false
        properties:
          lags: {type: integer, minimum: 1, maximum: 1000}
      ld: {type: object, additionalProperties: false, properties: {}}
  profiles:
    description: PSI-BLAST profiles.
    type: object
    additionalProperties: false
    properties:
      database: {type: string, pattern: "^(https?://|(?!\\w+://).)"}
      search:
        type: object
        additionalProperties: false
        properties:
          mode: {enum: [prefiltered, exact]}
          iterations: {type: integer, minimum: 2}
          evalue: {$ref: "#/$defs/positive"}
          candidates: {$ref: "#/$defs/count"}
      store: {type: string, minLength: 1}
      own_pssms: {type: [string, "null"], not: {const: "null"}}
      allow_missing_pssms: {type: boolean}
      jobs: {$ref: "#/$defs/count"}
  profile_encoders:
    description: Encoders of profiles, by name.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [kind]
      properties:
        kind: {enum: [firf, statistics]}
        taps: {type: integer, minimum: 1, maximum: 400}
        cutoff: {$ref: "#/$defs/fraction"}
        window: {enum: [hamming, hann, blackman, bartlett, boxcar]}
        per_residue: {type: boolean}
      if: {properties: {kind: {const: statistics}}}
      then: {maxProperties: 1}
  embeddings:
    description: ESM-2.
    type: object
    additionalProperties: false
    properties:
      store: {$ref: "#/$defs/path"}
      folder: {$ref: "#/$defs/file"}
      jobs: {$ref: "#/$defs/count"}
      weights:
        type: object
        propertyNames: {$ref: "#/$defs/name"}
        additionalProperties:
          type: object
          additionalProperties: false
          required: [model, revision]
          properties:
            model: {$ref: "#/$defs/path"}
            revision: {type: [string, "null"]}
  embedding_encoders:
    description: Encoders of embeddings, by name.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [weights, depths, poolings]
      properties:
        weights: {$ref: "#/$defs/name"}
        depths: {type: array, minItems: 1, uniqueItems: true, items: {type: integer, minimum: 1, maximum: 6}}
        poolings: {type: array, minItems: 1, uniqueItems: true, items: {enum: [mean, max]}}
  models:
    description: Each model's settings.
    type: object
    additionalProperties: false
    properties:
      recommended:
        type: object
        additionalProperties: false
        properties:
          components: {$ref: "#/$defs/count"}
          whitening: {type: number, minimum: 0, maximum: 1}
          landmarks: {$ref: "#/$defs/count"}
          sharpness: {$ref: "#/$defs/positive"}
          penalty: {$ref: "#/$defs/positive"}
          terms: {$ref: "#/$defs/names", minItems: 1}
      svm: {$ref: "#/$defs/svm_grid"}
      weighted_svm: {$ref: "#/$defs/svm_grid"}
      median_svm:
        type: object
        additionalProperties: false
        properties:
          C: {$ref: "#/$defs/positive"}
      knn:
        type: object
        additionalProperties: false
        properties:
          k: {$ref: "#/$defs/counts"}
      pca_ensemble:
        type: object
        additionalProperties: false
        properties:
          components: {$ref: "#/$defs/count"}
          d: {$ref: "#/$defs/count"}
          B1: {$ref: "#/$defs/count"}
          B2: {$ref: "#/$defs/count"}
          k: {$ref: "#/$defs/counts"}
          projection: {enum: [haar, gaussian, sign]}
      pca_svm:
        type: object
        additionalProperties: false
        properties:
          components: {$ref: "#/$defs/count"}
          C: {$ref: "#/$defs/positive"}
          gamma: {$ref: "#/$defs/positive"}
      majority: {type: object, additionalProperties: false, properties: {}}
  mrmr:
    description: The ranking of features.
    type: object
    additionalProperties: false
    properties:
      criterion: {enum: [MID, MIQ]}
      threshold: {type: number, minimum: 0}
      engine: {enum: [builtin, pymrmr]}
      n_features: {$ref: "#/$defs/count"}
  ifs: {$ref: "#/$defs/ifs"}
  full_sweep_jobs:
    description: How many jobs share one fold's full sweep.
    $ref: "#/$defs/count"
  methods:
    description: Methods by name, each an encoder and a model.
    type: object
    propertyNames: {$ref: "#/$defs/name"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [encoder, model]
      properties:
        encoder: {anyOf: [{$ref: "#/$defs/name"}, {$ref: "#/$defs/names", minItems: 2}]}
        model: {enum: [recommended, svm, weighted_svm, median_svm, knn, pca_ensemble, pca_svm, majority]}
        settings: {type: object}
        shuffled: {type: boolean}
        ifs: {$ref: "#/$defs/ifs"}
      dependentSchemas:
        ifs: {properties: {model: {const: svm}, shuffled: {const: false}}}
  mcd:
    description: The experiments of the MCD paper.
    type: object
    additionalProperties: false
    properties:
      table1: {$ref: "#/$defs/mcd_table"}
      table2: {$ref: "#/$defs/mcd_table"}
  ppips:
    description: The experiments of the PPI-PS paper.
    type: object
    additionalProperties: false
    properties:
      scoring:
        type: object
        additionalProperties: false
        properties:
          matrix: {enum: [BLOSUM45, BLOSUM50, BLOSUM62, BLOSUM80, BLOSUM90, PAM30, PAM70, PAM250]}
          gap_open: {type: integer, minimum: 0}
          gap_extend: {$ref: "#/$defs/count"}
      variants:
        type: object
        additionalProperties:
          type: object
          additionalProperties: false
          required: [transform, gamma, C, symmetric]
          properties:
            transform: {$ref: "#/$defs/transform"}
            gamma: {anyOf: [{const: median}, {$ref: "#/$defs/positive"}]}
            C: {$ref: "#/$defs/positive"}
            symmetric: {type: boolean}
      experiments:
        type: object
        additionalProperties: false
        properties:
          zaki_ex1: {$ref: "#/$defs/ppips_experiment"}
          zaki_ex2: {$ref: "#/$defs/ppips_experiment"}
          zaki_ex3: {$ref: "#/$defs/ppips_experiment"}
          zaki_ex4: {$ref: "#/$defs/ppips_experiment"}
          simulated: {$ref: "#/$defs/ppips_experiment"}
      held_out:
        type: object
        additionalProperties: false
        properties:
          aligner: {$ref: "#/$defs/aligner"}
          windows: {$ref: "#/$defs/windows"}
          jobs: {type: integer, minimum: 1, maximum: 200}
  rpfirf:
    description: The experiments of the RP-FIRF paper.
    type: object
    additionalProperties: false
    properties:
      human: {type: boolean}
      human_negatives: {enum: [rebuilt, original]}
      folds: {$ref: "#/$defs/folds"}
      others: {$ref: "#/$defs/names"}
      sensitivity: {$ref: "#/$defs/names"}
      exact_sample: {type: integer, minimum: 30}
  evaluation:
    description: What `audit`, `leaderboard` and `evaluate` share.
    type: object
    additionalProperties: false
    properties:
      folds: {$ref: "#/$defs/folds"}
      identity: {$ref: "#/$defs/fraction"}
      resamples: {type: integer, minimum: 100, maximum: 100000}
      tuning:
        type: object
        additionalProperties: false
        properties:
          tuning_examples: {type: [integer, "null"], minimum: 200}
          inner_folds: {$ref: "#/$defs/folds"}
  evaluate:
    description: The splits and methods for your own data sets.
    type: object
    additionalProperties: false
    properties:
      splits: {$ref: "#/$defs/splits", minItems: 1}
      pairs: {$ref: "#/$defs/names", minItems: 1}
      proteins: {$ref: "#/$defs/names", minItems: 1}
  audit: {$ref: "#/$defs/audit"}
  leaderboard: {$ref: "#/$defs/audit"}
  ablation: {$ref: "#/$defs/audit"}
  ablation_short: {$ref: "#/$defs/audit"}
  shipped:
    description: What the target `models` trains on.
    type: object
    additionalProperties: false
    properties:
      pairs: {$ref: "#/$defs/species"}
      proteins: {$ref: "#/$defs/species"}
      ratio: {$ref: "#/$defs/positive"}
      folds: {$ref: "#/$defs/folds"}
