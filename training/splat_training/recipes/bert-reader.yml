# A baseline reader: the embedded model's starting encoder, with start and end pointers.
layout: extractive
head: start_end
corpora:
  squad: 1
epochs: 2
batch_size: 16
encoder_learning_rate: 1.5e-4
warmup: 0.1
decay: 0.9
max_gradient_norm: 1
