"""Build a torch model, and keep it in a run's folder."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, AutoModelForQuestionAnswering, AutoTokenizer, LongformerModel

from splat_rasa.engine.checkpoint import locate, read_manifest, read_tokenizer
from splat_rasa.engine.joint_input import SPECIAL_TOKENS
from splat_rasa.errors import SplatError
from splat_rasa.files import Node

from .export.streaming import read_exported_weights
from .folders import replacing, write_manifest
from .model.bidaf import Bidaf
from .model.extractive import BertReader, PublishedReader
from .model.joint import JointSplat
from .model.longformer import to_longformer
from .model.splat import Splat
from .model.trainable import Trainable
from .recipe import Recipe

TORCH_WEIGHTS_FILE = "model.safetensors"


def from_pretrained(recipe: Recipe) -> tuple[Trainable, Tokenizer]:
    """The recipe's model, with its encoder's weights and new heads."""
    dropout = dict.fromkeys(("hidden_dropout_prob", "attention_probs_dropout_prob"), recipe.dropout)
    pretrained, tokenizer = _download(AutoModel, recipe.encoder, **dropout)
    if not hasattr(getattr(pretrained, "encoder", None), "layer"):
        raise SplatError(f"{recipe.encoder}: not a BERT-style encoder; use a BERT, RoBERTa or Longformer model")
    pretrained.pooler = None
    if recipe.layout == "streaming":
        return Splat(pretrained, pointer_width=recipe.pointer_width), tokenizer
    if recipe.layout == "extractive":
        words = pretrained.get_input_embeddings().weight.detach()
        return Bidaf(words, tokenizer) if recipe.head == "bidaf" else BertReader(pretrained), tokenizer
    if not isinstance(pretrained, LongformerModel):
        pretrained = to_longformer(pretrained, attention_window=recipe.attention_window)
    tokenizer.add_special_tokens(list(SPECIAL_TOKENS))
    pretrained.resize_token_embeddings(tokenizer.get_vocab_size(), mean_resizing=False)
    return JointSplat(pretrained, head=recipe.head), tokenizer


def load_published(source: str) -> tuple[Trainable, Tokenizer]:
    """An extractive model in transformers' own format."""
    pretrained, tokenizer = _download(AutoModelForQuestionAnswering, source, attn_implementation="eager")
    if not any(name.endswith("ForQuestionAnswering") for name in pretrained.config.architectures or ()):
        raise SplatError(f"{source}: neither a run nor a question answering model; give one of those")
    return PublishedReader(pretrained), tokenizer


def load(source: str | Path | None) -> tuple[Trainable, Tokenizer]:
    """A run's float weights or, where the folder has none, an exported streaming model's, dequantised."""
    folder = locate(source)
    tokenizer, weights = read_tokenizer(folder), folder / TORCH_WEIGHTS_FILE
    if not weights.is_file() and read_manifest(folder)["layout"].text() != "streaming":
        raise SplatError(f"{folder}: this layout's int8 weights cannot be read back; give its run's folder")
    model = _build(read_manifest(folder), tokenizer)
    try:
        model.load_state_dict(load_file(weights) if weights.is_file() else read_exported_weights(folder))
    except (SafetensorError, RuntimeError):
        raise SplatError(f"{weights}: damaged; copy it again or train anew") from None
    return model, tokenizer


def save(model: Trainable, tokenizer: Tokenizer, folder: Path, training: dict[str, Any]) -> None:
    with replacing(folder / TORCH_WEIGHTS_FILE) as path:
        save_file(model.state_dict(), path)
    write_manifest(model, tokenizer, folder, training=training)


def _build(manifest: Node, tokenizer: Tokenizer) -> Trainable:
    layout, head = manifest["layout"].text(), manifest["head"].text()
    if head == "bidaf":
        return Bidaf(torch.zeros(manifest["words"].value), tokenizer, width=int(manifest["width"].number()))
    config = AutoConfig.for_model(**manifest["encoder"].value)
    encoder = AutoModel.from_config(config, add_pooling_layer=False, attn_implementation="eager")
    if layout == "streaming":
        return Splat(encoder, pointer_width=int(manifest["pointer_width"].number()))
    return JointSplat(encoder, head=head) if layout == "joint" else BertReader(encoder)


def _download(kind: Any, source: str, **options: Any) -> tuple[Any, Tokenizer]:
    try:
        return kind.from_pretrained(source, **options).float(), AutoTokenizer.from_pretrained(source).backend_tokenizer
    except (OSError, ValueError, TypeError):
        raise SplatError(f"{source}: cannot load this model; give a folder or a hub id that can be reached") from None
