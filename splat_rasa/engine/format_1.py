"""Run checkpoints of format 1, whose graph takes one segment a call and all of the memory as one input."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from .network import EncodedSlots, Encoding, Feed, Network
from .tokens import Feature, Segment


class Format1Network(Network):
    # A list's items were trained to beat the other spans but not `keep`, so they need only come close to it.
    item_slack = 3.0

    def encode(self, segment: Segment, slots: EncodedSlots | None = None, aside: Segment | None = None) -> Encoding:
        encoding = super().encode(segment, slots)
        return replace(encoding, mean=super().encode(aside).mean) if aside else encoding

    def _run(self, outputs: list[str], feed: Feed, memory: np.ndarray) -> list[np.ndarray]:
        n_parts, n_heads, n_tokens, head_width = memory.shape
        feed = self._blank | {"relations": np.zeros(feed["bias"].shape, np.int64)} | feed
        feed["queries"] = np.arange(len(feed["targets"]))
        feed["memory"] = (
            memory.reshape(n_parts // 2, 2 * n_heads, n_tokens, head_width)
            .swapaxes(1, 2)
            .reshape(n_parts // 2, n_tokens, 2 * self.width)
        )
        feed["features"] = feed["features"][:, : Feature.IN_A_DESCRIPTION]
        del feed["pooled"]
        results = self._session.run(outputs, feed)
        if "remembered" in outputs:
            by_head = results[1].reshape(n_parts // 2, -1, 2 * n_heads, head_width).swapaxes(1, 2)
            results[1] = by_head.reshape(n_parts, n_heads, -1, head_width)
        return results
