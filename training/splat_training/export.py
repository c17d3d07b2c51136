"""Write a model as one int8 ONNX file, and read such a file's weights back."""

from __future__ import annotations

import hashlib
import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
import torch.nn.functional as F
from onnx import helper, numpy_helper
from tokenizers import Tokenizer
from torch import Tensor, nn

from splat_rasa.engine.checkpoint import WEIGHTS_FILE, read_weights
from splat_rasa.engine.network import blank_feed
from splat_rasa.engine.tokens import Feature

from .folders import replacing, write_manifest
from .model.encoder import Block
from .model.pointer import category_affinity, compete, signatures
from .model.splat import Splat

_PREFIX = "model."
_WORDS = f"{_PREFIX}encoder.embeddings.word_embeddings.weight"
_LAYERS = f"{_PREFIX}encoder.layers."
_SCALES = ".scales"
_OUTPUTS = ("mean", "remembered", "signatures", "span_vectors", "scores", "verdicts", "goals")
# The axes that vary, by input, in the order of `_Pass.forward`.
_INPUTS = {
    "ids": [0],
    "features": [0],
    "positions": [0],
    "seeds": [0],
    "memory": [1],
    "bias": [0, 1],
    "relations": [0, 1],
    "spans": [0],
    "queries": [0],
    "categories": [0],
    "category_signatures": [0],
    "token_signatures": [0],
    "heard": [0, 1],
    "candidates": [0],
    "targets": [0, 1],
    "holders": [0, 1],
}


class _Pass(nn.Module):
    """Encodes one block and runs every head on it, so that all passes share one copy of the weights."""

    def __init__(self, model: Splat) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        model, feed = self.model, dict(zip(_INPUTS, inputs, strict=True))
        words, embedded = model.encoder.embed(feed["ids"], feed["positions"], feed["features"])
        block = Block(model.relation_bias(feed["relations"]) + feed["bias"], feed["memory"])
        hidden, remembered = model.encoder(embedded + model.seed(feed["seeds"]), [block])
        queries = hidden.index_select(0, feed["queries"])
        # ONNX Runtime gets the shape of an empty maximum wrong, so there is always one spare category.
        categories = F.pad(feed["category_signatures"], (0, 0, 1, 0))
        affinity = category_affinity(categories, feed["token_signatures"], feed["heard"])[:, 1:]
        scores = model.pointer(
            queries, feed["categories"], feed["candidates"], affinity, feed["targets"], feed["holders"]
        )
        return (
            hidden.mean(dim=0),
            remembered,
            signatures(words, hidden),
            model.span_encoder(hidden, feed["spans"]),
            compete(scores[None], feed["candidates"].shape[0])[0],
            *model.turn_head(queries),
        )


def export(model: Splat, tokenizer: Tokenizer, out: Path, *, training: object = None, int8: bool = True) -> None:
    graph = _trace(model)
    if int8:
        _quantise(graph)
    weights = graph.SerializeToString()
    with replacing(out / WEIGHTS_FILE) as path:
        path.write_bytes(weights)
    write_manifest(model, tokenizer, out, training=training, sha256=hashlib.sha256(weights).hexdigest())


def read_exported_weights(folder: Path) -> dict[str, Tensor]:
    """The exported model's state dict, dequantised."""
    graph = onnx.load_from_string(read_weights(folder)).graph
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in graph.initializer}
    weights = {}
    for name, array in arrays.items():
        if name + _SCALES in arrays:
            array = (array if name == _WORDS else array.T) * arrays[name + _SCALES].reshape(-1, 1)
        if name.startswith(_PREFIX) and not name.endswith(_SCALES):
            weights[name.removeprefix(_PREFIX)] = torch.tensor(array)
    return weights


def _trace(model: Splat) -> onnx.ModelProto:
    encoder = model.encoder
    feed = blank_feed(2, width=encoder.width, n_layers=len(encoder.layers), pointer_width=model.pointer_width)
    feed |= {"ids": np.zeros(2, np.int64), "features": np.zeros((2, len(Feature)), np.float32)}
    file = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        # Unfolded and kept as inputs, the parameters keep their names, by which they are quantised and read back.
        torch.onnx.export(
            _Pass(model).eval(),
            tuple(torch.as_tensor(feed[name]) for name in _INPUTS),
            file,  # type: ignore[arg-type]
            input_names=list(_INPUTS),
            output_names=list(_OUTPUTS),
            dynamic_axes={name: {axis: f"{name}_{axis}" for axis in axes} for name, axes in _INPUTS.items()},
            opset_version=17,
            do_constant_folding=False,
            keep_initializers_as_inputs=True,
            dynamo=False,
        )
    traced = onnx.load_from_string(file.getvalue())
    del traced.graph.input[len(_INPUTS) :]
    for output in traced.graph.output:
        output.type.tensor_type.ClearField("shape")
    for node in traced.graph.node:
        if node.op_type == "Reshape":
            # A zero in a shape means an empty axis here, not ONNX's "copy the input's".
            del node.attribute[:]
            node.attribute.append(helper.make_attribute("allowzero", 1))
    return traced


def _quantise(model: onnx.ModelProto) -> None:
    """Store the word embeddings and the encoder's matrices in int8, with a scale for each row. The heads stay float."""
    graph = model.graph
    tensors = {tensor.name: tensor for tensor in graph.initializer}

    def shrink(name: str) -> str:
        weight = numpy_helper.to_array(tensors[name])
        scales = np.maximum(np.abs(weight).max(axis=1, keepdims=True), 1e-8) / np.float32(127)
        rounded = np.round(weight / scales).astype(np.int8)
        tensors[name].CopyFrom(numpy_helper.from_array(rounded if name == _WORDS else rounded.T, name))
        graph.initializer.append(numpy_helper.from_array(scales if name == _WORDS else scales[:, 0], name + _SCALES))
        return name + _SCALES

    nodes = []
    for node in graph.node:
        if node.op_type == "Gemm" and node.input[1].startswith(_LAYERS):
            rows, weight, bias = node.input
            inputs = [rows, weight, shrink(weight), "", bias]
            nodes.append(helper.make_node("DynamicQuantizeMatMul", inputs, node.output, domain="com.microsoft"))
        elif node.op_type == "Gather" and node.input[0] == _WORDS:
            nodes += [
                helper.make_node("Gather", [_WORDS, node.input[1]], ["words_int8"]),
                helper.make_node("Gather", [shrink(_WORDS), node.input[1]], ["word_scales"]),
                helper.make_node("Cast", ["words_int8"], ["words_float"], to=onnx.TensorProto.FLOAT),
                helper.make_node("Mul", ["words_float", "word_scales"], node.output),
            ]
        else:
            nodes.append(node)
    del graph.node[:]
    graph.node.extend(nodes)
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
