"""Local zero-shot NLU for Rasa. What is listed in `__all__` is the public API; the sub-packages are not."""

from typing import TYPE_CHECKING, Any

from .engine.conversation import Conversation
from .engine.dialogue import EntityMention, Exchange, Mention, Prediction, SlotUpdate, State
from .engine.engine import Engine
from .engine.model import Model
from .errors import SplatError
from .schema.read import read_schema
from .schema.types import Schema

if TYPE_CHECKING:
    from .rasa_adapter import SplatAnswers as SplatAnswers
    from .rasa_adapter import SplatImporter as SplatImporter
    from .rasa_adapter import SplatNLU as SplatNLU

# SplatNLU, SplatAnswers and SplatImporter are public too, but a star import must work without Rasa.
__all__ = [
    "Conversation",
    "Engine",
    "EntityMention",
    "Exchange",
    "Mention",
    "Model",
    "Prediction",
    "Schema",
    "SlotUpdate",
    "SplatError",
    "State",
    "read_schema",
]


def __getattr__(name: str) -> Any:
    if name not in ("SplatNLU", "SplatAnswers", "SplatImporter"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    try:
        from . import rasa_adapter
    except ModuleNotFoundError as error:
        if error.name != "rasa":
            raise
        raise SplatError(f"{name} needs Rasa; on Python 3.10, run `pip install '.[rasa]'` in the checkout") from None
    return getattr(rasa_adapter, name)
