"""A Longformer's pass over one input. Transformers' own does not trace to any length, and is slow on a CPU."""

from __future__ import annotations

from functools import cache
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from transformers import LongformerModel

from splat_rasa.engine.layout import MASKED


def encode_unpadded(encoder: LongformerModel, words: Tensor, is_global: Tensor) -> Tensor:
    """words: [tokens, width], the word embeddings; is_global: [tokens]. Returns [tokens, width]."""
    local_places, global_places = (~is_global).nonzero()[:, 0], is_global.nonzero()[:, 0]
    order, embeddings = torch.cat([local_places, global_places]), encoder.embeddings
    hidden = words.index_select(0, order) + embeddings.position_embeddings(order + embeddings.padding_idx + 1)
    hidden = embeddings.dropout(embeddings.LayerNorm(hidden + embeddings.token_type_embeddings.weight[0]))
    windows = cache(lambda reach: _plan_windows(local_places, global_places.shape[0], reach))
    for layer in encoder.encoder.layer:
        attention = layer.attention.self
        attended = _attend(attention, hidden, local_places.shape[0], *windows(attention.one_sided_attn_window_size))
        hidden = layer.attention.output(attended, hidden)
        hidden = layer.output(layer.intermediate(hidden), hidden)
    return hidden.index_select(0, order.argsort())


def _plan_windows(places: Tensor, n_global: int, reach: int) -> tuple[Tensor, Tensor, Tensor]:
    """A block of half a window attends to itself, its two neighbours and the global tokens: linear in the length.

    Rows count the local tokens, then the global ones. Returns those of the queries, [blocks, reach], those of the
    keys, [blocks, keys], and the mask, [blocks, 1, reach, keys].
    """
    n_local = places.shape[0]
    starts = torch.arange(0, n_local, reach)[:, None]
    queries = (starts + torch.arange(reach)).clamp(max=n_local - 1)
    offsets = torch.arange(n_local)[: 3 * reach]
    near = (starts - reach).clamp(min=0).clamp(max=n_local - offsets.shape[0]) + offsets
    is_far = (places[queries][:, :, None] - places[near][:, None, :]).abs() > reach
    keys = torch.cat([near, (n_local + torch.arange(n_global)).expand(starts.shape[0], -1)], dim=1)
    return queries, keys, F.pad(MASKED * is_far.float(), (0, n_global))[:, None]


def _attend(attention: Any, hidden: Tensor, n_local: int, queries: Tensor, keys: Tensor, mask: Tensor) -> Tensor:
    def by_head(rows: Tensor, blocks: Tensor | None = None) -> Tensor:
        """[tokens, width] to [blocks, heads, a block's tokens, a head's width]."""
        shape = (1, rows.shape[0]) if blocks is None else blocks.shape
        rows = rows if blocks is None else rows.index_select(0, blocks.flatten())
        return rows.reshape(*shape, attention.num_heads, attention.head_dim).transpose(1, 2)

    def mix(query: Tensor, key: Tensor, value: Tensor, bias: Tensor | None = None) -> Tensor:
        dropout = attention.dropout if attention.training else 0.0
        mixed = F.scaled_dot_product_attention(query, key, value, bias, dropout_p=dropout)
        return mixed.transpose(1, 2).reshape(-1, attention.embed_dim)

    local_queries = by_head(attention.query(hidden[:n_local]), queries)
    local = mix(local_queries, by_head(attention.key(hidden), keys), by_head(attention.value(hidden), keys), mask)
    global_queries = by_head(attention.query_global(hidden[n_local:]))
    everywhere = mix(global_queries, by_head(attention.key_global(hidden)), by_head(attention.value_global(hidden)))
    return torch.cat([local[:n_local], everywhere])
