"""The command line. Each command lives in its own module, which is imported only when it is asked for."""

import importlib.util
import os
import sys

import typer

# Command -> the module whose `command` function, or `command` Typer group, implements it.
COMMANDS = {
    "up": "okey101_cli.commands.up",
    "serve": "okey101_cli.commands.serve",
    "migrate": "okey101_cli.commands.migrate",
    "admin": "okey101_cli.commands.admin",
    "demo": "okey101_cli.commands.demo",
    "play": "okey101_cli.commands.play",
    "referee": "okey101_cli.commands.referee",
    "solve": "okey101_cli.commands.solve",
    "rate": "okey101_cli.commands.rate",
    "verify": "okey101_cli.commands.verify",
    "advise": "okey101_cli.commands.advise",
    "arena": "okey101_cli.commands.arena",
    "bench": "okey101_cli.commands.bench",
}


def build_app(names: list[str]) -> typer.Typer:
    """Returns the application with the named commands."""
    # Typer's own tracebacks print local variables, which may hold secrets.
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="A server for 101 Okey, and the tools around it.")(lambda: None)
    for name in names:
        command = importlib.import_module(COMMANDS[name]).command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    """Runs the `okey101` command."""
    # gRPC's C core otherwise writes its own chatter to standard error.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    if importlib.util.find_spec("okey101") is None or importlib.util.find_spec("okey101.rules") is None:
        sys.exit(
            "okey101: the okey101-sdk package is missing or damaged. "
            "In a clone, run: pip install --force-reinstall --no-deps ./shared"
        )
    asked = [name for name in sys.argv[1:2] if name in COMMANDS]
    build_app(asked or list(COMMANDS))(prog_name="okey101")
