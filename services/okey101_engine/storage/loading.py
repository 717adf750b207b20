"""Rebuilds a game from its stored rows, and finds out whether they are still what was written."""

from collections.abc import Sequence
from typing import NamedTuple

from google.protobuf.message import DecodeError

from okey101.rules import SEATS
from okey101.rules.deals import SECRET_BYTES
from okey101.v1 import game_pb2
from okey101.v1.round_pb2 import RoundResult
from okey101.wire.errors import WireError
from okey101.wire.table_rules import UnknownRuleError
from okey101_engine.model.audience import Audience
from okey101_engine.model.state import Result, Setup
from okey101_engine.model.steps import AcceptedRequests, DamagedLog, Step, replay
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.rows import EntryRow, StoredGame
from okey101_runtime.internal.control_pb2 import BeginGameRequest
from okey101_runtime.internal.log_pb2 import LogEntry


class LoadedGame(NamedTuple):
    """A game as it was rebuilt from its rows."""

    setup: Setup
    steps: list[Step]  # those of the last round, at least
    requests: AcceptedRequests
    began_at: float  # only of a running game
    hands_sent_at: list[float]
    restored: bool
    audience: Audience
    damage: str  # If it is not empty, there is one step, with the seats and the results but no round.


class LostGame(Exception):
    """The game's set-up is damaged, so not even its players are known."""


async def load(store: GameStore, game_id: str) -> LoadedGame:
    """Reads a game, and replays its last round. Raises LostGame or UnknownRuleError."""
    stored = await store.read(game_id)
    setup, results, requests = _setup(game_id, stored), _results(stored), AcceptedRequests()
    for row in stored.entries:
        if row.request_key is not None:
            requests.add(row.request_key, row.request_digest, row.sequence)
    try:
        entries = checked_entries(stored)
        if entries and not entries[0].discard_balances and stored.stage == "running":
            entries = checked_entries(await store.read(game_id, all_rounds=True))  # to count the earlier discards
        steps, damage = replay(setup, entries, results), ""
        _check_end(stored, steps, results)
    except DamagedLog as error:
        fallback = _fallback_entry(await store.read(game_id, all_rounds=True), results)
        steps, damage = replay(setup, [fallback], results), str(error)
    blocked_ids = setup.first_blocked_ids if stored.blocked_ids is None else stored.blocked_ids
    audience = Audience(stored.audience_version, blocked_ids)
    return LoadedGame(
        setup, steps, requests, stored.staged_at.timestamp(), stored.hands_sent_at, stored.restored, audience, damage
    )


def checked_entries(stored: StoredGame) -> list[LogEntry]:
    """The entries that were read, if the whole log is sound. Raises DamagedLog."""
    entries: list[LogEntry] = []
    expired = stored.stage == "expired"  # Only its last entry is kept.
    for expected, row in enumerate(stored.entries, 1):
        if row.sequence != expected and not expired:
            raise DamagedLog(f"entry {expected} is missing")
        entry = None if row.entry is None else _decoded(row)
        if not row.matches_checksum or (row.entry is not None and entry is None):
            raise DamagedLog(f"entry {row.sequence} is corrupt")
        if entry is not None:
            if not (entries or expired or entry.HasField("deal") or entry.abort_cause):
                raise DamagedLog(f"entry {row.sequence} lacks its deal")
            entries.append(entry)
    if (last := stored.entries[-1].sequence if stored.entries else 0) < stored.last_sequence:
        raise DamagedLog(f"entry {last + 1} is missing")
    return entries


def _decoded(row: EntryRow) -> LogEntry | None:
    """None if it is corrupt. An entry with no checksum is judged by its shape."""
    try:
        entry = LogEntry.FromString(row.entry or b"")
    except DecodeError:
        return None
    has_roster = len(entry.roster.seats) == SEATS
    is_whole = (
        (entry.sequence, entry.round_number) == (row.sequence, row.round_number)
        and bool(entry.moves) == bool(entry.actor)
        and bool(has_roster or entry.moves or entry.clock_extended)
        and has_roster == (entry.HasField("roster") or entry.HasField("deal"))
    )
    return entry if row.matches_checksum and is_whole else None


def _check_end(stored: StoredGame, steps: Sequence[Step], results: Sequence[Result]) -> None:
    """Compares the end of the log with what else is stored."""
    if not steps:
        if stored.results or stored.stage != "running":
            raise DamagedLog("it has no entries")
        return
    state = steps[-1].after
    if state.is_over != (stored.stage != "running") or len(state.results) < len(results):
        raise DamagedLog(f"the entries after {state.sequence} are missing")
    played_out = state.round_number - (state.status == game_pb2.GAME_STATUS_PLAYING)
    if not state.is_over and len(results) < played_out:
        raise DamagedLog(f"the result of round {len(results) + 1} is missing or corrupt")


def _fallback_entry(stored: StoredGame, results: Sequence[Result]) -> LogEntry:
    """An entry that stands for the whole log: the last seats that can be read, and no round."""
    readable = filter(None, map(_decoded, reversed(stored.entries)))
    last = next((entry for entry in readable if entry.HasField("roster")), LogEntry())
    if stored.stage == "running":
        status = game_pb2.GAME_STATUS_PLAYING
    else:
        status = game_pb2.GAME_STATUS_FINISHED if len(results) == stored.rounds else game_pb2.GAME_STATUS_ABORTED
    sequences = [*(row.sequence for row in stored.entries), *(sequence for sequence, _ in stored.results)]
    return LogEntry(
        sequence=max(1, stored.last_sequence, *sequences),
        round_number=max([1, *(row.round_number for row in stored.entries)]),
        status=status,
        roster=last.roster if last.HasField("roster") else None,
        abort_cause=last.abort_cause,
        player_id=last.player_id,
        chosen_deals=last.chosen_deals,
    )


def _setup(game_id: str, stored: StoredGame) -> Setup:
    try:
        request = BeginGameRequest.FromString(stored.setup or b"")
        found = (request.game_id, request.rules.rounds, len(request.seats), len(stored.last_secret))
        if found == (game_id, stored.rounds, SEATS, SECRET_BYTES):
            return Setup(request, stored.last_secret)
    except UnknownRuleError:
        raise
    except (DecodeError, WireError):
        pass
    raise LostGame


def _results(stored: StoredGame) -> list[Result]:
    """Those before the first that is missing or corrupt."""
    results = []
    for number, (sequence, encoded) in enumerate(stored.results, 1):
        try:
            result = RoundResult.FromString(encoded or b"")
        except DecodeError:
            break
        if result.round_number != number or len(result.scores) != SEATS or not result.secret:
            break
        results.append(Result.of(sequence, result))
    return results
