# Recurrent span selection for the `joint` recipe's model.
layout: joint
corpora:
  text: 1
attention_window: 128
sequence_tokens: 256
minutes: 30
batch_size: 8
encoder_learning_rate: 2.0e-4
warmup: 0.05
max_gradient_norm: 1
