# More of the same training, from the model that ships in the package.
start_from: embedded
corpora:
  sgd: 20
  forms: 50
  questions: 3
  tools: 8
  squad: 8
  help_pages: 3
  multiwoz: 2
  massive: 3
  top: 2
  clinc150: 1
minutes: 100
encoder_learning_rate: 0.0002
head_learning_rate: 0.0007
decay: 0.7
seed: 12
