"""What the training loop and a checkpoint need of any model."""

from __future__ import annotations

from typing import Any

from torch import nn
from transformers import PretrainedConfig


class Trainable(nn.Module):
    """The defaults suit a model whose `encoder` comes from transformers."""

    encoder: Any

    def settings(self) -> dict[str, Any]:
        """The manifest's entries, from which `checkpoints.load` builds the model again."""
        raise NotImplementedError

    def pretrained_parameters(self) -> list[nn.Parameter]:
        """Those that learn at the encoder's rate, and not at the heads'."""
        return list(self.encoder.parameters())

    def save_memory(self) -> None:
        """Turn gradient checkpointing on."""
        self.encoder.gradient_checkpointing_enable({"use_reentrant": False})


def settings_of(config: PretrainedConfig) -> dict[str, Any]:
    return {key: value for key, value in config.to_dict().items() if not key.startswith("_")}
