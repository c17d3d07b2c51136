"""Run an exported joint model."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from .checkpoint import open_session
from .joint_input import JointEncoder, JointInput

INPUTS = ("ids", "is_global", "utterances", "intents", "slots", "spans")
OUTPUTS = ["intent_scores", "span_scores"]


class JointNetwork:
    def __init__(self, folder: Path, encoder: JointEncoder, *, threads: int) -> None:
        self.encoder, self._session = encoder, open_session(folder, threads=threads)

    def score(self, inputs: JointInput) -> list[np.ndarray]:
        """Returns [utterances, intents] and [slots, candidates]."""
        return self._session.run(OUTPUTS, {name: getattr(inputs, name) for name in INPUTS})
