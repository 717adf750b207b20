"""Answers a file of cases line by line: what `referee`, `solve` and `rate` have in common."""

import io
import json
import os
import stat
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, TypeVar

import typer
from pydantic import Field, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from okey101.rules import NotationError
from okey101_cli.cases.lines import read_lines
from okey101_cli.cases.models import Case, CaseError
from okey101_cli.failures import fail

__all__ = ["Case", "CaseError", "CaseFile", "answer_cases", "read_settings"]

CaseFile = Annotated[str, typer.Argument(metavar="FILE", help="JSON Lines, one case a line; - for standard input.")]

_BAD_INPUT = 2
_CLOSED_PIPE = 141  # what a shell reports for a program that SIGPIPE ended

_Settings = TypeVar("_Settings", bound=BaseSettings)


class _Limits(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="OKEY101_", env_ignore_empty=True)

    max_case_line_bytes: int = Field(default=2**20, gt=0, le=2**30)


def read_settings(kind: type[_Settings]) -> _Settings:
    """The settings in the environment; a bad one ends the command, by name."""
    try:
        return kind()
    except ValidationError as error:
        faults = (f"OKEY101_{str(fault['loc'][0]).upper()}: {fault['msg']}" for fault in error.errors())
        fail("; ".join(faults), _BAD_INPUT)


def answer_cases(file: str | Path, answer: Callable[[Case], Mapping[str, object]]) -> None:
    """Prints each case's `id` with its answer. `answer` reports a bad case with CaseError or NotationError."""
    max_bytes = read_settings(_Limits).max_case_line_bytes
    all_good = True
    try:
        with _open(file) as source, _progress(source) as advance:
            for line in read_lines(source, max_bytes):
                try:
                    case = Case.parse(line.text())
                    _print({"id": case.id, **answer(case)})
                except (CaseError, NotationError) as error:
                    typer.echo(f"{file}:{line.number}: {error}", file=sys.stderr, err=True)
                    all_good = False
                advance()
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}", _BAD_INPUT)
    if not all_good:
        raise typer.Exit(_BAD_INPUT)


def _open(file: str | Path) -> io.BufferedReader:
    return io.BufferedReader(io.FileIO(0, closefd=False) if str(file) == "-" else io.FileIO(file))


def _print(answer: Mapping[str, object]) -> None:
    if sys.stdout is None:
        fail("cannot write the answers: standard output is closed")
    try:
        sys.stdout.write(json.dumps(answer) + "\n")
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise typer.Exit(_CLOSED_PIPE) from None
        fail(f"cannot write the answers: {error.strerror}")


@contextmanager
def _progress(source: io.BufferedReader) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each case. Only a terminal gets a bar, and not while cases are typed into it."""
    if not os.isatty(2) or source.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    status = os.fstat(source.fileno())
    size = status.st_size if stat.S_ISREG(status.st_mode) else None
    console = Console(stderr=True, soft_wrap=True)
    with Progress(console=console, transient=True, redirect_stdout=os.isatty(1)) as bar:
        task = bar.add_task("Answering", total=size)
        yield lambda: bar.update(task, completed=source.tell() if size else 0)
