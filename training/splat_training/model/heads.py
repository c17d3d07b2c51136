"""The heads of SPLAT (Bebensee and Lee 2023, https://aclanthology.org/2023.acl-long.6), as published."""

from __future__ import annotations

import torch
from torch import Tensor, nn

from splat_rasa.engine.layout import MASKED

from .pointer import choice_loss


def feed_forward(input_width: int, width: int, *, n_layers: int) -> nn.Sequential:
    """LN(FFN(x)), `n_layers` times."""
    layers: list[nn.Module] = []
    for depth in range(n_layers):
        layers += [nn.Linear(width if depth else input_width, width), nn.GELU(), norm := nn.LayerNorm(width)]
    # So that the dot product of two outputs starts with a variance of 1.
    nn.init.constant_(norm.weight, width**-0.25)
    return nn.Sequential(*layers)


class IntentHead(nn.Module):
    """Equations 2 and 3."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.utterance, self.intent = (feed_forward(width, width, n_layers=1) for _ in range(2))

    def forward(self, utterances: Tensor, intents: Tensor) -> Tensor:
        """utterances: [turns, width]; intents: [intents, width]. Returns [turns, intents]."""
        return self.utterance(utterances) @ self.intent(intents).T


class SpanPointerModule(nn.Module):
    """Equations 4 to 6."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.span = feed_forward(2 * width, width, n_layers=2)
        self.query = feed_forward(width, width, n_layers=2)

    def forward(self, hidden: Tensor, queries: Tensor, spans: Tensor) -> Tensor:
        """hidden: [tokens, width]; queries: [queries, width]; spans: [spans, 2]. Returns [queries, spans]."""
        ends = torch.cat([hidden.index_select(0, spans[:, 0]), hidden.index_select(0, spans[:, 1])], dim=-1)
        return self.query(queries) @ self.span(ends).T

    def loss(self, hidden: Tensor, queries: Tensor, spans: Tensor, *, allowed: Tensor, gold: Tensor) -> Tensor:
        """allowed, gold: [queries, spans]. The sum over the queries."""
        return choice_loss(self(hidden, queries, spans).masked_fill(~allowed, MASKED), gold)


class StartEndPointers(nn.Module):
    """The ablation of table 5, and BERT's head for SQuAD: a span's two ends are chosen apart."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.queries = nn.Linear(width, 2 * width)
        self.scale = width**-0.5

    def ends(self, hidden: Tensor, queries: Tensor) -> tuple[Tensor, ...]:
        """hidden: [..., tokens, width]; queries: [..., queries, width]. Returns two of [..., queries, tokens]."""
        return tuple(self.scale * part @ hidden.transpose(-1, -2) for part in self.queries(queries).chunk(2, dim=-1))

    def forward(self, hidden: Tensor, queries: Tensor, spans: Tensor) -> Tensor:
        starts, ends = self.ends(hidden, queries)
        return starts.index_select(1, spans[:, 0]) + ends.index_select(1, spans[:, 1])

    def loss(self, hidden: Tensor, queries: Tensor, spans: Tensor, *, allowed: Tensor, gold: Tensor) -> Tensor:
        def tokens_of(chosen: Tensor, side: int) -> Tensor:
            counts = torch.zeros(len(queries), len(hidden), device=hidden.device)
            return counts.index_add(1, spans[:, side], chosen.float()) > 0

        losses = (
            choice_loss(scores.masked_fill(~tokens_of(allowed, side), MASKED), tokens_of(gold, side))
            for side, scores in enumerate(self.ends(hidden, queries))
        )
        return torch.stack(list(losses)).mean()


SLOT_HEADS: dict[str, type[SpanPointerModule | StartEndPointers]] = {
    "span": SpanPointerModule,
    "start_end": StartEndPointers,
}
