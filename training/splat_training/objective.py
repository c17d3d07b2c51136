"""A training step: the passes that serving makes one by one, made for many dialogues at once, and their losses."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from splat_rasa.engine.layout import INTENT_SCALE, MASKED, Relation, Verdict

from .model.encoder import Block, StreamingEncoder
from .model.pointer import category_affinity, choice_loss, compete, signatures
from .model.splat import Splat
from .packing import PADDING, IntentChoices, Pass, Queries, SlotChoices, Step


@dataclass(frozen=True)
class Encoded:
    """words, hidden: [rows, width]; memory: [layers, rows, 2 * width]; means: [segments, width]."""

    words: Tensor
    hidden: Tensor
    memory: Tensor
    means: Tensor


@dataclass(frozen=True)
class Scores:
    """slots: a [turns, queries, candidates] for each group; verdicts: [turns, Verdict]; goals: [turns, width]."""

    slots: list[Tensor]
    verdicts: Tensor
    goals: Tensor


class Objective(nn.Module):
    def __init__(self, model: Splat, *, start_id: int, teacher: StreamingEncoder | None = None) -> None:
        """`teacher` is the pretrained encoder. Staying close to its sentence vectors keeps intents zero-shot."""
        super().__init__()
        self.model, self.start_id = model, start_id
        self.teacher = copy.deepcopy(teacher).requires_grad_(False) if teacher else None

    def forward(self, step: Step) -> dict[str, Tensor]:
        """Each loss is a sum over the step's turns."""
        sentences = F.normalize(self._encode(self.model.encoder, step.sentences).means, dim=-1)
        scores, messages = self.score(step), sentences[: len(step.intents.turns)]
        goals = scores.goals[self._tensor(step.goals.turns)]
        # `PADDING` picks the last row: a lone message has no verdicts.
        context = F.pad(scores.verdicts[:, [Verdict.NO_INTENT, Verdict.ANSWER]], (0, 0, 0, 1), value=MASKED)
        losses = {
            "slot": torch.stack(list(map(self._slot_loss, step.slots, scores.slots))).sum(),
            "intent": self._intent_loss(step.intents, messages, sentences, context),
            "goal": self._intent_loss(step.goals, goals, sentences, scores.verdicts[:, [Verdict.NO_GOAL]]),
            "drift": sentences.new_zeros(()),
        }
        if self.teacher:
            with torch.no_grad():
                originals = self._encode(self.teacher, step.sentences).means
            losses["drift"] = (1 - F.cosine_similarity(sentences, originals)).sum()
        return losses

    def score(self, step: Step) -> Scores:
        model = self.model
        schema = self._encode(model.encoder, step.descriptions)
        dialogue = self._encode(model.encoder, step.exchanges, schema)
        categories = self._encode_spans(schema, [group.categories for group in step.queries])
        spans = self._encode_spans(dialogue, [group.spans for group in step.queries])
        described = self._gather(signatures(schema.words, schema.hidden), [g.descriptions for g in step.queries])
        said = self._gather(signatures(dialogue.words, dialogue.hidden), [g.user_tokens for g in step.queries])
        slots, turn_queries = [], []
        for index, queries in enumerate(self._encode_queries(step.queries, schema, dialogue)):
            group, turns = step.queries[index], self._tensor(step.slots[index].turns)
            values, tokens = self._tensor(group.categories), self._tensor(group.descriptions)[:, None]
            value_tokens = ((values[..., :1] <= tokens) & (tokens <= values[..., 1:])).float()
            affinity = category_affinity(value_tokens @ described[index], said[index], self._tensor(group.heard))
            targets, holders = self._tensor(group.targets).long(), self._tensor(group.holders).long()
            scores = model.pointer(queries, categories[index], spans[index], affinity, targets, holders).flatten(0, 1)
            # `PADDING` picks this last row: a query that is for `keep`, and so claims no span.
            idle = F.pad(scores.new_zeros(1, 1), (0, scores.shape[1] - 1), value=MASKED)
            slots.append(compete(torch.cat([scores, idle])[turns], group.spans.shape[1]))
            turn_queries.append(queries.flatten(0, 1)[turns[:, 0]])
        return Scores(slots, *model.turn_head(torch.cat(turn_queries)))

    def _encode(self, encoder: StreamingEncoder, text: Pass, schema: Encoded | None = None) -> Encoded:
        if not text.groups:
            rows = encoder.features.weight.new_zeros(0, encoder.width)
            memory = rows.new_zeros(len(encoder.layers), 0, 2 * encoder.width)
            return Encoded(rows, rows, memory, rows)
        memories = self._gather(schema.memory, [group.memory for group in text.groups], axis=1) if schema else None
        blocks = []
        for index, group in enumerate(text.groups):
            owners = self._tensor(group.owners)
            memory_bias = self._tensor(group.memory_bias)[:, None].expand(-1, owners.shape[1], -1)
            bias = torch.cat([memory_bias, (owners[:, :, None] != owners[:, None]) * MASKED], dim=-1)
            blocks.append(Block(bias[:, None], memories[index] if memories else None))
        ids, positions, features = map(self._tensor, (text.ids, text.positions, text.features))
        words, inputs = encoder.embed(ids, positions, features.float())
        hidden, memory = encoder(inputs, blocks)
        bins = np.concatenate([group.owners.ravel() for group in text.groups]) - PADDING
        sums = hidden.new_zeros(text.n_segments + 1, encoder.width).index_add(0, self._tensor(bins), hidden)
        return Encoded(words, hidden, memory, sums[1:] / self._tensor(np.bincount(bins)[1:, None]))

    def _encode_queries(self, groups: Sequence[Queries], schema: Encoded, dialogue: Encoded) -> list[Tensor]:
        """Returns a [bundles, queries, width] for each group."""
        model = self.model
        keys = [np.concatenate([g.descriptions, len(schema.hidden) + g.tokens], axis=1) for g in groups]
        remembered = torch.cat([schema.memory.to(dialogue.memory.dtype), dialogue.memory], dim=1)
        blocks = []
        for group, memory in zip(groups, self._gather(remembered, keys, axis=1), strict=True):
            relations = self._tensor(group.relations).long()
            bias = model.relation_bias(relations) + (relations == int(Relation.NONE)) * MASKED
            blocks.append(Block(bias.transpose(0, 1), memory))
        features = self._tensor(np.concatenate([g.features.reshape(g.seeds.size, -1) for g in groups]))
        seeds = F.pad(schema.means, (0, 0, 0, 1))[self._tensor(np.concatenate([g.seeds.ravel() for g in groups]))]
        positions = torch.zeros(len(features), dtype=torch.long, device=features.device)
        _, inputs = model.encoder.embed(positions + self.start_id, positions, features)
        hidden, _ = model.encoder(inputs + model.seed(seeds), blocks)
        return _split(hidden, [group.seeds.shape for group in groups])

    def _encode_spans(self, text: Encoded, groups: Sequence[np.ndarray]) -> list[Tensor]:
        spans = self._tensor(np.concatenate([group.reshape(-1, 2) for group in groups]))
        return _split(self.model.span_encoder(text.hidden, spans), [group.shape[:2] for group in groups])

    def _slot_loss(self, labels: SlotChoices, scores: Tensor) -> Tensor:
        scores = scores.flatten(0, 1).index_select(0, self._tensor(labels.queries))
        gold, ignored = scores.new_zeros(2, *scores.shape, dtype=torch.bool)
        gold[tuple(self._tensor(labels.gold))] = ignored[tuple(self._tensor(labels.ignored))] = True
        return choice_loss(scores.masked_fill(ignored, MASKED), gold)

    def _intent_loss(self, labels: IntentChoices, vectors: Tensor, sentences: Tensor, verdicts: Tensor) -> Tensor:
        """Equation 3, for the message's intent or for the active one."""
        turns, intents, gold = map(self._tensor, labels)
        # bfloat16 is too coarse for cosines that are scaled up.
        with torch.autocast(sentences.device.type, enabled=False):
            logits = INTENT_SCALE * (vectors.float() @ sentences.float().T).gather(1, intents.clamp(min=0))
        offered = logits.masked_fill(intents == PADDING, MASKED)
        return choice_loss(torch.cat([verdicts[turns].float(), offered], dim=1), gold)

    def _gather(self, source: Tensor, groups: Sequence[np.ndarray], axis: int = 0) -> list[Tensor]:
        """In one call, since each call's gradient is as large as all of `source`."""
        rows = self._tensor(np.concatenate([group.ravel() for group in groups]))
        return _split(source.index_select(axis, rows), [group.shape for group in groups], axis)

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self.model.relations.device, non_blocking=True)


def _split(rows: Tensor, shapes: Sequence[tuple[int, ...]], axis: int = 0) -> list[Tensor]:
    parts = rows.split([n_blocks * n_rows for n_blocks, n_rows in shapes], dim=axis)
    return [part.unflatten(axis, shape) for part, shape in zip(parts, shapes, strict=True)]
