"""The cost of a training pass through the joint encoder, as the dialogue grows."""

from __future__ import annotations

import time
from collections.abc import Iterator
from itertools import islice
from typing import Any

import torch
from transformers import BertConfig, BertModel, LongformerModel

from splat_rasa.engine.checkpoint import locate, read_manifest
from splat_rasa.engine.joint_input import MAX_TOKENS

from ..evaluation import Results
from ..model.longformer import to_longformer
from .timing import interleave

_LENGTHS = (512, 1024, 2048, MAX_TOKENS)
_GLOBAL_TOKENS = 128
_PAPERS_WINDOW = 512
_SAMPLES = 3


def measure_attention() -> Results:
    """The time of a forward pass, and the size of what it keeps for the backward pass."""
    torch.set_num_threads(1)
    encoders = {"windowed": embedded_encoder(), "full": _bert(max_position_embeddings=MAX_TOKENS)}
    results: Results = {}
    for n_tokens in _LENGTHS:
        seconds = interleave({name: islice(_passes(encoder, n_tokens), _SAMPLES) for name, encoder in encoders.items()})
        times = {f"{name} ms": 1000 * min(seconds[name]) for name in encoders}
        sizes = {f"{name} MB": kept_bytes(encoder, n_tokens) / 1e6 for name, encoder in encoders.items()}
        results[f"{n_tokens} tokens"] = {**times, **sizes}
    return results


def embedded_encoder(**changes: Any) -> LongformerModel:
    """A Longformer of the embedded model's size, with random weights."""
    return to_longformer(_bert(**changes), attention_window=_PAPERS_WINDOW)


def kept_bytes(encoder: torch.nn.Module, n_tokens: int) -> int:
    sizes = []
    with torch.autograd.graph.saved_tensors_hooks(lambda tensor: sizes.append(tensor.nbytes), lambda _: torch.empty(0)):
        _forward(encoder, n_tokens)
    return sum(sizes)


def _bert(**changes: Any) -> BertModel:
    settings = read_manifest(locate(None))["encoder"].value | changes
    return BertModel(BertConfig(**settings, attn_implementation="eager"), add_pooling_layer=False)


@torch.no_grad()
def _passes(encoder: torch.nn.Module, n_tokens: int) -> Iterator[float]:
    while True:
        started = time.perf_counter()
        _forward(encoder, n_tokens)
        yield time.perf_counter() - started


def _forward(encoder: torch.nn.Module, n_tokens: int) -> None:
    is_global = torch.arange(n_tokens)[None] >= n_tokens - _GLOBAL_TOKENS
    schema = {"global_attention_mask": is_global.long()} if isinstance(encoder, LongformerModel) else {}
    encoder(torch.full((1, n_tokens), 5), **schema)
