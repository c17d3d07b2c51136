"""The `splat` command."""

import io
import sys

from splat_training.cli import app as training_app

from ..errors import SplatError
from .commands import app

app.add_typer(training_app)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="splat")
    except SplatError as error:
        _fail(str(error))
    except OSError as error:
        if error.filename is None:
            raise
        _fail(f"{error.filename}: {error.strerror}; check the path and its permissions")


def _fail(message: str) -> None:
    print(f"splat: {message}", file=sys.stderr)
    # 1 is for a score under --fail-under.
    sys.exit(2)
