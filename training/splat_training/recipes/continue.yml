# More of the same training, from the model that ships in the package.
start_from: embedded
corpora:
  sgd: 26
  forms: 38
  questions: 4
  tools: 10
  squad: 9
  help_pages: 4
  multiwoz: 3
  massive: 3
  top: 2
  clinc150: 1
minutes: 100
encoder_learning_rate: 0.0002
head_learning_rate: 0.0007
decay: 0.7
seed: 2
