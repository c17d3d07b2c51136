"""BiDAF (Seo et al. 2017, https://arxiv.org/abs/1611.01603), a baseline reader.

Its words are the tokenizer's word pieces, and their frozen vectors a pretrained encoder's, where the paper has GloVe.
"""

from __future__ import annotations

from typing import Any

import torch
import torch.nn.functional as F
from tokenizers import Tokenizer
from torch import Tensor, nn

from .extractive import ExtractiveReader

_WORD_CHARACTERS = 12
_CHARACTER_WIDTH = 16
_DROPOUT = 0.2


class Highway(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.transform, self.gate = nn.Linear(width, width), nn.Linear(width, width)

    def forward(self, inputs: Tensor) -> Tensor:
        gate = self.gate(inputs).sigmoid()
        return gate * self.transform(inputs).relu() + (1 - gate) * inputs


class BiLstm(nn.Module):
    """The backward half reads each row from its own end, so that padding changes nothing."""

    def __init__(self, input_width: int, width: int) -> None:
        super().__init__()
        self.onward, self.backward = (nn.LSTM(input_width, width, batch_first=True) for _ in range(2))

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        """inputs: [batch, tokens, input_width]; mask: [batch, tokens]. Returns [batch, tokens, 2 * width]."""
        inputs = F.dropout(inputs, _DROPOUT, self.training)
        mirrored = (mask.sum(dim=1, keepdim=True) - 1 - torch.arange(mask.shape[1], device=mask.device)).clamp(min=0)
        backward = _take(self.backward(_take(inputs, mirrored))[0], mirrored)
        return torch.cat([self.onward(inputs)[0], backward], dim=-1)


class Bidaf(ExtractiveReader):
    spellings: Tensor

    def __init__(self, words: Tensor, tokenizer: Tokenizer, *, width: int = 100) -> None:
        """words: [vocabulary, word width]."""
        super().__init__()
        self.width, self.encoder = width, nn.Embedding.from_pretrained(words)
        pieces = [(tokenizer.id_to_token(index) or "").encode()[:_WORD_CHARACTERS] for index in range(len(words))]
        spellings = torch.tensor([list(piece.ljust(_WORD_CHARACTERS, b"\0")) for piece in pieces])
        self.register_buffer("spellings", spellings, persistent=False)
        self.characters = nn.Embedding(256, _CHARACTER_WIDTH, padding_idx=0)
        self.convolution = nn.Conv1d(_CHARACTER_WIDTH, width, kernel_size=5)
        self.projection = nn.Linear(words.shape[1], width)
        self.highway = nn.Sequential(Highway(2 * width), Highway(2 * width))
        self.contextual = BiLstm(2 * width, width)
        self.similarity = nn.Parameter(torch.randn(3, 2 * width) * (2 * width) ** -0.5)
        self.modelling = nn.ModuleList([BiLstm(8 * width, width), BiLstm(2 * width, width)])
        self.end_modelling = BiLstm(2 * width, width)
        self.start, self.end = nn.Linear(10 * width, 1), nn.Linear(10 * width, 1)

    def settings(self) -> dict[str, Any]:
        return {"layout": "extractive", "head": "bidaf", "words": list(self.encoder.weight.shape), "width": self.width}

    def save_memory(self) -> None:
        """It is too small to need that."""

    def ends(self, ids: Tensor, in_passage: Tensor, mask: Tensor | None = None) -> tuple[Tensor, ...]:
        steps = torch.arange(ids.shape[1], device=ids.device)
        in_question = in_passage.long().cumsum(dim=1) == 0
        n_asked, n_read = in_question.sum(dim=1, keepdim=True), in_passage.sum(dim=1, keepdim=True)
        # The context is the passage, after the separator that stands for "no answer".
        question_mask, context_mask = in_question[:, : n_asked.max()], (steps <= n_read)[:, : n_read.max() + 1]
        context_ids = ids.gather(1, (steps[: context_mask.shape[1]] + n_asked - 1).clamp(max=ids.shape[1] - 1))
        question = self.contextual(self._embed(ids[:, : question_mask.shape[1]]), question_mask)
        context = self.contextual(self._embed(context_ids), context_mask)

        merged = self._attend_both_ways(context, question, context_mask, question_mask)
        modelled = self.modelling[1](self.modelling[0](merged, context_mask), context_mask)
        starts = self.start(torch.cat([merged, modelled], dim=-1))
        ends = self.end(torch.cat([merged, self.end_modelling(modelled, context_mask)], dim=-1))
        places = (steps - n_asked + 1) * in_passage
        return starts[..., 0].gather(1, places), ends[..., 0].gather(1, places)

    def _embed(self, ids: Tensor) -> Tensor:
        """[batch, tokens] to [batch, tokens, 2 * width]: the word and character layers, then the highway."""
        characters = self.characters(self.spellings[ids.reshape(-1)]).transpose(1, 2)
        spelled = self.convolution(characters).max(dim=-1).values.reshape(ids.shape[0], -1, self.width)
        words = F.layer_norm(self.encoder(ids), [self.encoder.embedding_dim])
        return self.highway(torch.cat([self.projection(words), spelled], dim=-1))

    def _attend_both_ways(
        self, context: Tensor, question: Tensor, context_mask: Tensor, question_mask: Tensor
    ) -> Tensor:
        """Equations 1 and 2. Returns [batch, context's tokens, 8 * width]."""
        of_context, of_question, of_product = self.similarity
        similarity = (context * of_product) @ question.transpose(1, 2)
        similarity = similarity + (context @ of_context)[:, :, None] + (question @ of_question)[:, None, :]
        similarity = similarity.masked_fill(~question_mask[:, None, :], -1e4)
        to_question = similarity.softmax(dim=-1) @ question
        to_context = similarity.max(dim=-1).values.masked_fill(~context_mask, -1e4).softmax(dim=-1)[:, None] @ context
        return torch.cat([context, to_question, context * to_question, context * to_context], dim=-1)


def _take(rows: Tensor, places: Tensor) -> Tensor:
    return rows.gather(1, places[:, :, None].expand(-1, -1, rows.shape[2]))
