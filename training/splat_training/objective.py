"""A training step: the passes that serving makes one by one, made for many dialogues at once, and their losses."""

from __future__ import annotations

import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from splat_rasa.engine.layout import INTENT_SCALE, MASKED, Verdict, schema_bias
from splat_rasa.engine.tokens import Segment

from .batches import Bundle, Lesson
from .examples import ANSWER, NO_INTENT
from .model.encoder import Block, StreamingEncoder
from .model.pointer import category_affinity, choice_loss, compete, signatures
from .model.splat import Splat

# Segments are packed into blocks of about this size: few calls, and little attention wasted on the mask.
_BLOCK_TOKENS = 96


@dataclass(frozen=True)
class Encoded:
    """Several segments, end to end. words, hidden: [tokens, width]; memory: [layers, tokens, 2 * width]."""

    segments: Sequence[Segment]
    words: Tensor
    hidden: Tensor
    memory: Tensor

    def means(self) -> Tensor:
        lengths = self.hidden.new_tensor([len(segment) for segment in self.segments], dtype=torch.long)
        owners = torch.repeat_interleave(lengths)
        return (
            self.hidden.new_zeros(len(lengths), self.hidden.shape[1]).index_add(0, owners, self.hidden)
            / lengths[:, None]
        )

    def spans(self) -> Tensor:
        starts = np.cumsum([0, *map(len, self.segments)])
        spans = [segment.spans + start for segment, start in zip(self.segments, starts, strict=False)]
        return torch.as_tensor(np.concatenate([np.zeros((0, 2), np.int64), *spans]), device=self.hidden.device)


@dataclass(frozen=True)
class Scores:
    """For a bundle. slots: [queries, candidates]; verdicts: [frames, Verdict]; goals: [frames, width]."""

    slots: Tensor
    verdicts: Tensor
    goals: Tensor


class Objective(nn.Module):
    def __init__(self, model: Splat, *, start_id: int, teacher: StreamingEncoder | None = None) -> None:
        """`teacher` is the pretrained encoder. Staying close to its sentence vectors keeps intents zero-shot."""
        super().__init__()
        self.model, self.start_id = model, start_id
        self.teacher = copy.deepcopy(teacher).requires_grad_(False) if teacher else None

    def forward(self, lessons: Sequence[Lesson]) -> dict[str, Tensor]:
        """Each loss is a sum over the step's turns."""
        texts = [[*lesson.intents, *lesson.messages] for lesson in lessons]
        sentences = [F.normalize(part.means(), dim=-1) for part in _encode(self.model.encoder, texts)]
        zero = sentences[0].new_zeros(())
        losses = dict.fromkeys(("slot", "intent", "goal", "drift"), zero)
        for lesson, vectors, scores in zip(lessons, sentences, self.score(lessons), strict=True):
            intent, goal = _intent_losses(lesson, vectors, scores)
            losses["intent"], losses["goal"] = losses["intent"] + intent, losses["goal"] + goal
            losses["slot"] = sum(map(_slot_loss, lesson.bundles, scores), losses["slot"])
        if self.teacher:
            with torch.no_grad():
                originals = torch.cat([part.means() for part in _encode(self.teacher, texts)])
            losses["drift"] = (1 - F.cosine_similarity(torch.cat(sentences), originals)).sum()
        return losses

    def score(self, lessons: Sequence[Lesson]) -> list[list[Scores]]:
        encoder = self.model.encoder
        schemas = _encode(encoder, [lesson.slots for lesson in lessons])
        pairs = [(bundle, schema) for lesson, schema in zip(lessons, schemas, strict=True) for bundle in lesson.bundles]
        dialogues = _encode(encoder, [b.layout.exchanges for b, _ in pairs], [schema.memory for _, schema in pairs])
        queries = self._encode_queries(pairs, dialogues)
        scores = iter(
            [self._point(*pair, dialogue, rows) for pair, dialogue, rows in zip(pairs, dialogues, queries, strict=True)]
        )
        return [[next(scores) for _ in lesson.bundles] for lesson in lessons]

    def _encode_queries(
        self, pairs: Sequence[tuple[Bundle, Encoded]], dialogues: Sequence[Encoded]
    ) -> Sequence[Tensor]:
        model = self.model
        device = model.relations.device
        blocks, seeds = [], []
        for (bundle, schema), dialogue in zip(pairs, dialogues, strict=True):
            layout = bundle.layout
            relations, mask = (torch.as_tensor(array, device=device) for array in (layout.relations, layout.bias))
            memory = torch.cat([schema.memory, dialogue.memory], dim=1)
            blocks.append(Block((model.relation_bias(relations) + mask).to(memory.dtype), memory))
            seeds.append(
                F.pad(schema.means(), (0, 0, 0, 1))[[-1 if q.slot is None else q.slot for q in layout.queries]]
            )
        features = torch.as_tensor(np.concatenate([bundle.layout.features for bundle, _ in pairs]), device=device)
        positions = torch.zeros(len(features), dtype=torch.long, device=device)
        _, inputs = model.encoder.embed(positions + self.start_id, positions, features)
        hidden, _ = model.encoder(inputs + model.seed(torch.cat(seeds)), blocks)
        return hidden.split([len(rows) for rows in seeds])

    def _point(self, bundle: Bundle, schema: Encoded, dialogue: Encoded, queries: Tensor) -> Scores:
        model, layout = self.model, bundle.layout
        arrays = (layout.heard, layout.targets, layout.holders)
        heard, targets, holders = (torch.as_tensor(array, device=queries.device) for array in arrays)
        values, tokens = schema.spans(), torch.arange(len(schema.hidden), device=queries.device)
        value_tokens = ((values[:, :1] <= tokens) & (tokens <= values[:, 1:])).float()
        # Only the present message counts, so the bot's tokens are left out before the product.
        by_user = heard.any(dim=0).nonzero()[:, 0]
        affinity = category_affinity(
            value_tokens @ signatures(schema.words, schema.hidden),
            signatures(dialogue.words[by_user], dialogue.hidden.index_select(0, by_user)),
            heard[:, by_user],
        )
        categories = model.span_encoder(schema.hidden, values)
        spans = model.span_encoder(dialogue.hidden, dialogue.spans())
        verdicts, goals = model.turn_head(queries[:: len(queries) // len(layout.frames)])
        scores = model.pointer(queries, categories, spans, affinity, targets, holders)
        scores = compete(scores.unflatten(0, (len(layout.frames), -1)), len(spans)).flatten(0, 1)
        return Scores(scores, verdicts, goals)


def _encode(
    encoder: StreamingEncoder, groups: Sequence[Sequence[Segment]], memories: Sequence[Tensor] | None = None
) -> list[Encoded]:
    """Encode every segment alone, but for its group's memory, in one pass."""
    weight = encoder.features.weight
    dtype = (
        torch.get_autocast_dtype(weight.device.type) if torch.is_autocast_enabled(weight.device.type) else weight.dtype
    )
    segments = [segment for group in groups for segment in group]
    if not segments:
        rows = weight.new_zeros(0, encoder.width)
        return [
            Encoded([], rows, rows, weight.new_zeros(len(encoder.layers), 0, 2 * encoder.width, dtype=dtype))
        ] * len(groups)
    blocks = []
    for index, group in enumerate(groups):
        memory = memories[index] if memories else None
        n_remembered = 0 if memory is None else memory.shape[1]
        for lengths in _pack(group):
            owners = torch.repeat_interleave(torch.tensor(lengths, device=weight.device))
            bias = F.pad((owners[:, None] != owners) * MASKED, (n_remembered, 0), value=schema_bias(n_remembered))
            blocks.append(Block(bias[None].to(dtype), memory))
    columns = zip(*((segment.ids, np.arange(len(segment)), segment.features) for segment in segments), strict=True)
    words, inputs = encoder.embed(
        *(torch.as_tensor(np.concatenate(column), device=weight.device) for column in columns)
    )
    hidden, remembered = encoder(inputs, blocks)
    sizes = [sum(map(len, group)) for group in groups]
    return list(map(Encoded, groups, words.split(sizes), hidden.split(sizes), remembered.split(sizes, dim=1)))


def _pack(segments: Sequence[Segment]) -> Iterator[list[int]]:
    lengths: list[int] = []
    for segment in segments:
        lengths.append(len(segment))
        if sum(lengths) >= _BLOCK_TOKENS:
            yield lengths
            lengths = []
    if lengths:
        yield lengths


def _slot_loss(bundle: Bundle, scores: Scores) -> Tensor:
    arrays = (bundle.labels.queries, bundle.labels.gold, bundle.labels.ignored)
    queries, gold, ignored = (torch.as_tensor(array, device=scores.slots.device) for array in arrays)
    return choice_loss(scores.slots.index_select(0, queries).masked_fill(ignored, MASKED), gold)


def _intent_losses(lesson: Lesson, sentences: Tensor, scores: Sequence[Scores]) -> tuple[Tensor, Tensor]:
    """Equation 3, for the message's intent and for the active one."""
    turns = [turn for bundle in lesson.bundles for turn in bundle.turns]
    names = [*(intent.name for intent in lesson.schema.intents), NO_INTENT, ANSWER]
    intents, messages = sentences.split([len(lesson.intents), len(lesson.messages)])
    verdicts = torch.cat([part.verdicts for part in scores]).float()
    goals = torch.cat([part.goals for part in scores]).float()

    def loss(vectors: Tensor, extra: Tensor, labels: Sequence[tuple[str | None, ...]]) -> Tensor:
        # bfloat16 is too coarse for cosines that are scaled up.
        with torch.autocast(sentences.device.type, enabled=False):
            logits = torch.cat([INTENT_SCALE * vectors @ intents.T, extra], dim=1)
        gold = [[name in label for name in names[: logits.shape[1]]] for label in labels]
        return choice_loss(logits, logits.new_tensor(gold, dtype=torch.bool).reshape(logits.shape))

    said = [index for index, turn in enumerate(turns) if turn.intents]
    aimed = [index for index, turn in enumerate(turns) if turn.goal]
    return (
        loss(
            messages, verdicts[said][:, [Verdict.NO_INTENT, Verdict.ANSWER]], [turns[index].intents for index in said]
        ),
        loss(goals[aimed], verdicts[aimed][:, [Verdict.NO_GOAL]], [(turns[index].goal,) for index in aimed]),
    )
