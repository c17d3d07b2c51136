# The paper's method on SGD, at a size for a laptop.
layout: joint
corpora:
  sgd: 1
attention_window: 128
minutes: 60
batch_size: 8
encoder_learning_rate: 2.0e-4
warmup: 0.05
max_gradient_norm: 1
