"""The only package that imports Rasa."""

from .component import SplatNLU
from .importer import SplatImporter

__all__ = ["SplatImporter", "SplatNLU"]
