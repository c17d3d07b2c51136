"""The Span Pointer Module as the streaming layout adapts it. `heads.py` has it as published."""

from __future__ import annotations

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from splat_rasa.engine.layout import MASKED, N_FIXED_TARGETS, N_TARGETS, Holder, Target
from splat_rasa.engine.tokens import MAX_SPAN_TOKENS

_AFFINITY_SCALE = 10.0
_RIVALRY = 1.5


class SpanEncoder(nn.Module):
    """Equation 4. The first layer is split by endpoint, so that it runs once a token and not once a span."""

    def __init__(self, width: int, pointer_width: int) -> None:
        super().__init__()
        self.first = nn.Linear(width, pointer_width)
        self.last = nn.Linear(width, pointer_width, bias=False)
        self.length = nn.Embedding(MAX_SPAN_TOKENS + 1, pointer_width)
        self.output = nn.Sequential(nn.GELU(), nn.Linear(pointer_width, pointer_width), nn.LayerNorm(pointer_width))
        nn.init.zeros_(self.length.weight)

    def forward(self, hidden: Tensor, spans: Tensor) -> Tensor:
        """hidden: [tokens, width]; spans: [spans, 2]. Returns [spans, pointer_width]."""
        firsts, lasts = spans[:, 0], spans[:, 1]
        ends = self.first(hidden).float().index_select(0, firsts) + self.last(hidden).float().index_select(0, lasts)
        return self.output(ends + self.length.weight.index_select(0, (lasts - firsts).clamp(max=MAX_SPAN_TOKENS)))


class SpanPointer(nn.Module):
    """Equations 5 and 6, with a term for what each candidate is to the query and for who holds it already."""

    def __init__(self, width: int, pointer_width: int) -> None:
        super().__init__()
        self.scale = pointer_width**-0.5
        self.shared = nn.Sequential(nn.Linear(width, width), nn.GELU())
        self.query = nn.Sequential(nn.Linear(width, pointer_width), nn.LayerNorm(pointer_width))
        self.as_candidate = nn.Linear(width, pointer_width)
        self.target_prior = nn.Linear(width, N_TARGETS)
        self.holder_prior = nn.Linear(width, len(Holder))
        self.affinity_weight = nn.Linear(width, 1)
        for layer in (self.target_prior, self.holder_prior, self.affinity_weight):
            nn.init.zeros_(layer.weight)
            nn.init.zeros_(layer.bias)
        with torch.no_grad():
            self.target_prior.bias[Target.KEEP] = 7.0
            self.target_prior.bias[[Target.USER_SPAN, Target.WHOLE_MESSAGE, Target.TRUE, Target.FALSE]] = 1.0
            self.target_prior.bias[Target.BOT_SPAN : Target.USER_SPAN] = -1.5
            self.target_prior.bias[Target.USER_SPAN + 1 :] = -2.0

    def forward(
        self, queries: Tensor, categories: Tensor, spans: Tensor, affinity: Tensor, targets: Tensor, holders: Tensor
    ) -> Tensor:
        """Score every candidate of a `Layout`: [queries, candidates].

        queries: [queries, width]; categories, spans: [n, pointer_width]; affinity: [queries, categories];
        targets, holders: [queries, candidates]. All may have a further first axis, for several layouts.
        """
        shared = self.shared(queries)
        pointers = self.query(shared) * self.scale
        affinity_weight = _AFFINITY_SCALE * (0.5 + self.affinity_weight(shared))
        similarity = torch.cat(
            [
                pointers @ self.as_candidate(shared).transpose(-1, -2),
                pointers @ categories.transpose(-1, -2) + affinity_weight * (affinity - 0.5),
                pointers @ spans.transpose(-1, -2),
            ],
            dim=-1,
        )
        priors = self.target_prior(shared).float().gather(-1, targets)
        priors = priors + self.holder_prior(shared).float().gather(-1, holders)
        return (F.pad(similarity, (N_FIXED_TARGETS, 0)) + priors).masked_fill(targets == int(Target.FORBIDDEN), MASKED)


def choice_loss(scores: Tensor, gold: Tensor) -> Tensor:
    """Equations 3 and 6, summed over the rows, with the probability summed over every candidate that is right."""
    scores = scores.float()
    return (scores.logsumexp(dim=-1) - scores.masked_fill(~gold, MASKED).logsumexp(dim=-1)).sum()


def signatures(words: Tensor, hidden: Tensor) -> Tensor:
    """[tokens, 2 * width]. The product of two is the mean of their cosines as words and in context."""
    return torch.cat([F.normalize(words, dim=-1), F.normalize(hidden, dim=-1)], dim=-1) * 0.5**0.5


def category_affinity(categories: Tensor, tokens: Tensor, heard: Tensor) -> Tensor:
    """How like each categorical value the closest token of a query's message is: [queries, categories].

    categories: [categories, 2 * width] and tokens: [tokens, 2 * width] are signatures; heard: [queries, tokens].
    """
    similarity = F.normalize(categories, dim=-1) @ tokens.transpose(-1, -2)
    return (heard[..., None, :] * similarity[..., None, :, :]).max(dim=-1).values


def compete(scores: Tensor, n_spans: int | Tensor) -> Tensor:
    """Lower a span's score where the turn's other slots want it more: few spans are the value of two slots.

    scores: [turns, queries, candidates], of which the last `n_spans` are spans.
    """
    margins = scores - scores[..., :1]
    claims = F.softplus(margins.logsumexp(dim=1, keepdim=True)) - F.softplus(margins)
    is_span = torch.arange(scores.shape[-1], device=scores.device) >= scores.shape[-1] - n_spans
    return scores - _RIVALRY * claims * is_span
