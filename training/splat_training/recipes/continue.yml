# More of the same training, from the model that ships in the package.
start_from: embedded
corpora:
  sgd: 20
  forms: 39
  requests: 10
  desks: 13
  questions: 1.5
  tools: 4
  squad: 4.5
  help_pages: 2.5
  multiwoz: 1.5
  massive: 2
  top: 1
  clinc150: 1
slots_only: 0.45
minutes: 115
tokens_per_step: 2600
optimizer: soap
encoder_learning_rate: 0.0003
head_learning_rate: 0.001
decay: 0.75
drift_weight: 1.5
seed: 31
