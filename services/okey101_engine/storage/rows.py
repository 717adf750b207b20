"""A game's stored rows, and the compressed form in which they are kept once the game has ended."""

import contextlib
import zlib
from datetime import datetime
from typing import NamedTuple

from google.protobuf.message import DecodeError

from okey101_runtime.internal.log_pb2 import ArchivedRows, LogEntry


class EntryRow(NamedTuple):
    """A stored entry of a move log."""

    sequence: int
    round_number: int
    request_key: int | None
    request_digest: int | None
    matches_checksum: bool
    entry: bytes | None  # None if its round was not asked for


class StoredGame(NamedTuple):
    """A game's rows, as they were read."""

    entries: list[EntryRow]
    results: list[tuple[int, bytes | None]]  # each with the sequence number that ended its round
    setup: bytes | None  # None if it does not match its checksum; likewise a result
    rounds: int
    last_secret: bytes
    stage: str
    staged_at: datetime
    hands_sent_at: list[float]  # by seat; infinity if it has not been
    last_sequence: int  # The log reaches at least this far.
    restored: bool  # It was running in a backup that was restored.
    audience_version: int
    blocked_ids: list[str] | None  # None if the list in the set-up is current


def compress(stored: StoredGame) -> tuple[bytes, bytes | None]:
    """Returns the `outcome` and `moves` of an ended game, all of whose rounds were read. Damage stays visible."""
    last_round = max((row.round_number for row in stored.entries), default=0)
    entries = [_archived(row, is_last_round=row.round_number == last_round) for row in stored.entries]
    results = [ArchivedRows.Result(sequence=sequence, result=result or b"") for sequence, result in stored.results]
    outcome, moves = ArchivedRows(entries=entries[-1:], results=results), ArchivedRows(entries=entries[:-1])
    packed_moves = None if stored.stage == "expired" else zlib.compress(moves.SerializeToString())
    return zlib.compress(outcome.SerializeToString()), packed_moves


def decompress(stored: StoredGame, outcome: bytes, moves: bytes | None, *, all_rounds: bool) -> StoredGame:
    """Returns the game with its archived rows. If its outcome is damaged, the game is lost."""
    if (end := _unpacked(outcome)) is None:
        return stored._replace(entries=[], results=[], setup=None)
    rows = [*(_unpacked(moves) or ArchivedRows()).entries, *end.entries]
    entries = [
        EntryRow(
            row.sequence,
            row.round_number,
            row.request_key if row.HasField("request_key") else None,
            row.request_digest if row.HasField("request_digest") else None,
            bool(entry := row.entry),
            entry if all_rounds or row.round_number == rows[-1].round_number else None,
        )
        for row in rows
    ]
    return stored._replace(entries=entries, results=[(row.sequence, row.result) for row in end.results])


def _archived(row: EntryRow, *, is_last_round: bool) -> ArchivedRows.Entry:
    """Earlier rounds drop their request ids and deadlines, because only the last round is retried or resumed."""
    archived = ArchivedRows.Entry(sequence=row.sequence, round_number=row.round_number)
    if not (row.matches_checksum and row.entry):
        return archived
    if is_last_round:
        archived.MergeFrom(ArchivedRows.Entry(request_key=row.request_key, request_digest=row.request_digest))
        archived.entry = row.entry
        return archived
    with contextlib.suppress(DecodeError):
        entry = LogEntry.FromString(row.entry)
        entry.player_id, entry.request_id, entry.deadline = "", "", 0.0
        archived.entry = entry.SerializeToString()
    return archived


def _unpacked(packed: bytes | None) -> ArchivedRows | None:
    """Returns None if the bytes are missing, or fail zlib's checksum."""
    try:
        return ArchivedRows.FromString(zlib.decompress(packed or b""))
    except (zlib.error, DecodeError):
        return None
