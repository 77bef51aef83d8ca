# The map of Endcap. `endcap-stage NAME` runs stages/NAME.py.
stages:
  # DVC sees neither imported code nor the files that params.yaml names, so this hashes them for each stage.
  fingerprint:
    cmd: endcap-stage fingerprint
    always_changed: true
    outs:
      - data/fingerprints: {cache: false}

  ingest:
    cmd: endcap-stage ingest
    deps:
      - data/fingerprints/ingest
    params: [catalog]
    outs:
      - data/work/products.parquet
      - data/work/shop_channels.parquet
      - data/rejects.csv
      - data/metrics/feed_drift.json
    metrics: [data/metrics/ingest.json]

  ocr:
    cmd: endcap-stage ocr
    deps:
      - data/work/products.parquet
      - data/fingerprints/ocr
    params: [ocr, backbone, runtime]
    outs:
      - data/work/side_text.parquet
      - data/unreadable_images.csv
    metrics: [data/metrics/ocr.json]

  split:
    cmd: endcap-stage split
    deps:
      - data/work/products.parquet
      - data/fingerprints/split
    params: [split]
    outs:
      - data/work/splits.parquet

  train_brand:
    cmd: endcap-stage train_brand
    deps:
      - data/work/products.parquet
      - data/work/splits.parquet
      - data/state
      - data/fingerprints/train_brand
    params: [brand, split, backbone, runtime]
    outs:
      - data/models/brand
      - data/metrics/brand_breakdown.csv
      - data/work/brand_splits.parquet
    metrics: [data/metrics/brand.json]
    plots: [data/curves/brand.csv: {x: step, y: loss}]

  train_mpn:
    cmd: endcap-stage train_mpn
    deps:
      - data/work/products.parquet
      - data/work/splits.parquet
      - data/state
      - data/fingerprints/train_mpn
    params: [mpn, split, backbone, runtime]
    outs:
      - data/models/mpn
      - data/metrics/mpn_breakdown.csv
    metrics: [data/metrics/mpn.json]
    plots: [data/curves/mpn.csv: {x: step, y: loss}]

  enrich:
    cmd: endcap-stage enrich
    deps:
      - data/work/products.parquet
      - data/models/brand
      - data/models/mpn
      - data/fingerprints/enrich
    params: [enrich, runtime]
    outs:
      - data/work/catalog.parquet
      - data/enriched
    metrics: [data/metrics/enrich.json]

  pretrain:
    cmd: endcap-stage pretrain
    deps:
      - data/work/products.parquet
      - data/state
      - data/fingerprints/pretrain
    params: [pretrain, backbone, runtime]
    outs:
      - data/models/pretrain
    metrics: [data/metrics/pretrain.json]
    plots: [data/curves/pretrain.csv: {x: step, y: loss}]

  assign_kinds:
    cmd: endcap-stage assign_kinds
    deps:
      - data/work/catalog.parquet
      - data/work/side_text.parquet
      - data/work/splits.parquet
      - data/fingerprints/assign_kinds
    outs:
      - data/work/items.parquet

  match:
    cmd: endcap-stage match
    deps:
      - data/work/catalog.parquet
      - data/work/items.parquet
      - data/scenes
      - data/fingerprints/match
    params: [match, catalog.encoding, backbone, runtime]
    outs:
      - data/work/scenes.parquet
      - data/work/matches.parquet

  # Reads data/screening/ and emits only what is filled in, so a blank round changes nothing.
  decisions:
    cmd: endcap-stage decisions
    always_changed: true
    outs:
      - data/work/feedback.parquet

  pairs:
    cmd: endcap-stage pairs
    deps:
      - data/work/scenes.parquet
      - data/work/matches.parquet
      - data/work/shop_channels.parquet
      - data/work/feedback.parquet
      - data/work/items.parquet
      - data/fingerprints/pairs
    params: [pairs]
    outs:
      - data/work/pairs.parquet
    metrics: [data/metrics/pairs.json]

  find_phrases:
    cmd: endcap-stage find_phrases
    deps:
      - data/work/catalog.parquet
      - data/work/side_text.parquet
      - data/work/items.parquet
      - data/work/scenes.parquet
      - data/work/shop_channels.parquet
      - data/fingerprints/find_phrases
    params: [phrases, backbone, runtime]
    outs:
      - data/work/phrases.parquet
      - data/models/scene_names
      - data/curves/scene_names.csv
    metrics: [data/metrics/scene_names.json]

  train_miner:
    cmd: endcap-stage train_miner
    deps:
      - data/work/items.parquet
      - data/work/pairs.parquet
      - data/work/phrases.parquet
      - data/models/pretrain
      - data/state
      - data/fingerprints/train_miner
    params: [miner, runtime]
    outs:
      - data/models/miner
    metrics: [data/metrics/miner.json]
    plots: [data/curves/miner.csv: {x: step, y: loss}]

  mine:
    cmd: endcap-stage mine
    deps:
      - data/work/items.parquet
      - data/work/phrases.parquet
      - data/models/miner
      - data/metrics/miner.json
      - data/fingerprints/mine
    params: [mine, runtime]
    outs:
      - data/work/mined.parquet
    metrics: [data/metrics/mine.json]

  train_generator:
    cmd: endcap-stage train_generator
    deps:
      - data/work/items.parquet
      - data/work/pairs.parquet
      - data/work/mined.parquet
      - data/work/feedback.parquet
      - data/models/pretrain
      - data/state
      - data/fingerprints/train_generator
    params: [generator, runtime]
    outs:
      - data/models/generator
    metrics: [data/metrics/generator.json]
    plots: [data/curves/generator.csv: {x: step, y: loss}]

  generate:
    cmd: endcap-stage generate
    deps:
      - data/work/items.parquet
      - data/models/generator
      - data/state
      - data/fingerprints/generate
    params: [generate, runtime]
    outs:
      - data/work/generated.parquet
      - data/titles
    metrics: [data/metrics/generate.json]

  train_encoder:
    cmd: endcap-stage train_encoder
    deps:
      - data/work/scenes.parquet
      - data/work/pairs.parquet
      - data/work/mined.parquet
      - data/work/generated.parquet
      - data/models/pretrain
      - data/state
      - data/fingerprints/train_encoder
    params: [encoder, runtime]
    outs:
      - data/models/encoder
    metrics: [data/metrics/encoder.json]
    plots: [data/curves/encoder.csv: {x: step, y: loss}]

  cluster:
    cmd: endcap-stage cluster
    deps:
      - data/work/scenes.parquet
      - data/work/pairs.parquet
      - data/work/mined.parquet
      - data/work/generated.parquet
      - data/models/encoder
      - data/fingerprints/cluster
    params: [cluster, runtime]
    outs:
      - data/work/proposals.parquet
      - data/work/clusters.parquet
    metrics: [data/metrics/cluster.json]

  train_coherence:
    cmd: endcap-stage train_coherence
    deps:
      - data/work/scenes.parquet
      - data/work/shop_channels.parquet
      - data/work/feedback.parquet
      - data/models/pretrain
      - data/state
      - data/fingerprints/train_coherence
    params: [coherence, runtime]
    outs:
      - data/models/coherence
    metrics: [data/metrics/coherence.json]
    plots: [data/curves/coherence.csv: {x: step, y: loss}]

  train_correlation:
    cmd: endcap-stage train_correlation
    deps:
      - data/work/items.parquet
      - data/work/scenes.parquet
      - data/work/matches.parquet
      - data/work/pairs.parquet
      - data/work/mined.parquet
      - data/work/feedback.parquet
      - data/models/pretrain
      - data/state
      - data/fingerprints/train_correlation
    params: [correlation, runtime]
    outs:
      - data/models/correlation
    metrics: [data/metrics/correlation.json]
    plots: [data/curves/correlation.csv: {x: step, y: loss}]

  quality_control:
    cmd: endcap-stage quality_control
    deps:
      - data/work/catalog.parquet
      - data/work/items.parquet
      - data/work/scenes.parquet
      - data/work/matches.parquet
      - data/work/proposals.parquet
      - data/work/clusters.parquet
      - data/work/feedback.parquet
      - data/models/scene_names
      - data/models/coherence
      - data/models/correlation
      - data/metrics/correlation.json
      - data/fingerprints/quality_control
    params: [quality, backbone, runtime]
    outs:
      - data/work/topics.parquet
      - data/work/candidates.parquet
      - data/work/refusals.parquet
    metrics: [data/metrics/quality_control.json]

  curate:
    cmd: endcap-stage curate
    deps:
      - data/work/catalog.parquet
      - data/work/items.parquet
      - data/work/scenes.parquet
      - data/work/topics.parquet
      - data/work/candidates.parquet
      - data/work/refusals.parquet
      - data/fingerprints/curate
    params: [curation]
    outs:
      - data/work/channels.parquet
      - data/work/members.parquet
      - data/work/removals.parquet
      - data/removals.csv
    metrics: [data/metrics/curate.json]

  coverage:
    cmd: endcap-stage coverage
    deps:
      - data/work/catalog.parquet
      - data/work/proposals.parquet
      - data/work/clusters.parquet
      - data/work/candidates.parquet
      - data/work/members.parquet
      - data/fingerprints/coverage
    outs:
      - data/metrics/coverage_drift.json
    metrics: [data/metrics/funnel.json]

  screening_export:
    cmd: endcap-stage screening_export
    deps:
      - data/work/catalog.parquet
      - data/work/channels.parquet
      - data/work/members.parquet
      - data/work/feedback.parquet
      - data/fingerprints/screening_export
    params: [curation]
    outs:
      - data/work/proposal.json

  # No outputs, because DVC deletes those: a round holds people's work.
  open_round:
    cmd: endcap-stage open_round
    always_changed: true
    deps:
      - data/work/proposal.json
      - data/metrics/coverage_drift.json

  # Its dependencies in dvc.lock also tell a finished build, which alone may become next week's state.
  report:
    cmd: endcap-stage report
    deps:
      - data/models
      - data/metrics
      - data/curves
      - data/work/proposal.json
      - data/work/removals.parquet
      - data/reports/unfinished
      - data/fingerprints/report
