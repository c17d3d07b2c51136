"""Two real `rasa run` workers that share Redis."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest
from bots import copy_bot, train_agent
from paths import EXAMPLE_BOT
from splat_training.benchmarks.servers import post, rasa_server, redis_server, write_endpoints

N_CONVERSATIONS = 200


def conversation(number):
    rng = Random(number)
    wood, day = rng.choice(["oak", "ash", "birch"]), rng.choice(["Monday", "Friday", "tomorrow"])
    return [f"I want {number + 2} bags of {wood} logs on {day}", f"{number + 1} Mill Lane", rng.choice(["yes", "no"])]


@pytest.mark.skipif(not shutil.which("redis-server"), reason="needs redis-server")
def test_interleaved_conversations_on_two_workers_survive_a_restart_unchanged(tmp_path):
    folder = copy_bot(EXAMPLE_BOT, tmp_path)
    agent, scripts = train_agent(folder), {str(number): conversation(number) for number in range(N_CONVERSATIONS)}
    alone = {
        sender: [asyncio.run(agent.handle_text(text, sender_id=sender)) for text in texts]
        for sender, texts in scripts.items()
    }
    assert len({str(replies[-1][0]["text"]) for replies in alone.values()}) > 0.9 * N_CONVERSATIONS

    with ExitStack() as stack, ThreadPoolExecutor(16) as pool:
        write_endpoints(folder, stack.enter_context(redis_server()))
        workers = list(pool.map(lambda _: stack.enter_context(rasa_server(folder)), range(2)))

        def send(sender, turn):
            port, _ = workers[(int(sender) + turn) % 2]
            return post(port, "/webhooks/rest/webhook", {"sender": sender, "message": scripts[sender][turn]})

        for turn in range(3):
            replies = list(pool.map(send, scripts, [turn] * N_CONVERSATIONS))
            assert replies == [alone[sender][turn] for sender in scripts]
            if turn == 0:
                workers[0][1].kill()
                workers[0] = stack.enter_context(rasa_server(folder))
