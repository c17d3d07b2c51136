recipe: default.v1
assistant_id: oak-and-ember
language: en

importers:
- name: splat_rasa.SplatImporter

pipeline:
- name: splat_rasa.SplatNLU
  relax_conditions: true
- name: FallbackClassifier
- name: splat_rasa.SplatAnswers
  documents: help

policies:
- name: RulePolicy
