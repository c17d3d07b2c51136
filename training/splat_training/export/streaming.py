"""The streaming model's graph, and how its weights are read back from one."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
import torch.nn.functional as F
from onnx import helper, numpy_helper
from torch import Tensor, nn

from splat_rasa.engine.checkpoint import read_weights
from splat_rasa.engine.network import ENCODING_OUTPUTS, QUERY_OUTPUTS, Feed, blank_feed, memory_names
from splat_rasa.engine.tokens import N_FEATURES

from ..model.pointer import category_affinity, compete, signatures
from ..model.splat import Splat
from .graphs import CONTRIB, branch, trace

_PREFIX = "model."
_WORDS = f"{_PREFIX}encoder.embeddings.word_embeddings.weight"
_LAYERS = f"{_PREFIX}encoder.layers."
_SCALES = ".scales"


class _FusedAttention(torch.autograd.Function):
    """ONNX Runtime's one kernel for all of `StreamingEncoder._attend`. A trace needs only the result's shape."""

    @staticmethod
    def forward(_context: Any, queries: Tensor, *_: Any) -> Tensor:
        return queries.clone()

    @staticmethod
    def symbolic(graph: Any, *inputs: Any) -> Any:
        queries, keys, values, bias, past_keys, past_values, n_heads = inputs
        absent = graph.op("prim::Constant").setType(torch.OptionalType.ofTensor())
        arguments = (queries, keys, values, absent, absent, bias, past_keys, past_values)
        attended, _, _ = graph.op(f"{CONTRIB}::MultiHeadAttention", *arguments, num_heads_i=n_heads, outputs=3)
        return attended.setType(queries.type())


class _Pass(nn.Module):
    """Encodes one block and runs every head on it, so that all passes share one copy of the weights."""

    def __init__(self, model: Splat, names: list[str]) -> None:
        super().__init__()
        self.model, self.names = model, names

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        model, feed = self.model, dict(zip(self.names, inputs, strict=True))
        words, embedded = model.encoder.embed(feed["ids"], feed["positions"], feed["features"])
        hidden, remembered = self._encode(embedded + model.seed(feed["seeds"]), feed)
        # ONNX Runtime gets the shape of an empty maximum wrong, so there is always one spare category.
        categories = F.pad(feed["category_signatures"], (0, 0, 1, 0))
        affinity = category_affinity(categories, feed["token_signatures"], feed["heard"])[:, 1:]
        scores = model.pointer(
            hidden, feed["categories"], feed["candidates"], affinity, feed["targets"], feed["holders"]
        )
        return (
            hidden.index_select(0, feed["pooled"]).mean(dim=0),
            remembered,
            signatures(words, hidden),
            model.span_encoder(hidden, feed["spans"]),
            compete(scores[None], feed["candidates"].shape[0])[0],
            *model.turn_head(hidden[:1]),
        )

    def _encode(self, inputs: Tensor, feed: dict[str, Tensor]) -> tuple[Tensor, Tensor]:
        encoder = self.model.encoder
        bias = (self.model.relation_bias(feed["relations"]) + feed["bias"])[None]
        hidden, remembered = encoder.embeddings.LayerNorm(inputs), []
        for depth, layer in enumerate(encoder.layers):
            projections = layer.attention.self
            queries, keys, values = (p(hidden)[None] for p in (projections.query, projections.key, projections.value))
            remembered += [keys, values]
            past = feed[f"keys_{depth}"], feed[f"values_{depth}"]
            attended = _FusedAttention.apply(queries, keys, values, bias, *past, encoder.n_heads)
            hidden = layer.attention.output(attended.reshape(-1, encoder.width), hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        by_head = torch.cat(remembered).reshape(len(remembered), -1, encoder.n_heads, encoder.width // encoder.n_heads)
        return hidden, by_head.transpose(1, 2)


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


def trace_streaming(model: Splat) -> onnx.ModelProto:
    encoder = model.encoder
    memory = np.zeros((1, encoder.n_heads, 0, encoder.width // encoder.n_heads), np.float32)
    feed: Feed = {
        "ids": np.zeros(1, np.int64),
        "positions": np.zeros(1, np.int64),
        "features": np.zeros((1, N_FEATURES), np.float32),
        "bias": np.zeros((1, 1), np.float32),
        **blank_feed(encoder.width, model.pointer_width),
        **{name: memory.copy() for name in memory_names(len(encoder.layers))},
    }
    traced = trace(_Pass(model, list(feed)), feed, ENCODING_OUTPUTS + QUERY_OUTPUTS, fold=False)
    branch(traced.graph, "is_query", QUERY_OUTPUTS, ENCODING_OUTPUTS)
    return traced


def quantise_streaming(model: onnx.ModelProto) -> onnx.ModelProto:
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
            # Only where the zero point is spelled out does ONNX Runtime keep old x86 processors from overflowing.
            graph.initializer.append(numpy_helper.from_array(np.zeros((), np.int8), f"zero of {weight}"))
            inputs = [rows, weight, shrink(weight), f"zero of {weight}", bias]
            nodes.append(helper.make_node("DynamicQuantizeMatMul", inputs, node.output, domain=CONTRIB))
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
    return model
