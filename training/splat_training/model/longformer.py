"""Turn a BERT or RoBERTa checkpoint into a Longformer (Beltagy et al. 2020, section 5)."""

from __future__ import annotations

import torch
from transformers import LongformerConfig, LongformerModel, PreTrainedModel

from splat_rasa.engine.joint_input import MAX_TOKENS

_SHARED_SETTINGS = (
    *("vocab_size", "hidden_size", "num_hidden_layers", "num_attention_heads", "intermediate_size", "hidden_act"),
    *("hidden_dropout_prob", "attention_probs_dropout_prob", "type_vocab_size", "layer_norm_eps", "pad_token_id"),
)
_POSITIONS = "embeddings.position_embeddings.weight"


def to_longformer(pretrained: PreTrainedModel, *, attention_window: int) -> LongformerModel:
    """Positions repeat, and global attention starts as a copy of local, so a short input gives the same states."""
    settings = {key: getattr(pretrained.config, key) for key in _SHARED_SETTINGS}
    # Longformer, like RoBERTa, counts positions from just after its padding index. BERT counts from zero.
    first, old_first = settings["pad_token_id"] + 1, getattr(pretrained.embeddings, "padding_idx", -1) + 1
    config = LongformerConfig(**settings, attention_window=attention_window, max_position_embeddings=first + MAX_TOKENS)
    longformer = LongformerModel(config, add_pooling_layer=False)

    old = pretrained.state_dict()
    weights = {name: old.get(name, old[name.replace("_global", "")]) for name in longformer.state_dict()}
    positions = old[_POSITIONS][old_first:]
    weights[_POSITIONS] = positions[(torch.arange(first + MAX_TOKENS) - first) % len(positions)]
    longformer.load_state_dict(weights)
    return longformer
