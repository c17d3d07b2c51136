# SPLAT large on MultiWOZ 2.2, with the settings of section 3.3. Add --start-from for a pre-trained run.
layout: joint
corpora:
  multiwoz: 1
epochs: 10
encoder: allenai/longformer-large-4096
dropout: 0.1
batch_size: 16
encoder_learning_rate: 1.0e-5
head_learning_rate: 1.0e-5
warmup: 0.1
decay: 0.9
beta2: 0.999
weight_decay: 0
max_gradient_norm: 1
