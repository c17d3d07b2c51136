# As `continue`, for one GPU and 16 cores. It downloads nothing: the starting model is its own teacher.
start_from: embedded
encoder: ""
corpora:
  sgd: 24
  forms: 44
  questions: 3
  tools: 8
  squad: 5
  help_pages: 2
  multiwoz: 4
  massive: 4
  top: 3
  clinc150: 3
slots_only: 0.2
minutes: 8
tokens_per_step: 30000
padded_groups: 8
workers: 15
optimizer: soap
encoder_learning_rate: 0.0004
head_learning_rate: 0.001
warmup: 0.05
seed: 22
