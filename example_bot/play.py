"""Start `rasa run` on the trained bot, and play `conversations.yml` through its REST channel."""

from __future__ import annotations

import http.client
import json
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import yaml

BOT = Path(__file__).parent
HOST = "127.0.0.1"
START_SECONDS = 300


@contextmanager
def serve(bot: Path, *options: str) -> Iterator[int]:
    """Run the bot's newest model on a free port."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "rasa", "run", "--interface", HOST, "--port", str(port), *options]
    with tempfile.TemporaryFile("w+") as log, subprocess.Popen(command, cwd=bot, stdout=log, stderr=log) as server:
        try:
            deadline = time.monotonic() + START_SECONDS
            while not _is_up(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    sys.exit(f"{log.read()}\n`rasa run` did not start; its output is above")
                time.sleep(0.5)
            yield port
        finally:
            server.kill()


def request(port: int, path: str, body: Any = None) -> Any:
    with closing(http.client.HTTPConnection(HOST, port, timeout=START_SECONDS)) as connection:
        connection.request("GET" if body is None else "POST", path, None if body is None else json.dumps(body))
        return json.load(connection.getresponse())


def send(port: int, sender: str, message: str) -> list[str]:
    return [reply["text"] for reply in request(port, "/webhooks/rest/webhook", {"sender": sender, "message": message})]


def _is_up(port: int) -> bool:
    try:
        request(port, "/webhooks/rest/")
    except OSError:
        return False
    return True


def main() -> None:
    conversations = yaml.load((BOT / "conversations.yml").read_bytes(), yaml.BaseLoader)["conversations"]
    with serve(BOT) as port:
        for conversation in conversations:
            print(f"\n# {conversation['name']}")
            for message in (turn["user"] for turn in conversation["turns"] if "user" in turn):
                print(f"you> {message}")
                for reply in send(port, conversation["name"], message):
                    print(f"bot> {reply}")


if __name__ == "__main__":
    main()
