"""Run the exported model. Its one graph serves every pass; a pass leaves empty what it has no use for."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime

from .checkpoint import read_manifest, read_weights
from .layout import N_FIXED_TARGETS, Layout, schema_bias
from .tokens import Segment

Feed = dict[str, np.ndarray]


@dataclass(frozen=True, eq=False)
class Encoding:
    """mean: [width]; memory: [layers, tokens, 2 * width]; signatures: [tokens, 2 * width]; spans: [spans, pointer]."""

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
    """slots: [queries, candidates]; verdicts: [Verdict]; goal: [width]."""

    slots: np.ndarray
    verdicts: np.ndarray
    goal: np.ndarray


class Network:
    def __init__(self, folder: Path, *, threads: int) -> None:
        manifest = read_manifest(folder)
        self.width = int(manifest["encoder"]["hidden_size"].number())
        self._n_layers = int(manifest["encoder"]["num_hidden_layers"].number())
        self._pointer_width = int(manifest["pointer_width"].number())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        # Without this, int8 products overflow on x86 processors that lack VNNI.
        options.add_session_config_entry("session.x64quantprecision", "1")
        self._session = onnxruntime.InferenceSession(read_weights(folder), options, providers=["CPUExecutionProvider"])

    def encode(self, segment: Segment, slots: EncodedSlots | None = None) -> Encoding:
        """One segment a call: int8 scales depend on all that is in a tensor, so batching would change results."""
        feed = self._blank_feed(len(segment))
        feed |= {"ids": segment.ids, "features": segment.features, "spans": segment.spans}
        if slots is not None:
            n_remembered = slots.memory.shape[1]
            bias = np.zeros((len(segment), n_remembered + len(segment)), np.float32)
            bias[:, :n_remembered] = schema_bias(n_remembered)
            feed |= {"memory": slots.memory, "bias": bias, "relations": np.zeros(bias.shape, np.int64)}
        return Encoding(segment, *self._session.run(["mean", "remembered", "signatures", "span_vectors"], feed))

    def encode_slots(self, segments: Sequence[Segment]) -> EncodedSlots:
        parts, blank = [self.encode(segment) for segment in segments], self._blank_feed(1)
        signatures = [
            part.signatures[first : last + 1].sum(axis=0, keepdims=True)
            for part in parts
            for first, last in part.segment.spans
        ]
        return EncodedSlots(
            segments,
            means=np.stack([*(part.mean for part in parts), np.zeros(self.width, np.float32)]),
            memory=np.concatenate([blank["memory"], *(part.memory for part in parts)], axis=1),
            categories=np.concatenate([blank["categories"], *(part.spans for part in parts)]),
            category_signatures=np.concatenate([blank["category_signatures"], *signatures]),
        )

    def score(self, layout: Layout, slots: EncodedSlots, exchanges: Sequence[Encoding]) -> Scores:
        """The query pass, for a layout of one frame."""
        n_queries, current = len(layout.queries), exchanges[-1]
        feed = self._blank_feed(n_queries) | {
            "ids": np.full(n_queries, current.segment.ids[0]),
            "positions": np.zeros(n_queries, np.int64),
            "features": layout.features,
            "seeds": slots.means[[-1 if query.slot is None else query.slot for query in layout.queries]],
            "memory": np.concatenate([slots.memory, *(exchange.memory for exchange in exchanges)], axis=1),
            "bias": layout.bias,
            "relations": layout.relations,
            "queries": np.arange(n_queries),
            "categories": slots.categories,
            "category_signatures": slots.category_signatures,
            "token_signatures": current.signatures,
            "heard": layout.heard[:, -len(current.segment) :],
            "candidates": np.concatenate([exchange.spans for exchange in exchanges]),
            "targets": layout.targets,
            "holders": layout.holders,
        }
        scores, verdicts, goals = self._session.run(["scores", "verdicts", "goals"], feed)
        return Scores(scores, verdicts[0], goals[0])

    def _blank_feed(self, n_rows: int) -> Feed:
        return blank_feed(n_rows, width=self.width, n_layers=self._n_layers, pointer_width=self._pointer_width)


def blank_feed(n_rows: int, *, width: int, n_layers: int, pointer_width: int) -> Feed:
    """The graph's inputs, but for `ids` and `features`, at their smallest."""
    return {
        "positions": np.arange(n_rows),
        "seeds": np.zeros((n_rows, width), np.float32),
        "memory": np.zeros((n_layers, 0, 2 * width), np.float32),
        "bias": np.zeros((n_rows, n_rows), np.float32),
        "relations": np.zeros((n_rows, n_rows), np.int64),
        "spans": np.zeros((0, 2), np.int64),
        "queries": np.zeros(1, np.int64),
        "categories": np.zeros((0, pointer_width), np.float32),
        "category_signatures": np.zeros((0, 2 * width), np.float32),
        "token_signatures": np.zeros((1, 2 * width), np.float32),
        "heard": np.zeros((1, 1), np.float32),
        "candidates": np.zeros((0, pointer_width), np.float32),
        "targets": np.zeros((1, N_FIXED_TARGETS + 1), np.int64),
        "holders": np.zeros((1, N_FIXED_TARGETS + 1), np.int64),
    }
