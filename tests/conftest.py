import os

import pytest
from hypothesis import settings
from paths import EXAMPLE_BOT

from splat_rasa import Engine, Model, read_schema

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
# The tests' models are tiny, and on a busy machine torch's threads make them twenty times slower.
os.environ["OMP_NUM_THREADS"] = "1"
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def model():
    return Model()


@pytest.fixture(scope="session")
def engine(model):
    return Engine(read_schema(EXAMPLE_BOT), model)


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write
