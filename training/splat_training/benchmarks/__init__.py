"""Comparisons of speed and cost. Each measures its sides in one run, so that their ratio means something."""
