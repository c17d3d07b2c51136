# Recurrent span selection for SPLAT base, with the settings of section 3.3.
layout: joint
corpora:
  text: 1
steps: 850000
sequence_tokens: 4096
gradient_checkpointing: true
encoder: allenai/longformer-base-4096
dropout: 0.1
batch_size: 32
encoder_learning_rate: 1.0e-5
head_learning_rate: 1.0e-5
warmup: 0.1
decay: 0.9
beta2: 0.999
weight_decay: 0
max_gradient_norm: 1
