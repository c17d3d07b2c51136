"""Train DIET and SPLAT on a part of each bot's examples, and score the rest."""

from __future__ import annotations

import asyncio
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from rasa.core.agent import Agent
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from tqdm import tqdm

from splat_rasa import SplatError
from splat_rasa.schema.read import find_domain

from ..evaluation import Results, Scores
from .pipelines import load_agent, train_nlu

_TRAINING_SHARE = 0.7


def compare_with_diet(bots: Sequence[Path], *, examples: int | None = None) -> Results:
    """Each intent gives 70% of its examples to training or, of those, at most `examples`."""
    results: Results = {}
    floor = _seconds_to_train_nothing()
    for bot in tqdm(bots, unit="bot", leave=False, disable=None):
        training, test = split_examples(bot, examples)
        with tempfile.TemporaryDirectory() as name:
            folder, domain = Path(name), find_domain(bot)
            (shutil.copytree if domain.is_dir() else shutil.copy)(domain, folder / domain.name)
            training.persist_nlu(str(folder / "nlu.yml"))
            for pipeline in ("DIET", "SPLAT"):
                model, seconds = train_nlu(folder, pipeline)
                scores = score(load_agent(model), test, set(training.entities))
                results[f"{bot.name}, {pipeline}"] = scores | {"seconds to train": seconds}
    for pipeline in ("DIET", "SPLAT"):
        rows = [results[f"{bot.name}, {pipeline}"] for bot in bots]
        columns = {key: [value for row in rows if (value := row[key]) is not None] for key in rows[0]}
        results[f"mean, {pipeline}"] = {key: fmean(values) if values else None for key, values in columns.items()}
    return results | {"an empty pipeline": dict.fromkeys(columns) | {"seconds to train": floor}}


def _seconds_to_train_nothing() -> float:
    with tempfile.TemporaryDirectory() as name:
        TrainingData([Message.build("hello", "greet")]).persist_nlu(str(Path(name) / "nlu.yml"))
        return train_nlu(Path(name), "empty")[1]


def split_examples(bot: Path, limit: int | None) -> tuple[TrainingData, list[Message]]:
    data = RasaFileImporter(training_data_paths=[str(bot / "data")]).get_nlu_data()
    by_intent = defaultdict(list)
    for message in {message.get("text").lower(): message for message in data.intent_examples}.values():
        by_intent[message.get_full_intent()].append(message)
    kept, test = [], []
    for intent, messages in sorted(by_intent.items()):
        Random(intent).shuffle(messages)
        cut = round(_TRAINING_SHARE * len(messages))
        kept += messages[:cut][:limit]
        test += messages[cut:]
    if not test:
        raise SplatError(f"{bot / 'data'}: too few NLU examples to hold any out; give a Rasa 3 project that has some")
    return TrainingData(kept, data.entity_synonyms, data.regex_features, data.lookup_tables), test


def score(agent: Agent, test: Sequence[Message], annotated: set[str]) -> Scores:
    """An entity is right if its name and both its ends are. Those that the bot never annotates cannot be judged."""
    n_intents = n_right = n_entities = 0
    for message in test:
        parsed = asyncio.run(agent.parse_message(message.get("text")))
        n_intents += parsed["intent"]["name"] == message.get("intent")
        true, found = (
            {(e["entity"], e["start"], e["end"]) for e in entities if e["entity"] in annotated}
            for entities in (message.get("entities") or (), parsed["entities"])
        )
        n_right, n_entities = n_right + len(true & found), n_entities + len(true) + len(found)
    f1 = 200 * n_right / n_entities if n_entities else None
    return {"messages": len(test), "intent accuracy": 100 * n_intents / len(test), "entity F1": f1}
