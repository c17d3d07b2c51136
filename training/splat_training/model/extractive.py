"""Readers that point at an answer's first and last token. For "no answer", both point at the first token of all."""

from __future__ import annotations

from typing import Any

import torch.nn.functional as F
from torch import Tensor
from transformers import PreTrainedModel

from .heads import StartEndPointers
from .trainable import Trainable, settings_of


class ExtractiveReader(Trainable):
    def ends(self, ids: Tensor, in_passage: Tensor, mask: Tensor | None = None) -> tuple[Tensor, ...]:
        """ids, in_passage, mask: [batch, tokens], a question and then a passage. Returns two of [batch, tokens]."""
        raise NotImplementedError

    def forward(self, batch: dict[str, Tensor]) -> dict[str, Tensor]:
        """The sum over the batch, of the two ends' mean."""
        batch = {name: tensor.to(next(self.parameters()).device) for name, tensor in batch.items()}
        allowed = F.pad(batch["in_passage"][:, 1:], (1, 0), value=True)
        starts, ends = (
            scores.float().masked_fill(~allowed, -1e4)
            for scores in self.ends(batch["ids"], batch["in_passage"], batch["mask"])
        )
        losses = (
            F.cross_entropy(starts, batch["first"], reduction="sum"),
            F.cross_entropy(ends, batch["last"], reduction="sum"),
        )
        return {"answer": (losses[0] + losses[1]) / 2}

    def _inputs(self, in_passage: Tensor, mask: Tensor | None) -> dict[str, Tensor | None]:
        has_types = getattr(self.encoder.config, "type_vocab_size", 1) > 1
        return {"attention_mask": mask} | (
            {"token_type_ids": in_passage.long().cumsum(1).clamp(max=1)} if has_types else {}
        )


class BertReader(ExtractiveReader):
    """BERT with start and end pointers (Devlin et al. 2019), whose query is the first token."""

    def __init__(self, encoder: PreTrainedModel) -> None:
        super().__init__()
        self.encoder, self.pointers = encoder, StartEndPointers(encoder.config.hidden_size)

    def settings(self) -> dict[str, Any]:
        return {"layout": "extractive", "head": "start_end", "encoder": settings_of(self.encoder.config)}

    def ends(self, ids: Tensor, in_passage: Tensor, mask: Tensor | None = None) -> tuple[Tensor, ...]:
        hidden = self.encoder(ids, **self._inputs(in_passage, mask)).last_hidden_state
        return tuple(scores[:, 0] for scores in self.pointers.ends(hidden, hidden[:, :1]))


class PublishedReader(ExtractiveReader):
    """A model of transformers' `AutoModelForQuestionAnswering`, as it is."""

    def __init__(self, encoder: PreTrainedModel) -> None:
        super().__init__()
        self.encoder = encoder

    def settings(self) -> dict[str, Any]:
        return {"layout": "extractive", "head": "published", "encoder": settings_of(self.encoder.config)}

    def ends(self, ids: Tensor, in_passage: Tensor, mask: Tensor | None = None) -> tuple[Tensor, ...]:
        outputs = self.encoder(ids, **self._inputs(in_passage, mask))
        return outputs.start_logits, outputs.end_logits
