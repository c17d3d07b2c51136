# The model that ships in the package, from the pretrained encoder.
encoder: sentence-transformers/all-MiniLM-L6-v2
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
minutes: 230
decay: 0.6
