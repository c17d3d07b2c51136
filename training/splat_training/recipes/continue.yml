# More of the same training, from the model that ships in the package.
start_from: embedded
corpora:
  sgd: 48
  forms: 46
  clinc150: 3
  massive: 3
minutes: 110
seed: 1
