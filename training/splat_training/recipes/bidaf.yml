# A baseline reader. The encoder gives only its word vectors.
layout: extractive
head: bidaf
corpora:
  squad: 1
epochs: 3
batch_size: 32
head_learning_rate: 3.0e-3
warmup: 0.05
decay: 0.5
max_gradient_norm: 5
precision: fp32
