"""Answers a file of cases line by line: what `referee`, `solve` and `rate` have in common."""

import json
import os
import re
import stat
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Annotated, TextIO, TypeVar

import typer
from pydantic import Field

from okey101.rules import NotationError
from okey101_cli.cases.models import Case, CaseError
from okey101_cli.failures import fail
from okey101_runtime.errors import StartupError
from okey101_runtime.settings import AnySection, Section, load_section

CaseFile = Annotated[str, typer.Argument(metavar="FILE", help="JSON Lines, one case a line; - for standard input.")]

_BAD_INPUT = 2
_CLOSED_PIPE = 141  # what a shell reports for a program that SIGPIPE ended

AnyCase = TypeVar("AnyCase", bound=Case)


class CaseFileSettings(Section):
    """Case files."""

    max_case_line_bytes: int = Field(default=2**20, gt=0, le=2**30)
    """The longest line in a [case file](case-files.md)."""


def read_settings(section: type[AnySection]) -> AnySection:
    """Reads settings from the environment. A bad one ends the command, with its name."""
    try:
        return load_section(section, {})
    except StartupError as error:
        fail(str(error), _BAD_INPUT)


def answer_cases(file: str, kind: type[AnyCase], answer: Callable[[AnyCase], Mapping[str, object]]) -> None:
    """Prints each case's `id` with its answer. `answer` reports a bad case with CaseError or NotationError."""
    max_bytes = read_settings(CaseFileSettings).max_case_line_bytes
    all_good = True
    try:
        # A byte that is not UTF-8 becomes a surrogate, so that only its own line is lost.
        with (
            open(0 if file == "-" else file, encoding="utf-8-sig", errors="surrogateescape") as source,  # noqa: PTH123
            _progress(source) as advance,
        ):
            for number, line in enumerate(read_lines(source, max_bytes), 1):
                try:
                    if _checked(line, max_bytes).strip():
                        case = kind.parse(line)
                        _print({"id": case.id, **answer(case)})
                except (CaseError, NotationError) as error:
                    typer.echo(f"{file}:{number}: {error}", file=sys.stderr, err=True)
                    all_good = False
                advance()
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}", _BAD_INPUT)
    if not all_good:
        raise typer.Exit(_BAD_INPUT)


def read_lines(source: TextIO, limit: int) -> Iterator[str]:
    """Yields each line as it arrives. One that is over `limit` is cut just past it, so that it never fills memory."""
    while piece := source.readline(limit + 2):
        # Files that were joined end to end have a byte order mark at the start of later lines too.
        yield piece.removesuffix("\n").removeprefix("\ufeff")
        while piece and not piece.endswith("\n"):
            piece = source.readline(limit)


def _checked(line: str, max_bytes: int) -> str:
    if len(line.encode(errors="surrogateescape")) > max_bytes:
        raise CaseError(f"the line is longer than {max_bytes} bytes (OKEY101_MAX_CASE_LINE_BYTES)")
    if found := re.search("[\0\udc80-\udcff]", line):
        raise CaseError(f"column {found.start() + 1} is not UTF-8 text: save the file as UTF-8")
    return line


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
def _progress(source: TextIO) -> Iterator[Callable[[], None]]:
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
        yield lambda: bar.update(task, completed=source.buffer.tell() if size else 0)
