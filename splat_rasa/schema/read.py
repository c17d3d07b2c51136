"""Read whatever a user calls a bot into a `Schema`."""

from __future__ import annotations

from pathlib import Path

from ..errors import SplatError
from .domain import domain_to_schema, read_domain_files
from .sgd import read_sgd_services
from .types import Schema

_DOMAIN_NAMES = ("domain.yml", "domain.yaml", "domain")


def read_schema(path: str | Path, *, service: str | None = None, fill_from_text: bool = False) -> Schema:
    """`path` is a Rasa project, a domain file or folder, or an SGD `schema.json`, of which `service` picks one.

    With `fill_from_text`, SPLAT also fills the `from_text` slots that have no description.
    """
    path = Path(path)
    if path.suffix.lower() == ".json":
        services = read_sgd_services(path)
        if service is None and len(services) == 1:
            return next(iter(services.values()))
        if service is None or service not in services:
            raise SplatError(f"{path}: choose a service with --service: {', '.join(services)}")
        return services[service]
    if service is not None:
        raise SplatError(f"{path}: only an SGD schema.json has services; leave out --service")
    return domain_to_schema(read_domain_files(find_domain(path)), fill_from_text=fill_from_text)


def find_domain(path: Path) -> Path:
    """A project's domain file or folder. Any other path is taken to be the domain itself."""
    return next((path / name for name in _DOMAIN_NAMES if path.is_dir() and (path / name).exists()), path)
