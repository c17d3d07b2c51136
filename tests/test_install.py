"""The wheel and a git URL, installed into clean environments outside the checkout."""

import shutil
import subprocess
from pathlib import Path

import pytest
from paths import EXAMPLE_BOT, ROOT

UV = shutil.which("uv") or shutil.which("uv", path=ROOT / ".tools" / "bin")

pytestmark = pytest.mark.skipif(not UV, reason="needs uv, which `make test` installs")


def install(folder, version, requirement):
    """Returns a function that runs the environment's programs."""
    python = next(Path.home().glob(f".pyenv/versions/{version}.*/bin/python"), version)
    subprocess.run([UV, "venv", "--quiet", "--python", python, folder], check=True)
    subprocess.run([UV, "pip", "install", "--quiet", "--python", folder, requirement], cwd=folder, check=True)

    def run(program, *arguments, typed="", inside="."):
        command = [folder / "bin" / program, *arguments]
        return subprocess.run(command, cwd=folder / inside, input=typed, capture_output=True, text=True, check=False)

    return run


def chats(run):
    return "intent  book_chimney_sweep" in run("splat", "chat", typed="please sweep my chimney\n").stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT], check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module", params=["3.10", "3.13"])
def run(request, wheel, tmp_path_factory):
    return install(tmp_path_factory.mktemp("plain"), request.param, wheel)


def test_it_chats_with_the_example_bot_and_answers_from_its_pages(run):
    assert chats(run)
    assert "45 minutes" in run("splat", "ask", EXAMPLE_BOT / "help", "How long does a sweep take?").stdout


def test_it_brings_nothing_heavy_and_no_package_called_training(run):
    for module in ("torch", "rasa", "training"):
        assert f"No module named '{module}'" in run("python", "-c", f"import {module}").stderr


def test_a_missing_extra_is_named(run):
    [line] = run("splat", "train", "smoke", "--out", "run").stderr.splitlines()
    assert "'.[train]'" in line
    assert "'.[rasa]'" in run("python", "-c", "from splat_rasa import SplatNLU").stderr


def test_a_git_url_works_the_same(tmp_path):
    git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.org", "--git-dir", tmp_path / "splat.git"]
    for arguments in (["init"], ["add", "--all"], ["commit", "--message", "All"]):
        subprocess.run([*git, "--work-tree", ROOT, *arguments], cwd=ROOT, check=True, capture_output=True)
    subprocess.run([*git, "config", "--unset", "core.worktree"], check=True)
    assert chats(install(tmp_path / "plain", "3.10", f"splat-rasa @ git+{(tmp_path / 'splat.git').as_uri()}"))


def test_with_rasa_it_trains_the_example_bot_and_plays_its_conversations(wheel, tmp_path):
    run = install(tmp_path, "3.10", f"{wheel}[rasa]")
    shutil.copytree(EXAMPLE_BOT, tmp_path / "bot", ignore=shutil.ignore_patterns("models", ".rasa"))
    trained = run("rasa", "train", "--skip-validation", "--fixed-model-name", "oak-and-ember", inside="bot")
    assert trained.returncode == 0, trained.stderr
    assert "Ordered: 6 bags of birch" in run("python", "play.py", inside="bot").stdout
