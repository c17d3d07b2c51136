"""SPLAT in the streaming layout."""

from __future__ import annotations

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers import PreTrainedModel

from splat_rasa.engine.layout import INTENT_SCALE, N_RELATIONS, Relation, Verdict

from .encoder import StreamingEncoder
from .pointer import SpanEncoder, SpanPointer
from .trainable import Trainable, settings_of


class TurnHead(nn.Module):
    """What context adds to an intent's similarity, and the paper's active intent (equations 2 and 3)."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.verdict = nn.Linear(width, len(Verdict))
        self.goal = nn.Linear(width, width)
        for tensor in (self.verdict.weight, self.goal.weight, self.goal.bias):
            nn.init.zeros_(tensor)
        nn.init.constant_(self.verdict.bias, 0.25 * INTENT_SCALE)

    def forward(self, queries: Tensor) -> tuple[Tensor, Tensor]:
        """queries: [turns, width]. Returns the verdicts [turns, Verdict] and unit goal vectors [turns, width]."""
        return self.verdict(queries), F.normalize(queries + self.goal(queries), dim=-1)


class Splat(Trainable):
    def __init__(self, pretrained: PreTrainedModel, *, pointer_width: int) -> None:
        super().__init__()
        self.pointer_width = pointer_width
        self.encoder = StreamingEncoder(pretrained)
        width = self.encoder.width
        self.seed = nn.Linear(width, width, bias=False)
        self.relations = nn.Parameter(torch.zeros(self.encoder.n_heads, N_RELATIONS))
        self.span_encoder = SpanEncoder(width, pointer_width)
        self.pointer = SpanPointer(width, pointer_width)
        self.turn_head = TurnHead(width)
        with torch.no_grad():
            self.seed.weight.copy_(0.15 * torch.eye(width))
            # Heads start with different reaches: some see mostly the present exchange, some the whole window.
            slopes = torch.linspace(0.1, 1.5, self.encoder.n_heads)[:, None]
            distances = torch.arange(Relation.USER - Relation.BOT)
            self.relations[:, Relation.BOT : Relation.USER] = -slopes * (distances + 0.5)
            self.relations[:, Relation.USER :] = -slopes * distances
            self.relations[:, Relation.PEER] = -2.0

    def settings(self) -> dict[str, Any]:
        return {"layout": "streaming", "pointer_width": self.pointer_width, "encoder": settings_of(self.encoder.config)}

    def pretrained_parameters(self) -> list[nn.Parameter]:
        return [*self.encoder.embeddings.parameters(), *self.encoder.layers.parameters()]

    def save_memory(self) -> None:
        self.encoder.recomputes = True

    def relation_bias(self, relations: Tensor) -> Tensor:
        """relations: [rows, keys]. Returns [heads, rows, keys]."""
        # NONE has no bias, so that a pass without relations is the pretrained encoder's attention.
        table = F.pad(self.relations[:, 1:], (1, 0))
        return table.index_select(1, relations.reshape(-1)).reshape(-1, *relations.shape)
