"""Build the torch model, and keep it in a run's folder."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from transformers import AutoConfig, AutoModel, AutoTokenizer

from splat_rasa.engine.checkpoint import (
    locate,
    read_manifest,
    read_tokenizer,
)
from splat_rasa.errors import SplatError

from .export import read_exported_weights
from .folders import replacing, write_manifest
from .model.splat import Splat

TORCH_WEIGHTS_FILE = "model.safetensors"
# Runs are short of compute, not of data: dropout would only cost time.
_ENCODER_OPTIONS = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}


def from_pretrained(encoder: str, *, pointer_width: int) -> tuple[Splat, Tokenizer]:
    try:
        pretrained = AutoModel.from_pretrained(encoder, **_ENCODER_OPTIONS).float()
        tokenizer = AutoTokenizer.from_pretrained(encoder).backend_tokenizer
    except (OSError, ValueError):
        raise SplatError(
            f"{encoder}: cannot load this encoder; give a folder or a hub id that can be reached"
        ) from None
    if not hasattr(getattr(pretrained, "encoder", None), "layer"):
        raise SplatError(f"{encoder}: not a BERT-style encoder; use a BERT or RoBERTa model")
    return Splat(pretrained, pointer_width=pointer_width), tokenizer


def load(source: str | Path | None) -> tuple[Splat, Tokenizer]:
    """A run's float weights or, where the folder has none, an exported checkpoint's, dequantised."""
    folder = locate(source)
    manifest = read_manifest(folder)
    pretrained = AutoModel.from_config(AutoConfig.for_model(**manifest["encoder"].value))
    model = Splat(pretrained, pointer_width=int(manifest["pointer_width"].number()))
    weights = folder / TORCH_WEIGHTS_FILE
    if not weights.is_file():
        model.load_state_dict(read_exported_weights(folder))
        return model, read_tokenizer(folder)
    try:
        model.load_state_dict(load_file(weights))
    except (SafetensorError, RuntimeError):
        raise SplatError(f"{weights}: damaged; copy it again or train anew") from None
    return model, read_tokenizer(folder)


def save(model: Splat, tokenizer: Tokenizer, folder: Path, training: dict[str, Any]) -> None:
    with replacing(folder / TORCH_WEIGHTS_FILE) as path:
        save_file(model.state_dict(), path)
    write_manifest(model, tokenizer, folder, training=training)
