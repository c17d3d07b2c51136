# The `joint` recipe with the start and end pointers of section 4.5.
layout: joint
head: start_end
corpora:
  sgd: 1
attention_window: 128
minutes: 60
batch_size: 8
encoder_learning_rate: 2.0e-4
warmup: 0.05
max_gradient_norm: 1
