import subprocess

import pytest
from splat_training.sources import Source, fetch

from splat_rasa import SplatError


@pytest.fixture
def upstream(write, tmp_path):
    """A repository's address, and the first of its two commits."""

    def git(*arguments):
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.org", *arguments]
        return subprocess.run(command, cwd=tmp_path / "upstream", check=True, capture_output=True, text=True).stdout

    for content in ("first", "second"):
        for name in ("sets/a/train.json", "sets/a/notes.txt", "README"):
            write(f"upstream/{name}", content)
        for arguments in (["init"], ["add", "."], ["commit", "-m", content]):
            git(*arguments)
    return (tmp_path / "upstream").as_uri(), git("rev-parse", "HEAD~").strip()[:12]


@pytest.mark.parametrize(
    ("place", "expected"),
    [(("sets", ("*.json",)), {"a/train.json"}), ((), {"README", "sets/a/notes.txt", "sets/a/train.json"})],
)
def test_the_files_of_the_fixed_commit_are_fetched_once(upstream, tmp_path, place, expected):
    source, data = Source("corpus", *upstream, *place), tmp_path / "data"
    assert fetch(source, data)
    files = {str(path.relative_to(data / "corpus")): path.read_text() for path in data.rglob("*") if path.is_file()}
    assert files == dict.fromkeys(expected, "first")
    assert not fetch(source, data)


def test_another_commit_is_refused_and_leaves_nothing(upstream, tmp_path):
    with pytest.raises(SplatError, match="cannot fetch commit 0123456789ab"):
        fetch(Source("corpus", upstream[0], "0123456789ab"), tmp_path / "data")
    assert not list((tmp_path / "data").iterdir())
