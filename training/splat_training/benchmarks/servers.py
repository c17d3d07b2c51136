"""Start Rasa and Redis on free ports of this machine."""

from __future__ import annotations

import http.client
import json
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import yaml

from splat_rasa import SplatError

HOST = "127.0.0.1"
_START_SECONDS = 300


@contextmanager
def rasa_server(folder: Path) -> Iterator[tuple[int, subprocess.Popen[bytes]]]:
    """Serves the folder's newest model, with the REST channel and the API."""
    (folder / "credentials.yml").write_text("rest:\n", encoding="utf-8")
    port = _free_port()
    command = [sys.executable, "-m", "rasa", "run", "--enable-api", "--interface", HOST, "--port", str(port)]
    with _running(command, folder, lambda: post(port, "/model/parse", {"text": "hello"})) as server:
        yield port, server


@contextmanager
def redis_server() -> Iterator[int]:
    port = _free_port()
    command = ["redis-server", "--bind", HOST, "--port", str(port), "--save", ""]
    with tempfile.TemporaryDirectory() as folder, _running(command, Path(folder), lambda: _connect(port)):
        yield port


def write_endpoints(folder: Path, redis_port: int) -> None:
    store = {"type": "redis", "url": HOST, "port": redis_port}
    endpoints = {"tracker_store": store | {"db": 0}, "lock_store": store | {"db": 1}}
    (folder / "endpoints.yml").write_text(yaml.safe_dump(endpoints), encoding="utf-8")


def post(port: int, path: str, body: Any) -> Any:
    with closing(http.client.HTTPConnection(HOST, port, timeout=_START_SECONDS)) as connection:
        connection.request("POST", path, json.dumps(body))
        response = connection.getresponse()
        if response.status != 200:
            raise ConnectionError(f"{path} answered {response.status}")
        return json.load(response)


@contextmanager
def _running(command: list[str], folder: Path, probe: Callable[[], object]) -> Iterator[subprocess.Popen[bytes]]:
    with tempfile.TemporaryFile("w+") as log, subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as server:
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _succeeds(probe):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise SplatError(f"a server did not start; it said: {log.read()[-500:]}")
                time.sleep(0.3)
            yield server
        finally:
            server.kill()


def _succeeds(probe: Callable[[], object]) -> bool:
    try:
        probe()
    except OSError:
        return False
    return True


def _connect(port: int) -> None:
    socket.create_connection((HOST, port)).close()


def _free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]
