"""A flag for each table option, made from the rules' own declaration."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from okey101.rules import Options
from okey101.rules.options import HOUSE_RULES, OPTION_HELP


def with_option_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command those flags in place of its parameter `options`."""

    @functools.wraps(command)
    def with_flags(**arguments: Any) -> None:
        command(options=Options._make([arguments.pop(name) for name in Options._fields]), **arguments)

    own = [it for it in inspect.signature(command).parameters.values() if it.name != "options"]
    parameters = [*own, *map(_flag, Options._fields)]
    with_flags.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_flags.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_flags


def _flag(name: str) -> inspect.Parameter:
    default, panel = Options._field_defaults[name], "House rules" if name in HOUSE_RULES else "Table options"
    flag = typer.Option(f"--{name.replace('_', '-')}", help=OPTION_HELP[name], rich_help_panel=panel)
    annotation = Annotated[type(default), flag]  # type: ignore[valid-type]
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)
