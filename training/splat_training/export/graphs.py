"""Trace a module into an ONNX graph, and rework such graphs."""

from __future__ import annotations

import io
import logging
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper
from torch import nn

CONTRIB = "com.microsoft"


def trace(module: nn.Module, feed: Mapping[str, np.ndarray], outputs: Sequence[str], *, fold: bool) -> onnx.ModelProto:
    """Every axis of every input may vary. Without `fold`, the parameters keep their names."""
    file = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module.eval(),
            tuple(map(torch.as_tensor, feed.values())),
            file,  # type: ignore[arg-type]
            input_names=list(feed),
            output_names=list(outputs),
            dynamic_axes={name: {axis: f"{name}_{axis}" for axis in range(array.ndim)} for name, array in feed.items()},
            opset_version=17,
            do_constant_folding=fold,
            keep_initializers_as_inputs=not fold,
            dynamo=False,
        )
    traced = onnx.load_from_string(file.getvalue())
    for entry in [entry for entry in traced.graph.input if entry.name not in feed]:
        traced.graph.input.remove(entry)
    del traced.graph.value_info[:]
    for output in traced.graph.output:
        output.type.tensor_type.ClearField("shape")
    for node in traced.graph.node:
        if node.op_type == "Reshape":
            # A zero in a shape means an empty axis here, not ONNX's "copy the input's".
            del node.attribute[:]
            node.attribute.append(helper.make_attribute("allowzero", 1))
    return traced


def branch(graph: onnx.GraphProto, switch: str, if_true: Sequence[str], if_false: Sequence[str]) -> None:
    """Add a boolean input that chooses which outputs are computed. The others come out empty."""
    needs = [_needed(graph, outputs) for outputs in (if_true, if_false)]
    names = [output.name for output in graph.output]

    def subgraph(outputs: Sequence[str], own: set[str]) -> onnx.GraphProto:
        nodes = [node for node in graph.node if node.output[0] in own]
        for node in nodes:
            for ends in (node.input, node.output):
                ends[:] = [f"{name}.branch" if name in outputs else name for name in ends]
        empty = helper.make_tensor("empty", onnx.TensorProto.FLOAT, [0], [])
        nodes += [helper.make_node("Constant", [], [f"{n}.branch"], value=empty) for n in names if n not in outputs]
        results = [helper.make_tensor_value_info(f"{name}.branch", onnx.TensorProto.FLOAT, None) for name in names]
        return helper.make_graph(nodes, outputs[0], [], results)

    shared = [node for node in graph.node if node.output[0] in needs[0] & needs[1]]
    branches = {
        "then_branch": subgraph(if_true, needs[0] - needs[1]),
        "else_branch": subgraph(if_false, needs[1] - needs[0]),
    }
    nodes = [*shared, helper.make_node("If", [switch], names, **branches)]  # type: ignore[arg-type]
    del graph.node[:]
    graph.node.extend(nodes)
    graph.input.append(helper.make_tensor_value_info(switch, onnx.TensorProto.BOOL, []))


def quantise_products(model: onnx.ModelProto) -> onnx.ModelProto:
    """Store in int8 every matrix that something is multiplied by."""
    from onnxruntime.quantization import quantize_dynamic

    # The library advises on its own tools through the root logger.
    logging.disable(logging.WARNING)
    try:
        with tempfile.TemporaryDirectory() as folder:
            source, target = Path(folder) / "float.onnx", Path(folder) / "int8.onnx"
            onnx.save(model, source)
            quantize_dynamic(source, target, op_types_to_quantize=["MatMul"], per_channel=True)
            return onnx.load(target)
    finally:
        logging.disable(logging.NOTSET)


def _needed(graph: onnx.GraphProto, outputs: Sequence[str]) -> set[str]:
    needed = set(outputs)
    for node in reversed(graph.node):
        if needed.intersection(node.output):
            needed.update(node.input, node.output)
    return needed
