"""SPLAT in the paper's joint layout: one Longformer over the dialogue and the schema."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import LongformerModel

from splat_rasa.engine.joint_input import JointInput

from .heads import SLOT_HEADS, IntentHead
from .pointer import choice_loss
from .trainable import Trainable, settings_of
from .unpadded import encode_unpadded


@dataclass(frozen=True, eq=False)
class JointExample:
    """intents: [utterances, intents]; allowed, gold: [slots, candidates]. A row with nothing true is not learned."""

    inputs: JointInput
    intents: np.ndarray
    allowed: np.ndarray
    gold: np.ndarray


class JointSplat(Trainable):
    def __init__(self, encoder: LongformerModel, *, head: str) -> None:
        super().__init__()
        self.encoder, self.head_name = encoder, head
        self.intent_head = IntentHead(encoder.config.hidden_size)
        self.slot_head = SLOT_HEADS[head](encoder.config.hidden_size)

    def settings(self) -> dict[str, Any]:
        return {"layout": "joint", "head": self.head_name, "encoder": settings_of(self.encoder.config)}

    def encode(self, batch: Sequence[JointInput]) -> Tensor:
        """Equation 1. Returns [batch, tokens, width]."""

        def padded(arrays: list[np.ndarray], value: int = 0) -> Tensor:
            return pad_sequence([self._tensor(array).long() for array in arrays], True, value)

        return self.encoder(
            padded([inputs.ids for inputs in batch], self.encoder.config.pad_token_id),
            attention_mask=padded([np.ones_like(inputs.ids) for inputs in batch]),
            global_attention_mask=padded([inputs.is_global for inputs in batch]),
        ).last_hidden_state

    def _encode_each(self, batch: Sequence[JointInput]) -> list[Tensor]:
        """The same states with no padding. One look-up for the batch, since each makes a whole table of gradients."""
        words = self.encoder.embeddings.word_embeddings(self._tensor(np.concatenate([inputs.ids for inputs in batch])))
        parts = zip(words.split([len(inputs.ids) for inputs in batch]), batch, strict=True)
        return [encode_unpadded(self.encoder, part, self._tensor(inputs.is_global)) for part, inputs in parts]

    def forward(self, batch: Sequence[JointExample]) -> dict[str, Tensor]:
        """Equations 3 and 6: each example's mean over its turns and over its slots, summed over the batch."""
        is_padded = self.encoder.device.type != "cpu" or self.encoder.is_gradient_checkpointing
        states = (self.encode if is_padded else self._encode_each)([example.inputs for example in batch])
        intent_loss = slot_loss = states[0].new_zeros((), dtype=torch.float)
        for example, hidden in zip(batch, states, strict=True):
            inputs, turns, slots = example.inputs, example.intents.any(axis=1), example.gold.any(axis=1)
            if turns.any():
                scores = self.intent_head(hidden[inputs.utterances[turns]], hidden[inputs.intents])
                intent_loss = intent_loss + choice_loss(scores, self._tensor(example.intents[turns])) / int(turns.sum())
            if slots.any():
                spans, allowed, gold = map(self._tensor, (inputs.spans, example.allowed[slots], example.gold[slots]))
                loss = self.slot_head.loss(hidden, hidden[inputs.slots[slots]], spans, allowed=allowed, gold=gold)
                slot_loss = slot_loss + loss / int(slots.sum())
        return {"slot": slot_loss, "intent": intent_loss}

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.as_tensor(array, device=self.encoder.device)
