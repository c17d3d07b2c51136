"""The joint model's graph."""

from __future__ import annotations

import numpy as np
import onnx
from torch import Tensor, nn

from splat_rasa.engine.joint_network import INPUTS, OUTPUTS

from ..model.joint import JointSplat
from ..model.unpadded import encode_unpadded
from .graphs import trace


class _Pass(nn.Module):
    def __init__(self, model: JointSplat) -> None:
        super().__init__()
        self.model = model

    def forward(
        self, ids: Tensor, is_global: Tensor, utterances: Tensor, intents: Tensor, slots: Tensor, spans: Tensor
    ) -> tuple[Tensor, Tensor]:
        model = self.model
        hidden = encode_unpadded(model.encoder, model.encoder.embeddings.word_embeddings(ids), is_global)
        return model.intent_head(hidden[utterances], hidden[intents]), model.slot_head(hidden, hidden[slots], spans)


def trace_joint(model: JointSplat) -> onnx.ModelProto:
    places = np.arange(2)
    arrays = (np.arange(7), np.arange(7) > 3, places, places + 2, places + 4, np.array([[0, 1], [2, 2], [3, 5]]))
    return trace(_Pass(model), dict(zip(INPUTS, arrays, strict=True)), OUTPUTS, fold=True)
