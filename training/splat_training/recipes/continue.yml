# More of the same training, from the model that ships in the package.
start_from: embedded
corpora:
  sgd: 30
  forms: 39
  questions: 4
  tools: 11
  squad: 7
  multiwoz: 3
  massive: 3
  top: 2
  clinc150: 1
minutes: 125
decay: 0.6
seed: 1
