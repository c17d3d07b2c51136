# More of the same training, from the model that ships in the package.
start_from: embedded
corpora:
  sgd: 18
  forms: 22
  chats: 20
  requests: 14
  desks: 12
  questions: 1
  tools: 3
  squad: 4
  help_pages: 2
  multiwoz: 1
  massive: 1.5
  top: 0.75
  clinc150: 0.75
slots_only: 0.45
minutes: 115
tokens_per_step: 2600
optimizer: soap
encoder_learning_rate: 0.0003
head_learning_rate: 0.001
decay: 0.75
drift_weight: 1.5
seed: 81
