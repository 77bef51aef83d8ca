# The papers' models and hyper-parameters. Copy this into an empty folder as params.yaml, then run
# `endcap init FOLDER --catalog FILE`. It needs a GPU with about 50 GB; see benchmarks.md.
# ESTC used bert-base-chinese. It gives no number of epochs for the generator or the classifiers.
backbone: google-bert/bert-base-uncased
brand:
  model: openbrand
mpn:
  model: dilated_cnn
pretrain:
  training: {steps: 20000, epochs: 3, batch_size: 256, learning_rate: 7.0e-05}
  products: 1000000
  max_tokens: 140
generator:
  training: {steps: 100000, epochs: 10, batch_size: 1024, learning_rate: 7.0e-05}
  max_input_tokens: 120
  input_depth: 1
  max_title_tokens: 20
encoder:
  training: {steps: 100000, epochs: 4, batch_size: 64, learning_rate: 3.0e-05}
coherence:
  training: {steps: 100000, epochs: 10, batch_size: 2048, learning_rate: 5.0e-05}
correlation:
  training: {steps: 100000, epochs: 10, batch_size: 2048, learning_rate: 5.0e-05}
