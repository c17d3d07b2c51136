"""Read whatever a user calls a bot into a `Schema`."""

from __future__ import annotations

from pathlib import Path

from ..errors import SplatError
from ..files import Node, read_yaml, yaml_files
from .domain import domain_to_schema, read_domain_files
from .examples import read_nlu, with_nlu
from .options import read_project_options
from .sgd import read_sgd_services
from .types import Schema

_DOMAIN_NAMES = ("domain.yml", "domain.yaml", "domain")


def read_schema(path: str | Path, *, service: str | None = None, fill_from_text: bool = False) -> Schema:
    """`path` is a Rasa project, a domain file or folder, or an SGD `schema.json`, of which `service` picks one.

    SplatNLU's options in a project's `config.yml` apply. With `fill_from_text`, here or there, SPLAT also fills
    undescribed `from_text` slots.
    """
    path = Path(path)
    if path.suffix.lower() == ".json":
        return _read_service(path, service)
    if service is not None:
        raise SplatError(f"{path}: only an SGD schema.json has services; leave out --service")
    data = [file for file in map(read_yaml, yaml_files(path / "data")) if isinstance(file.value, dict)]
    # Rasa adds the responses that it finds among the training data to the domain.
    responses = [Node({"responses": file["responses"].value}, file.file) for file in data]
    files = [*read_domain_files(find_domain(path)), *responses]
    options = read_project_options(path)
    schema = domain_to_schema(files, fill_from_text=fill_from_text or options.fill_from_text)
    return options.apply(with_nlu(schema, read_nlu(data)))


def find_domain(path: Path) -> Path:
    """A project's domain file or folder. Any other path is taken to be the domain itself."""
    return next((path / name for name in _DOMAIN_NAMES if path.is_dir() and (path / name).exists()), path)


def _read_service(path: Path, service: str | None) -> Schema:
    services = read_sgd_services(path)
    if service is None and len(services) == 1:
        return next(iter(services.values()))
    if service is None or service not in services:
        raise SplatError(f"{path}: choose a service with --service: {', '.join(services)}")
    return services[service]
