"""The command line. Each command lives in its own module, which is imported only when it is asked for."""

import importlib.util
import os
import sys

import typer

# Each has a module in commands/, whose `command` is a function or a Typer group.
COMMANDS = [
    "up", "serve", "health", "migrate", "backup", "restore", "mark-restored", "admin", "demo", "play", "referee",
    "solve", "rate", "verify", "review", "advise", "arena", "bench",
]  # fmt: skip


def build_app(names: list[str]) -> typer.Typer:
    """Returns the application with the named commands."""
    # Typer's own tracebacks print local variables, which may hold secrets.
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="A server for 101 Okey, and the tools around it.")(lambda: None)
    for name in names:
        command = importlib.import_module(f"okey101_cli.commands.{name.replace('-', '_')}").command
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def main() -> None:
    """Runs the `okey101` command."""
    # gRPC's C core otherwise writes its own chatter to standard error.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    # The bots' networks are too small to gain from threads, and NumPy would start one for each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if importlib.util.find_spec("okey101") is None or importlib.util.find_spec("okey101.rules") is None:
        # The server and okey101-sdk install the same files, so uninstalling okey101-sdk removes them.
        sys.exit("okey101: the SDK's files are missing. In a clone, run: pip install --force-reinstall --no-deps .")
    asked = [name for name in sys.argv[1:2] if name in COMMANDS]
    build_app(asked or COMMANDS)(prog_name="okey101")
