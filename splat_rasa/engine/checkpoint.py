"""Find a checkpoint folder, and check what is in it."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

import onnxruntime
from tokenizers import Tokenizer

from ..errors import SplatError
from ..files import Node, read_json

FORMAT_VERSION = 2
MANIFEST_FILE = "splat.json"
TOKENIZER_FILE = "tokenizer.json"
WEIGHTS_FILE = "model.onnx"
EMBEDDED = "embedded"

_EMBEDDED_FOLDER = Path(__file__).parents[1] / "model"
_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def locate(model: str | Path | None) -> Path:
    """None or "embedded" is the model in the package. Only a hub id that is no folder touches the network."""
    if model is None or model == EMBEDDED:
        return _EMBEDDED_FOLDER
    folder = Path(model).expanduser()
    if folder.is_dir():
        return folder
    if isinstance(model, str) and _HUB_ID.fullmatch(model) and not folder.parent.is_dir():
        return _download(model)
    raise SplatError(f"{model}: no such checkpoint folder; give one that `splat export` wrote, or a hub id")


def read_manifest(folder: Path) -> Node:
    if not (folder / MANIFEST_FILE).is_file():
        raise SplatError(f"{folder}: not a checkpoint, as it has no {MANIFEST_FILE}; make one with `splat export`")
    manifest = read_json(folder / MANIFEST_FILE)
    if manifest["format"].number() > FORMAT_VERSION:
        raise manifest["format"].error("written by a later release; upgrade splat-rasa")
    return manifest


def weights_hash(model: str | Path | None) -> str:
    """Empty for a training run that has not been exported."""
    return read_manifest(locate(model))["sha256"].text()


def read_weights(folder: Path) -> bytes:
    path, expected = folder / WEIGHTS_FILE, weights_hash(folder)
    if not expected:
        raise SplatError(f"{folder}: a training run, not yet exported; run `splat export {folder} --out FOLDER`")
    weights = path.read_bytes() if path.is_file() else b""
    if hashlib.sha256(weights).hexdigest() != expected:
        raise SplatError(f"{path}: missing or damaged (its checksum is wrong); reinstall it or export it again")
    return weights


def open_session(folder: Path, *, threads: int) -> onnxruntime.InferenceSession:
    """From the checked bytes, so that a graph cannot name other files to read."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    # The shapes change at every call, and a plan is kept for each that was seen.
    options.enable_mem_pattern = False
    # Without this, int8 products overflow on x86 processors that lack VNNI.
    options.add_session_config_entry("session.x64quantprecision", "1")
    weights = read_weights(folder)
    try:
        return onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
    except Exception:  # The library's errors share no narrower class.
        raise SplatError(f"{folder / WEIGHTS_FILE}: ONNX Runtime cannot run it; export it again") from None


def read_tokenizer(folder: Path) -> Tokenizer:
    try:
        return Tokenizer.from_file(str(folder / TOKENIZER_FILE))
    except Exception:  # The library raises nothing narrower.
        raise SplatError(f"{folder / TOKENIZER_FILE}: missing or damaged; reinstall it or export it again") from None


def _download(hub_id: str) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(snapshot_download(hub_id, allow_patterns=[MANIFEST_FILE, TOKENIZER_FILE, WEIGHTS_FILE]))
    except Exception:  # Which errors a failed request raises depends on the library's version.
        raise SplatError(f"{hub_id}: neither a folder nor a hub model that can be reached; check the name") from None
