from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
EXAMPLE_BOT = ROOT / "example_bot"
DEVELOPMENT = ROOT / "training" / "development"
FIXTURES = ROOT / "tests" / "fixtures"


def outside(*parts):
    """Material that is kept beside the checkout and not in it."""
    path = ROOT.parent.joinpath("shared", *parts)
    if not path.exists():
        pytest.skip(f"needs {'/'.join(parts)} beside the checkout")
    return path
