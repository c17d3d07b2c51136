"""Write a model as a checkpoint that serves: one int8 ONNX file, its tokenizer and a manifest."""

from __future__ import annotations

import hashlib
from pathlib import Path

from tokenizers import Tokenizer

from splat_rasa.engine.checkpoint import WEIGHTS_FILE

from ..folders import replacing, write_manifest
from ..model.extractive import ExtractiveReader
from ..model.joint import JointSplat
from ..model.splat import Splat
from ..model.trainable import Trainable
from .extractive import trace_extractive
from .graphs import quantise_products
from .joint import trace_joint
from .streaming import quantise_streaming, trace_streaming


def export(model: Trainable, tokenizer: Tokenizer, out: Path, *, training: object = None, int8: bool = True) -> None:
    if isinstance(model, Splat):
        graph, quantise = trace_streaming(model), quantise_streaming
    elif isinstance(model, JointSplat):
        graph, quantise = trace_joint(model), quantise_products
    else:
        assert isinstance(model, ExtractiveReader)
        graph, quantise = trace_extractive(model, tokenizer), quantise_products
    weights = (quantise(graph) if int8 else graph).SerializeToString()
    with replacing(out / WEIGHTS_FILE) as path:
        path.write_bytes(weights)
    write_manifest(model, tokenizer, out, training=training, sha256=hashlib.sha256(weights).hexdigest())
