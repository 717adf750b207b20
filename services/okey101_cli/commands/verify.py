"""`okey101 verify`: checks an exported game."""

import sys
from pathlib import Path
from typing import Annotated, BinaryIO

import typer

from okey101.records import Mismatch, Record, RecordError, verify
from okey101_cli.failures import fail
from okey101_cli.sanitize import sanitize

# The longest legal game is far shorter.
_MAX_BYTES = 32 * 1024 * 1024


def command(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A game's record, or - for standard input.")],
) -> None:
    """Check a game's record: the commitment, every deal, every move and every score."""
    try:
        record = Record.from_json(_read(file))
        verify(record)
    except OSError as error:
        fail(sanitize(f"{file}: {error.strerror}"), status=2)
    except RecordError as error:
        fail(sanitize(f"{file}: {error}"), status=2)
    except Mismatch as error:
        fail(sanitize(f"{file}: {error}"))
    moves = sum(len(recorded.moves) for recorded in record.rounds)
    typer.echo(
        f"Verified {sanitize(record.game_id)}: {len(record.rounds)} of {record.round_count} rounds, {moves} moves.\n"
        f"Its commitment, which must be the one that the table showed before the start: {sanitize(record.commitment)}"
    )


def _read(file: str) -> bytes:
    if file == "-":
        return _bounded(sys.stdin.buffer)
    with Path(file).open("rb") as source:
        return _bounded(source)


def _bounded(source: BinaryIO) -> bytes:
    text = source.read(_MAX_BYTES + 1)
    if len(text) > _MAX_BYTES:
        raise RecordError(f"not a game record: it has more than {_MAX_BYTES} bytes")
    return text
