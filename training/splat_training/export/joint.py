"""The joint model's graph. Transformers' Longformer does not trace to any length, so its attention is restated."""

from __future__ import annotations

from typing import Any

import numpy as np
import onnx
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from splat_rasa.engine.joint_network import INPUTS, OUTPUTS
from splat_rasa.engine.layout import MASKED

from ..model.joint import JointSplat
from .graphs import trace


class _Pass(nn.Module):
    def __init__(self, model: JointSplat) -> None:
        super().__init__()
        self.model = model

    def forward(
        self, ids: Tensor, is_global: Tensor, utterances: Tensor, intents: Tensor, slots: Tensor, spans: Tensor
    ) -> tuple[Tensor, Tensor]:
        model, embeddings = self.model, self.model.encoder.embeddings
        positions = torch.arange(ids.shape[0]) + embeddings.padding_idx + 1
        hidden = embeddings.word_embeddings(ids) + embeddings.position_embeddings(positions)
        hidden = embeddings.LayerNorm(hidden + embeddings.token_type_embeddings.weight[0])
        for layer in model.encoder.encoder.layer:
            hidden = layer.attention.output(_attend(layer.attention.self, hidden, is_global), hidden)
            hidden = layer.output(layer.intermediate(hidden), hidden)
        return model.intent_head(hidden[utterances], hidden[intents]), model.slot_head(hidden, hidden[slots], spans)


def _attend(attention: Any, hidden: Tensor, is_global: Tensor) -> Tensor:
    """A block of half a window attends to itself, its two neighbours and the global tokens: linear in the length."""
    n_heads, head_width, reach = attention.num_heads, attention.head_dim, attention.one_sided_attn_window_size
    places, n_tokens = is_global.nonzero()[:, 0], hidden.shape[0]
    n_padding = (reach - n_tokens % reach) % reach

    def by_head(rows: Tensor) -> Tensor:
        return rows.reshape(-1, n_heads, head_width).transpose(0, 1)

    def with_neighbours(rows: Tensor) -> Tensor:
        """[heads, tokens, width] to [heads, blocks, 3 * reach, width]."""
        blocks = F.pad(rows, (0, 0, reach, reach + n_padding)).reshape(rows.shape[0], -1, reach, rows.shape[2])
        return torch.cat([blocks[:, :-2], blocks[:, 1:-1], blocks[:, 2:]], dim=2)

    queries = F.pad(by_head(attention.query(hidden)), (0, 0, 0, n_padding)) * head_width**-0.5
    keys, values = by_head(attention.key(hidden)), by_head(attention.value(hidden))
    in_window = ((torch.arange(reach)[:, None] + reach - torch.arange(3 * reach)).abs() <= reach).float()
    visible = in_window * with_neighbours((~is_global).float()[None, :, None]).transpose(2, 3)
    near = queries.reshape(n_heads, -1, reach, head_width) @ with_neighbours(keys).transpose(2, 3)
    near = (near + MASKED * (1 - visible)).reshape(n_heads, -1, 3 * reach)
    weights = torch.cat([near, queries @ keys[:, places].transpose(1, 2)], dim=-1).softmax(dim=-1)
    attended = weights[..., : 3 * reach].reshape(n_heads, -1, reach, 3 * reach) @ with_neighbours(values)
    attended = attended.reshape(n_heads, -1, head_width) + weights[..., 3 * reach :] @ values[:, places]

    global_queries = by_head(attention.query_global(hidden[places])) * head_width**-0.5
    global_weights = (global_queries @ by_head(attention.key_global(hidden)).transpose(1, 2)).softmax(dim=-1)
    global_attended = global_weights @ by_head(attention.value_global(hidden))
    # A global token takes its row from the end.
    rows = torch.where(is_global, attended.shape[1] + is_global.long().cumsum(0) - 1, torch.arange(n_tokens))
    return torch.cat([attended, global_attended], dim=1)[:, rows].transpose(0, 1).reshape(-1, n_heads * head_width)


def trace_joint(model: JointSplat) -> onnx.ModelProto:
    places = np.arange(2)
    arrays = (np.arange(7), np.arange(7) > 3, places, places + 2, places + 4, np.array([[0, 1], [2, 2], [3, 5]]))
    return trace(_Pass(model), dict(zip(INPUTS, arrays, strict=True)), OUTPUTS, fold=True)
