"""The plain package, built and installed into a clean environment outside the checkout."""

import shutil
import subprocess
import sys

import pytest
from paths import ROOT


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    uv = shutil.which("uv") or shutil.which("uv", path=ROOT / ".tools" / "bin")
    if not uv:
        pytest.skip("needs uv, which `make test` installs")
    folder = tmp_path_factory.mktemp("clean")
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, folder], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--python", folder, ROOT], check=True)

    def run(program, *arguments, typed=""):
        command = [folder / "bin" / program, *arguments]
        return subprocess.run(command, cwd=folder, input=typed, capture_output=True, text=True, check=False)

    return run


def test_it_chats_with_the_example_bot(run):
    assert "intent  book_chimney_sweep" in run("splat", "chat", typed="please sweep my chimney\n").stdout


@pytest.mark.parametrize("module", ["torch", "rasa", "training"])
def test_it_brings_nothing_heavy_and_no_package_called_training(run, module):
    assert f"No module named '{module}'" in run("python", "-c", f"import {module}").stderr


def test_a_missing_extra_is_named(run):
    [line] = run("splat", "train", "smoke", "--out", "run").stderr.splitlines()
    assert "'.[train]'" in line
    assert "'.[rasa]'" in run("python", "-c", "from splat_rasa import SplatNLU").stderr
