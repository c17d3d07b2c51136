"""Show our errors as Rasa shows its own."""

from collections.abc import Iterator
from contextlib import contextmanager

from rasa.shared.exceptions import InvalidConfigException

from ..errors import SplatError


@contextmanager
def as_config_error() -> Iterator[None]:
    """This is the one kind of error that Rasa shows without a traceback."""
    try:
        yield
    except SplatError as error:
        raise InvalidConfigException(str(error)) from None
