"""A pretrained BERT-style encoder, run over packed tokens that also attend to remembered keys and values."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils.checkpoint import checkpoint
from transformers import PreTrainedModel

from splat_rasa.engine.tokens import Feature


@dataclass(frozen=True)
class Block:
    """Consecutive rows that attend to a memory and to each other.

    bias: [heads or 1, rows, remembered + rows]; memory: [layers, remembered, 2 * width], keys then values.
    Several blocks of one shape have one more axis: the first in `bias`, the second in `memory`.
    """

    bias: Tensor
    memory: Tensor | None = None


class StreamingEncoder(nn.Module):
    recomputes = False

    def __init__(self, pretrained: PreTrainedModel) -> None:
        super().__init__()
        self.config = pretrained.config
        self.embeddings = pretrained.embeddings
        self.layers = pretrained.encoder.layer
        self.width: int = self.config.hidden_size
        self.n_heads: int = self.config.num_attention_heads
        # RoBERTa counts positions from just after its padding index.
        self.first_position: int = getattr(self.embeddings, "padding_idx", -1) + 1
        self.embeddings.word_embeddings.requires_grad_(False)
        self.features = nn.Linear(len(Feature), self.width, bias=False)
        nn.init.zeros_(self.features.weight)
        self.features.register_load_state_dict_pre_hook(_add_later_features)

    def embed(self, ids: Tensor, positions: Tensor, features: Tensor) -> tuple[Tensor, Tensor]:
        """ids, positions: [rows]; features: [rows, Feature]. Returns the words and the inputs: [rows, width]."""
        words = self.embeddings.word_embeddings(ids)
        places = self.embeddings.position_embeddings(positions + self.first_position)
        return words, words + places + self.embeddings.token_type_embeddings.weight[0] + self.features(features)

    def forward(self, inputs: Tensor, blocks: Sequence[Block]) -> tuple[Tensor, Tensor]:
        """inputs: [rows, width]. Returns the states [rows, width] and their memory [layers, rows, 2 * width]."""
        hidden = self.embeddings.LayerNorm(inputs)
        memories = [[None] * len(self.layers) if b.memory is None else b.memory.unbind() for b in blocks]
        remembered = []
        for depth, layer in enumerate(self.layers):
            arguments = (layer, hidden, [memory[depth] for memory in memories], blocks)
            hidden, keys_values = (
                checkpoint(self._step, *arguments, use_reentrant=False) if self.recomputes else self._step(*arguments)
            )
            remembered.append(keys_values)
        return hidden, torch.stack(remembered)

    def _step(
        self, layer: Any, hidden: Tensor, memories: Sequence[Tensor | None], blocks: Sequence[Block]
    ) -> tuple[Tensor, Tensor]:
        projections, sizes = layer.attention.self, [block.bias[..., 0, :, 0].numel() for block in blocks]
        keys_values = torch.cat([projections.key(hidden), projections.value(hidden)], dim=-1)
        parts = zip(projections.query(hidden).split(sizes), keys_values.split(sizes), memories, blocks, strict=True)
        attended = torch.cat([self._attend(q, kv, memory, block.bias) for q, kv, memory, block in parts])
        hidden = layer.attention.output(attended, hidden)
        return layer.output(layer.intermediate(hidden), hidden), keys_values

    def _attend(self, queries: Tensor, keys_values: Tensor, memory: Tensor | None, bias: Tensor) -> Tensor:
        shape, head_width = (*bias.shape[:-3], bias.shape[-2]), self.width // self.n_heads
        keys_values = keys_values.unflatten(0, shape)
        if memory is not None:
            keys_values = torch.cat([memory.to(keys_values.dtype), keys_values], dim=-2)
        queries = queries.reshape(*shape, self.n_heads, head_width).transpose(-3, -2)
        keys, values = keys_values.unflatten(-1, (2, self.n_heads, head_width)).transpose(-4, -2).unbind(-3)
        # On a CPU, the fused attention kernel's backward pass is several times slower than these products.
        attended = ((queries * head_width**-0.5) @ keys.mT).add_(bias).softmax(dim=-1) @ values
        return attended.transpose(-3, -2).reshape(-1, self.width)


def _add_later_features(_layer: nn.Module, weights: dict[str, Tensor], prefix: str, *_: Any) -> None:
    """An earlier format knew fewer. With vectors of zero, the rest change nothing until they are trained."""
    if (known := weights.get(f"{prefix}weight")) is not None:
        weights[f"{prefix}weight"] = nn.functional.pad(known, (0, len(Feature) - known.shape[1]))
