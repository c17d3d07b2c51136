# Fine-tuning on one bot, whose conversations get a weight of 1. The other corpus keeps what the model knew.
start_from: embedded
encoder: ""
corpora:
  forms: 1
steps: 60
tokens_per_step: 2600
encoder_learning_rate: 6.0e-5
head_learning_rate: 2.0e-4
warmup: 0.1
