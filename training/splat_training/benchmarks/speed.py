"""A turn's time, on one thread."""

from __future__ import annotations

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import psutil
from rasa.core.agent import Agent
from rasa.core.channels import UserMessage
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActiveLoop, BotUttered, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from splat_rasa import Conversation, Engine, Exchange, Model, read_schema
from splat_rasa.engine.joint_input import SPECIAL_TOKENS

from .. import checkpoints
from ..evaluation import Results
from ..export import export
from ..model.joint import JointSplat
from .attention import embedded_encoder
from .pipelines import load_agent, train_nlu
from .timing import interleave, milliseconds
from .workload import FORM, Workload

_SAMPLES = 60
_FIRST_ANSWER = """
import sys, splat_rasa
splat_rasa.Conversation(splat_rasa.Engine(splat_rasa.read_schema(sys.argv[1]))).user("I need an engineer on Monday")
print(flush=True)
input()
"""


def measure_speed() -> Results:
    """A row's ratio is its median over that of the first row of its group."""
    os.environ.update(TF_NUM_INTRAOP_THREADS="1", TF_NUM_INTEROP_THREADS="1")
    with tempfile.TemporaryDirectory() as name:
        folder, usual, model = Path(name), Workload(), Model()
        taught = usual.write(folder / "taught", with_examples=True)
        archives = {
            "SPLAT": train_nlu(usual.write(folder / "plain"), "SPLAT", importer=True),
            "SPLAT with annotated examples": train_nlu(taught, "SPLAT"),
            "DIET": train_nlu(taught, "DIET"),
        }
        agents = {name: load_agent(path) for name, (path, _) in archives.items()}
        domain = Domain.load(folder / "plain" / "domain.yml")

        def engine(workload: Workload, model: Model = model) -> Engine:
            return Engine(read_schema(workload.write(folder / "engine")), model)

        watched = Model()
        groups = [
            {f"Rasa, {name}": _rasa_turns(agent, domain, usual, 10) for name, agent in agents.items()},
            {f"Rasa, turn {turn}": _rasa_turns(agents["SPLAT"], domain, usual, turn) for turn in (20, 200)},
            {
                "engine": _engine_turns(engine(usual), usual),
                "engine, outside ONNX Runtime": _outside_runtime(engine(usual, watched), watched, usual),
                "engine, 500 intents": _engine_turns(engine(Workload(n_intents=500)), usual),
                "engine, 100 slots": _engine_turns(engine(Workload(n_slots=100)), usual),
                "engine, joint layout": _engine_turns(engine(usual, _joint_twin(folder / "joint")), usual, warm=False),
            },
        ]
        results: Results = {}
        for group in groups:
            samples = interleave({name: islice(run, 1, _SAMPLES + 1) for name, run in group.items()})
            first = next(iter(samples.values()))
            results |= {name: milliseconds(seconds, against=first) | {"MB": None} for name, seconds in samples.items()}
        starts, sizes = zip(*(_first_answer(folder / "plain") for _ in range(7)), strict=True)
        return results | {"start to first answer": milliseconds(starts) | {"MB": max(sizes)}}


def _rasa_turns(agent: Agent, domain: Domain, workload: Workload, turn: int) -> Iterator[float]:
    """The pipeline's time for a new message, after `turn - 1` earlier ones that it has read."""
    loop, tracker = asyncio.new_event_loop(), DialogueStateTracker.from_events("", [ActiveLoop(FORM)], domain.slots)

    def parse(text: str) -> dict[str, Any]:
        return loop.run_until_complete(agent.processor.parse_message(UserMessage(text), tracker))

    *earlier, last = workload.conversation(turn, seed=0)
    for reply in earlier:
        tracker.update_with_events([SlotSet("requested_slot", reply.asked), BotUttered(reply.question)], domain)
        parsed = parse(reply.text)
        values = [SlotSet(*entry) for entry in parsed.get("splat", {}).get("slots", {}).items()]
        tracker.update_with_events([UserUttered(reply.text, parsed["intent"], parse_data=parsed), *values], domain)
    tracker.update_with_events([SlotSet("requested_slot", last.asked), BotUttered(last.question)], domain)
    for text in workload.last_replies(turn):
        started = time.perf_counter()
        parse(text)
        yield time.perf_counter() - started


def _engine_turns(engine: Engine, workload: Workload, *, warm: bool = True) -> Iterator[float]:
    """The tenth turn. Without `warm`, the nine before it are only put on record."""
    conversation = Conversation(engine)
    *earlier, last = workload.conversation(10, seed=0)
    for reply in earlier:
        conversation.bot(reply.question, asks=reply.asked)
        (conversation.user if warm else conversation._tracker.hear)(reply.text)
    conversation.bot(last.question, asks=last.asked)
    state, (*history, exchange) = conversation._tracker.hear(""), conversation._tracker.history
    for text in workload.last_replies(10):
        started = time.perf_counter()
        engine.predict([*history, Exchange(exchange.bot, text)], state)
        yield time.perf_counter() - started


def _outside_runtime(engine: Engine, model: Model, workload: Workload) -> Iterator[float]:
    session, inside = model._network._session, []
    run = session.run

    def timed_run(*arguments: Any) -> Any:
        started = time.perf_counter()
        results = run(*arguments)
        inside.append(time.perf_counter() - started)
        return results

    session.run = timed_run
    for seconds in _engine_turns(engine, workload):
        yield seconds - sum(inside)
        inside.clear()


def _joint_twin(folder: Path) -> Model:
    """The embedded model's encoder in the paper's layout. Its weights are random, which changes no time."""
    _, tokenizer = checkpoints.load(None)
    tokenizer.add_special_tokens(list(SPECIAL_TOKENS))
    export(JointSplat(embedded_encoder(vocab_size=tokenizer.get_vocab_size()), head="span"), tokenizer, folder)
    return Model(folder)


def _first_answer(bot: Path) -> tuple[float, float]:
    """Seconds and megabytes, for a new interpreter."""
    started, pipes = time.perf_counter(), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with psutil.Popen([sys.executable, "-c", _FIRST_ANSWER, bot], **pipes) as process:
        process.stdout.readline()
        measured = time.perf_counter() - started, process.memory_info().rss / 1e6
        process.communicate(b"\n")
    return measured
