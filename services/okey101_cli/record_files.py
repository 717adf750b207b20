"""Reads the game record that a command was given."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from okey101.records import Mismatch, Record, RecordError
from okey101_cli.failures import fail
from okey101_cli.sanitize import sanitize

RecordFile = Annotated[str, typer.Argument(metavar="FILE", help="A game's record, or - for standard input.")]
# The longest legal game is far shorter.
_MAX_BYTES = 32 * 1024 * 1024


@contextlib.contextmanager
def opened_record(file: str) -> Iterator[Record]:
    """Yields the record. The command ends with status 2 if it cannot be read, and 1 if the block finds a Mismatch."""
    try:
        with contextlib.nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as source:
            text = source.read(_MAX_BYTES + 1)
        if len(text) > _MAX_BYTES:
            raise RecordError(f"not a game record: it has more than {_MAX_BYTES} bytes")
        yield Record.from_json(text)
    except OSError as error:
        fail(sanitize(f"{file}: {error.strerror}"), status=2)
    except RecordError as error:
        fail(sanitize(f"{file}: {error}"), status=2)
    except Mismatch as error:
        fail(sanitize(f"{file}: {error}"))
