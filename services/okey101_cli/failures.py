"""How a command ends on a failure that was to be expected: one line, no traceback."""

from typing import NoReturn

import typer


def fail(message: str, status: int = 1) -> NoReturn:
    """Prints the message to standard error, and ends the command with `status`."""
    typer.echo(f"okey101: {message}", err=True)
    raise typer.Exit(status)
