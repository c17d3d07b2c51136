"""The only package that imports Rasa."""

from .answers import SplatAnswers
from .component import SplatNLU
from .importer import SplatImporter

__all__ = ["SplatAnswers", "SplatImporter", "SplatNLU"]
