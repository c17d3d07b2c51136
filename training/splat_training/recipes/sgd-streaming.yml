# The streaming layout on SGD alone, to compare with `joint`.
corpora:
  sgd: 1
minutes: 60
