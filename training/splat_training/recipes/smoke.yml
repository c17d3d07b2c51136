# A check of the set-up that needs no corpus: a few gentle steps from the embedded model.
start_from: embedded
corpora:
  forms: 1
steps: 5
tokens_per_step: 600
encoder_learning_rate: 1.0e-5
head_learning_rate: 1.0e-5
drift_weight: 0
