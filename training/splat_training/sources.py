"""Fetch public corpora from their repositories. Git checks every file against the hash of a fixed commit."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from splat_rasa.errors import SplatError

_GITHUB = "https://github.com"


@dataclass(frozen=True)
class Source:
    """`files` are patterns under `root` in the repository. They go, in the same layout, into the data's `folder`."""

    folder: str
    repository: str
    commit: str
    root: str = "."
    files: tuple[str, ...] = (".",)


def _github(folder: str, repository: str, commit: str, root: str = ".", *files: str) -> Source:
    return Source(folder, f"{_GITHUB}/{repository}", commit, root, files or (".",))


_SQUAD = ("rajpurkar/SQuAD-explorer", "e0c66cfec263", "dataset")
_POLYAI = ("PolyAI-LDN/task-specific-datasets", "57ec275d8078")
_TOP = ("google-research-datasets/Hinglish-TOP-Dataset", "fdd3998a6573", "Dataset/Human Annotated Data")
SOURCES: dict[str, tuple[Source, ...]] = {
    "sgd": (_github("sgd", "google-research-datasets/dstc8-schema-guided-dialogue", "11023dc00bea"),),
    "multiwoz": (_github("multiwoz_2.2", "budzianowski/multiwoz", "fe0c8e65cfcd", "data/MultiWOZ_2.2"),),
    "tools": (
        _github("seal_tools", "fairyshine/Seal-Tools", "ce753ecd60ed", "Seal-Tools_Dataset"),
        _github("nestools", "hhan1018/NesTools", "fb617f396d61", "data"),
        _github("acebench", "chenchen0103/ACEBench", "56dd66cf6439", ".", "data_all/data_en"),
        _github("hammerbench", "MadeAgents/HammerBench", "fe65a4b2f566", ".", "data/en/multi-turn"),
    ),
    "massive": (_github("massive", "mikemwai/massive", "d20910afa58f", "data", "en-US.jsonl"),),
    "top": (_github("top_hinglish", *_TOP),),
    "clinc150": (_github("clinc150", "clinc/oos-eval", "828f8093932c", "data", "data_full.json", "domains.json"),),
    "squad": (_github("squad_1.1", *_SQUAD, "*-v1.1.json"),),
    "squad2": (_github("squad_2.0", *_SQUAD, "*-v2.0.json"),),
    "natural_questions": (_github("natural_questions", "google-research-datasets/QED", "249292033712", ".", "qed-*"),),
    "snips": (_github("snips", "sonos/nlu-benchmark", "b86ac7f15778", "2017-06-custom-intent-engines"),),
    "banking77": (_github("banking77", *_POLYAI, "banking_data"),),
    "restaurants8k": (_github("restaurants8k", *_POLYAI, "span_extraction/restaurant8k"),),
}


def fetch(source: Source, data: Path) -> bool:
    """The folder appears whole or not at all. One that is there already is left alone, and gives False."""
    target = data / source.folder
    if target.exists():
        return False
    if not shutil.which("git"):
        raise SplatError("downloading needs `git`; install it")
    data.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=data) as name:
        clone, paths = Path(name), [f"{source.root}/{pattern}" for pattern in source.files]
        _git(source, clone, "clone", "--filter=blob:none", "--no-checkout", source.repository, ".")
        _git(source, clone, "checkout", f"{source.commit}^{{commit}}", "--", *paths)
        shutil.copytree(clone / source.root, clone / ".ready", ignore=shutil.ignore_patterns(".git", ".ready"))
        (clone / ".ready").replace(target)
    return True


def _git(source: Source, folder: Path, *arguments: str) -> None:
    command = ["git", "-c", "transfer.fsckObjects=true", "-c", "core.autocrlf=false", *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if result.returncode:
        cause = result.stderr.strip().rpartition("\n")[2]
        raise SplatError(f"{source.repository}: cannot fetch commit {source.commit} ({cause}); check the network")
