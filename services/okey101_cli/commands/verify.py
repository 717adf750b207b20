"""`okey101 verify`: checks an exported game."""

import typer

from okey101.records import verify
from okey101_cli.record_files import RecordFile, opened_record
from okey101_cli.sanitize import sanitize


def command(file: RecordFile) -> None:
    """Check a game's record: the commitment, every deal, every move and every score."""
    with opened_record(file) as record:
        verify(record)
    moves = sum(len(recorded.moves) for recorded in record.rounds)
    typer.echo(
        f"Verified {sanitize(record.game_id)}: {len(record.rounds)} of {record.round_count} rounds, {moves} moves.\n"
        f"Its commitment, which must be the one that the table showed before the start: {sanitize(record.commitment)}"
    )
