# The model that ships in the package, from the pretrained encoder.
encoder: sentence-transformers/all-MiniLM-L6-v2
corpora:
  sgd: 48
  forms: 46
  clinc150: 3
  massive: 3
minutes: 110
