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
      competitors: {type: array, uniqueItems: true, items: {type: string}}

properties:
  mirror:
    description: A folder that stands in for the downloads.
    type: [string, "null"]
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
      folds: {$ref: "#/$defs/folds"}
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
  svm:
    description: The grid that each training fold searches.
    type: object
    additionalProperties: false
    properties:
      C: {$ref: "#/$defs/positives"}
      gamma: {$ref: "#/$defs/positives"}
      inner_folds: {$ref: "#/$defs/folds"}
  knn:
    description: The numbers of neighbours that each training fold tries.
    type: object
    additionalProperties: false
    properties:
      k: {$ref: "#/$defs/counts"}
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
    propertyNames: {pattern: "^[A-Za-z0-9_-]+$"}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [encoder, model]
      properties:
        encoder: {enum: [mcd, ac, ld]}
        model: {enum: [svm, knn]}
        ifs: {$ref: "#/$defs/ifs"}
      dependentSchemas:
        ifs: {properties: {model: {const: svm}}}
  mcd:
    description: The experiments of the MCD paper.
    type: object
    additionalProperties: false
    properties:
      table1: {$ref: "#/$defs/mcd_table"}
      table2: {$ref: "#/$defs/mcd_table"}
