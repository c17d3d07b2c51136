# As `continue`, for one GPU and 16 cores. It downloads nothing: the starting model is its own teacher.
start_from: embedded
encoder: ""
corpora:
  sgd: 24
  forms: 36
  chats: 3
  requests: 5
  desks: 5
  questions: 2
  tools: 7
  squad: 5
  help_pages: 2
  multiwoz: 4
  massive: 3
  top: 2
  clinc150: 2
slots_only: 0.2
minutes: 8
tokens_per_step: 30000
padded_groups: 8
workers: 15
optimizer: soap
encoder_learning_rate: 0.0004
head_learning_rate: 0.001
warmup: 0.05
drift_weight: 1.5
seed: 32
