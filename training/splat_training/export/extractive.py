"""An extractive reader's graph."""

from __future__ import annotations

import onnx
from tokenizers import Tokenizer
from torch import Tensor, nn

from splat_rasa.answers.extractive_reader import OUTPUTS, WindowCutter

from ..model.extractive import ExtractiveReader
from .graphs import trace


class _Pass(nn.Module):
    def __init__(self, model: ExtractiveReader) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Tensor, in_passage: Tensor) -> tuple[Tensor, ...]:
        return tuple(scores[0] for scores in self.model.ends(ids[None], in_passage[None]))


def trace_extractive(model: ExtractiveReader, tokenizer: Tokenizer) -> onnx.ModelProto:
    [window] = WindowCutter(tokenizer).cut("What is read?", "Any passage will do for a trace.")
    return trace(_Pass(model), {"ids": window.ids, "in_passage": window.in_passage}, OUTPUTS, fold=True)
