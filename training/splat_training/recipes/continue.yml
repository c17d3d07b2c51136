# More of the same training, from the model that ships in the package.
start_from: embedded
corpora:
  sgd: 21
  forms: 50
  questions: 3
  tools: 8
  squad: 6
  help_pages: 3
  multiwoz: 2
  massive: 3
  top: 2
  clinc150: 2
slots_only: 0.45
minutes: 115
tokens_per_step: 2600
optimizer: soap
encoder_learning_rate: 0.0003
head_learning_rate: 0.001
decay: 0.75
seed: 21
