"""Run the exported streaming model. Its one graph serves every pass; a pass leaves empty what it has no use for."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .checkpoint import open_session, read_manifest
from .layout import MASKED, N_FIXED_TARGETS, Layout, schema_bias
from .tokens import Segment

Feed = dict[str, np.ndarray]

ENCODING_OUTPUTS = ["mean", "remembered", "signatures", "span_vectors"]
QUERY_OUTPUTS = ["scores", "verdicts", "goals"]


@dataclass(frozen=True, eq=False)
class Encoding:
    """mean: [width]; signatures: [tokens, 2 * width]; spans: [spans, pointer].

    memory: [2 * layers, heads, tokens, head width], each layer's keys and values.
    """

    segment: Segment
    mean: np.ndarray
    memory: np.ndarray
    signatures: np.ndarray
    spans: np.ndarray


@dataclass(frozen=True, eq=False)
class EncodedSlots:
    """All the slot descriptions, end to end. means: [slots + 1, width], of which the last is the turn query's zeros."""

    segments: Sequence[Segment]
    means: np.ndarray
    memory: np.ndarray
    categories: np.ndarray
    category_signatures: np.ndarray


@dataclass(frozen=True, eq=False)
class Scores:
    """slots: [queries, candidates]; verdicts: [Verdict]; goal, message: [width], where the message has been encoded."""

    slots: np.ndarray
    verdicts: np.ndarray
    goal: np.ndarray
    message: np.ndarray


class Network:
    # How far below `keep` a list's item may score.
    item_slack = 0.0

    def __init__(self, folder: Path, *, threads: int) -> None:
        manifest = read_manifest(folder)
        self.width, n_layers, n_heads = (
            int(manifest["encoder"][key].number())
            for key in ("hidden_size", "num_hidden_layers", "num_attention_heads")
        )
        self._blank = blank_feed(self.width, int(manifest["pointer_width"].number()))
        self._no_memory = np.zeros((2 * n_layers, n_heads, 0, self.width // n_heads), np.float32)
        self._memory_names = memory_names(n_layers)
        self._session = open_session(folder, threads=threads)
        self._scratch = threading.local()

    def encode(self, segment: Segment, slots: EncodedSlots | None = None, aside: Segment | None = None) -> Encoding:
        """`aside` is encoded in the same call, but on its own, and the mean is then its mean.

        Nothing else shares a call: int8 scales depend on all that is in a tensor, so batching would change results.
        """
        memory = slots.memory if slots else self._no_memory
        parts = [segment, aside] if aside else [segment]
        n_remembered, n_own, n_rows = memory.shape[2], len(segment), sum(map(len, parts))
        bias = np.full((n_rows, n_remembered + n_rows), MASKED, np.float32)
        bias[:n_own, :n_remembered] = schema_bias(n_remembered)
        bias[:n_own, n_remembered : n_remembered + n_own] = bias[n_own:, n_remembered + n_own :] = 0
        feed = {
            "ids": np.concatenate([part.ids for part in parts]),
            "positions": np.concatenate([np.arange(len(part)) for part in parts]),
            "features": np.concatenate([part.features for part in parts]),
            "bias": bias,
            "pooled": np.arange(n_rows - len(parts[-1]), n_rows),
            "spans": segment.spans,
        }
        mean, remembered, signatures, spans = self._run(ENCODING_OUTPUTS, feed, memory)
        return Encoding(segment, mean, np.ascontiguousarray(remembered[:, :, :n_own]), signatures[:n_own], spans)

    def encode_slots(self, segments: Sequence[Segment]) -> EncodedSlots:
        parts = [self.encode(segment) for segment in segments]
        signatures = [
            part.signatures[first : last + 1].sum(axis=0, keepdims=True)
            for part in parts
            for first, last in part.segment.spans
        ]
        return EncodedSlots(
            segments,
            means=np.stack([*(part.mean for part in parts), np.zeros(self.width, np.float32)]),
            memory=np.concatenate([self._no_memory, *(part.memory for part in parts)], axis=2),
            categories=np.concatenate([self._blank["categories"], *(part.spans for part in parts)]),
            category_signatures=np.concatenate([self._blank["category_signatures"], *signatures]),
        )

    def score(self, layout: Layout, slots: EncodedSlots, exchanges: Sequence[Encoding]) -> Scores:
        """The query pass, for a layout of one frame."""
        n_queries, current = len(layout.queries), exchanges[-1]
        feed = {
            "ids": current.segment.ids[:1].repeat(n_queries),
            "positions": np.zeros(n_queries, np.int64),
            "features": layout.features,
            "seeds": slots.means.take([-1 if query.slot is None else query.slot for query in layout.queries], axis=0),
            "bias": layout.bias,
            "relations": layout.relations,
            "categories": slots.categories,
            "category_signatures": slots.category_signatures,
            "token_signatures": current.signatures,
            "heard": layout.heard[:, -len(current.segment) :],
            "candidates": np.concatenate([exchange.spans for exchange in exchanges]),
            "targets": layout.targets,
            "holders": layout.holders,
        }
        memory = self._join([slots.memory, *(exchange.memory for exchange in exchanges)])
        scores, verdicts, goals = self._run(QUERY_OUTPUTS, feed, memory)
        return Scores(scores, verdicts[0], goals[0], current.mean)

    def _run(self, outputs: list[str], feed: Feed, memory: np.ndarray) -> list[np.ndarray]:
        remembered = dict(zip(self._memory_names, memory[:, None], strict=True))
        return self._session.run(outputs, self._blank | feed | remembered | {"is_query": np.array("scores" in outputs)})

    def _join(self, memories: Sequence[np.ndarray]) -> np.ndarray:
        """Into a buffer that each thread keeps: fresh megabytes at every turn cost more than the copy itself."""
        n_parts, n_heads, _, head_width = self._no_memory.shape
        size = sum(memory.size for memory in memories)
        if len(getattr(self._scratch, "buffer", ())) < size:
            self._scratch.buffer = np.empty(2 * size, np.float32)
        joined = self._scratch.buffer[:size].reshape(n_parts, n_heads, -1, head_width)
        return np.concatenate(memories, axis=2, out=joined)


def memory_names(n_layers: int) -> list[str]:
    return [f"{part}_{layer}" for layer in range(n_layers) for part in ("keys", "values")]


def blank_feed(width: int, pointer_width: int) -> Feed:
    """The inputs that only one kind of pass needs, at their smallest."""
    return {
        "pooled": np.zeros(1, np.int64),
        "spans": np.zeros((0, 2), np.int64),
        "seeds": np.zeros((1, width), np.float32),
        "relations": np.zeros((1, 1), np.int64),
        "categories": np.zeros((0, pointer_width), np.float32),
        "category_signatures": np.zeros((0, 2 * width), np.float32),
        "token_signatures": np.zeros((1, 2 * width), np.float32),
        "heard": np.zeros((1, 1), np.float32),
        "candidates": np.zeros((0, pointer_width), np.float32),
        "targets": np.zeros((1, N_FIXED_TARGETS + 1), np.int64),
        "holders": np.zeros((1, N_FIXED_TARGETS + 1), np.int64),
    }
