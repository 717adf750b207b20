"""The settings reference, from the docstrings of every `Section`."""

import importlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, get_args, get_origin

from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python
from pydantic_settings import BaseSettings

from okey101_cli.services import GRPC_SERVICES, load_services
from okey101_runtime.settings import Section, variable_name

ROOT = Path(__file__).resolve().parent.parent
_INTRODUCTION = """# Settings

Every setting is an environment variable, read at the start; an empty one counts as unset. A bad value stops the
process, with the variable's name. A switch is `true` or `false`. Traces also read the standard
[`OTEL_*` variables](monitoring.md#traces).
"""
_HEADER = "| Variable | Default | Meaning |\n| --- | --- | --- |"
_BOUNDS = {"gt": "above", "ge": "at least", "lt": "below", "le": "at most"}
# Read once for each service, by its name.
_PER_SERVICE = [
    *(
        (
            variable_name(f"{name}_address"),
            "unset",
            f"The {name} service's internal `HOST:PORT`, or several `IP:PORT` with commas. "
            "Not needed if it runs in this process.",
        )
        for name in GRPC_SERVICES
    ),
    *(
        (
            variable_name(f"{service.name}_database_url"),
            "unset",
            f"Another server or role for the {service.name} service alone.",
        )
        for service in load_services()
        if service.schema
    ),
]
# Read by commands, outside any Section: the variable, its default and its meaning.
_COMMAND_LINE = [
    (
        "OKEY101_POSTGRES_BIN",
        "unset",
        "The folder with `initdb`, `pg_ctl` and `postgres`, for a private database. Unset: they are searched for.",
    ),
    ("OKEY101_STUDIO_KEY", "unset", "The key that `okey101 admin` shows, unless it is given `--key-file`."),
    (
        "OKEY101_TEST_IMAGE",
        "unset",
        "The image that [`okey101.testing`](testing.md) runs; empty for none. Unset: `okey101-test`, if Docker has it.",
    ),
]


def page() -> str:
    tables = [(_one_line(section.__doc__, section.__name__), _rows(section)) for section in sections(Section)]
    parts = [
        f"{_titled(title)}\n{_HEADER}\n" + "".join("| `{}` | {} | {} |\n".format(*row) for row in rows)
        for title, rows in [*tables, ("Where each service is.", _PER_SERVICE), ("The command line.", _COMMAND_LINE)]
    ]
    return "\n".join([_INTRODUCTION, *parts])


def sections(base: type[BaseSettings]) -> list[type[BaseSettings]]:
    """The product's subclasses of `base` that declare fields: the runtime's first, then by module."""
    modules = [
        ".".join(path.relative_to(ROOT / top).with_suffix("").parts)
        for top in ("shared", "services")
        for path in sorted((ROOT / top).glob("okey101*/**/[!_]*.py"))
    ]
    for module in modules:
        importlib.import_module(module)
    found = {it: None for it in _descendants(base) if it.__module__ in modules and _own_fields(it)}
    return sorted(found, key=lambda it: (not it.__module__.startswith("okey101_runtime"), it.__module__))


def _descendants(base: type[BaseSettings]) -> Iterator[type[BaseSettings]]:
    for child in base.__subclasses__():
        yield child
        yield from _descendants(child)


def _own_fields(section: type[BaseSettings]) -> dict[str, FieldInfo]:
    return {name: field for name, field in section.model_fields.items() if name in section.__annotations__}


def _titled(docstring: str) -> str:
    title, _, rest = docstring.partition(". ")
    return f"## {title.removesuffix('.')}\n" + (f"\n{rest}\n" if rest else "")


def _rows(section: type[BaseSettings]) -> list[tuple[str, str, str]]:
    return [
        (variable_name(name), _default(field), _one_line(field.description, variable_name(name)) + _range(field))
        for name, field in _own_fields(section).items()
    ]


def _default(field: FieldInfo) -> str:
    if field.is_required():
        return "required"
    value = field.get_default(call_default_factory=True)
    if isinstance(value, list):
        value = [it.model_dump(exclude_defaults=True) if hasattr(it, "model_dump") else it for it in value]
    if value is None or value == []:
        return "unset"
    return f"`{value if isinstance(value, str) else json.dumps(to_jsonable_python(value))}`"


def _range(field: FieldInfo) -> str:
    if get_origin(field.annotation) is Literal:
        return f" One of {', '.join(f'`{choice}`' for choice in get_args(field.annotation))}."
    bounds = {name: getattr(it, name) for it in field.metadata for name in _BOUNDS if hasattr(it, name)}
    if bounds.keys() == {"ge", "le"}:
        return f" From {bounds['ge']} to {bounds['le']}."
    words = " and ".join(f"{_BOUNDS[name]} {bound}" for name, bound in bounds.items())
    return f" {words.capitalize()}." if words else ""


def _one_line(docstring: str | None, owner: str) -> str:
    if not docstring:
        raise SystemExit(f"{owner} has no docstring")
    return " ".join(docstring.split()).replace("|", "\\|")
