"""One `rasa run` process under interleaved conversations, with its trackers in Redis."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path

import psutil
import yaml
from tqdm import tqdm

from splat_rasa import SplatError

from ..evaluation import Results
from .pipelines import run_rasa, write_config
from .servers import post, rasa_server, redis_server, write_endpoints
from .workload import FORM, Workload

_CONVERSATIONS, _TURNS = 40, 5
_PARSES_A_TURN = 9
_STAGES = 5


def measure_load(n_messages: int) -> Results:
    """One message in ten is a turn of a conversation. The others, all different, go to `/model/parse`."""
    if not shutil.which("redis-server"):
        raise SplatError("this benchmark needs `redis-server`; install Redis")
    workload, results = Workload(), {}
    with tempfile.TemporaryDirectory() as name, redis_server() as redis_port:
        folder = _train(workload, Path(name))
        write_endpoints(folder, redis_port)
        with rasa_server(folder) as (port, server), tqdm(total=n_messages, leave=False, disable=None) as bar:
            process, number = psutil.Process(server.pid), 0
            for stage in range(1, _STAGES + 1):
                seconds, counts = {"turns": 0.0, "parses": 0.0}, {"turns": 0, "parses": 0}
                while number < n_messages * stage // _STAGES:
                    kind = "parses" if number % (_PARSES_A_TURN + 1) else "turns"
                    before = sum(process.cpu_times()[:2])
                    _send(port, workload, number, is_turn=kind == "turns")
                    seconds[kind] += sum(process.cpu_times()[:2]) - before
                    counts[kind], number = counts[kind] + 1, number + 1
                    bar.update()
                rates = {f"{kind} a core-second": counts[kind] / seconds[kind] for kind in counts}
                results[f"{number} messages"] = {"MB": process.memory_info().rss / 1e6, **rates}
    return dict(results)


def _train(workload: Workload, folder: Path) -> Path:
    opening = [{"intent": workload.first_intent}, {"action": FORM}, {"active_loop": FORM}]
    (workload.write(folder) / "data").mkdir()
    (folder / "data" / "rules.yml").write_text(yaml.safe_dump({"rules": [{"rule": "start", "steps": opening}]}))
    write_config(folder, "SPLAT", importer=True)
    run_rasa(folder, "train", "--skip-validation")
    return folder


def _send(port: int, workload: Workload, number: int, *, is_turn: bool) -> None:
    if not is_turn:
        post(port, "/model/parse", {"text": f"{workload.conversation(1, seed=number)[0].text} {number}"})
        return
    wave, place = divmod(number // (_PARSES_A_TURN + 1), _CONVERSATIONS)
    generation, turn = divmod(wave, _TURNS + 1)
    seed = generation * _CONVERSATIONS + place
    text = workload.conversation(turn, seed=seed)[-1].text if turn else f"/{workload.first_intent}"
    post(port, "/webhooks/rest/webhook", {"sender": str(seed), "message": text})
