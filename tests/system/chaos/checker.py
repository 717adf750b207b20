"""Judges a run from what the clients saw. It never looks at the server's books."""

from collections import Counter, defaultdict
from typing import NamedTuple

from okey101.records import Mismatch, Record, RecordError, verify
from okey101.rules.rating import STARTING_RATING
from okey101.v1.game_pb2 import ACTOR_PLAYER, ACTOR_SERVER, GAME_STATUS_FINISHED
from okey101.v1.rating_pb2 import RATING_REASON_RESULT
from tests.system.chaos.witnesses import Played


class Violation(NamedTuple):
    kind: str
    subject: str
    detail: str


def judge(accounts, ledgers):
    """`ledgers` are by player id."""
    checks = (_endings, _streams, _agreement, _receipts, _timeouts, _record)
    found = [
        Violation(kind, account.game_id, detail)
        for account in accounts
        for check in checks
        for kind, detail in check(account)
    ]
    rated = defaultdict(list)
    for account in accounts:
        for it in account.testimonies:
            if it.last_view and it.last_view.rated:
                rated[it.player_id].append(account.game_id)
    return found + [
        Violation("rating", player_id, detail)
        for player_id in ledgers.keys() | rated.keys()
        for detail in _rating(ledgers.get(player_id), rated[player_id])
    ]


def _endings(account):
    for error in account.errors:
        yield "error", error
    for it in account.testimonies:
        for error in it.errors:
            yield "error", f"seat {it.seat}: {error}"
        if it.last_view is None or it.last_view.status != GAME_STATUS_FINISHED:
            yield "unfinished", f"seat {it.seat} saw {len(it.sightings)} updates, and no finish"


def _streams(account):
    for it in account.testimonies:
        last = 0
        for seen in it.sightings:
            if seen.sequence <= last or (seen.sequence > last + 1 and not seen.reset):
                yield "gap", f"seat {it.seat} got update {seen.sequence} after {last}"
            last = seen.sequence


def _agreement(account):
    views, moves = defaultdict(set), defaultdict(set)
    for it in account.testimonies:
        for seen in it.sightings:
            views[seen.sequence].add(seen.view_hash)
            if not seen.reset:
                moves[seen.sequence].add(seen.moves)
    for sequence in sorted(views):
        if len(views[sequence]) > 1 or len(moves[sequence]) > 1:
            yield "histories differ", f"at update {sequence}"


def _history(account):
    """By sequence number. A reset skips updates, so the seats' sightings are pooled."""
    return {seen.sequence: seen for it in account.testimonies for seen in it.sightings if not seen.reset}


def _receipts(account):
    history = _history(account)
    for it in account.testimonies:
        for receipt in it.receipts:
            expected = tuple(Played(it.seat, ACTOR_PLAYER, move) for move in receipt.moves)
            if receipt.sequence in history and history[receipt.sequence].moves != expected:
                yield "lost move", f"update {receipt.sequence} lacks seat {it.seat}'s {receipt.moves}"
        answers = Counter(receipt.sequence for receipt in it.receipts)
        for sequence, seen in history.items():
            own = any(played[:2] == (it.seat, ACTOR_PLAYER) for played in seen.moves)
            if own and answers[sequence] != 1:
                kind = "lost move" if answers[sequence] else "doubled move"
                yield kind, f"update {sequence} answers {answers[sequence]} of seat {it.seat}'s requests"


def _timeouts(account):
    """These players always move in time. A bot's seat is played by the server while the bot service is down."""
    players = {it.seat for it in account.testimonies}
    for sequence, seen in _history(account).items():
        if seen.moves and seen.moves[0].actor == ACTOR_SERVER and seen.moves[0].seat in players:
            yield "timed out", f"seat {seen.moves[0].seat} at update {sequence}"


def _record(account):
    if account.record is None:
        yield "record", "it was never exported"
        return
    try:
        record = Record.from_json(account.record)
        yield from _recorded_moves(account, record)
        verify(record)
    except (RecordError, Mismatch) as error:
        yield "record", str(error)
        return
    for view in (it.last_view for it in account.testimonies if it.last_view):
        if (record.commitment, record.penalties) != (view.commitment.hex(), [seat.penalty for seat in view.seats]):
            yield "record", f"its commitment or penalties are not those that seat {view.seat} saw"


def _recorded_moves(account, record):
    """The record holds every move that was shown or acknowledged, in order, and no other."""
    history = _history(account)
    told = {number: (seen.round_number, [played.move for played in seen.moves]) for number, seen in history.items()}
    for it in account.testimonies:
        told |= {receipt.sequence: (receipt.round_number, receipt.moves) for receipt in it.receipts}
    complete = len(history) == max((seen.sequence for it in account.testimonies for seen in it.sightings), default=0)
    for recorded in record.rounds:
        moves = [move for _, (number, some) in sorted(told.items()) if number == recorded.number for move in some]
        remaining = iter(recorded.moves)
        if missing := next((move for move in moves if move not in remaining), None):
            yield "lost move", f"round {recorded.number} of the record lacks `{missing}`"
        elif complete and len(recorded.moves) > len(moves):
            yield "doubled move", f"round {recorded.number} of the record has moves that nobody saw"


def _rating(ledger, rated_games):
    if ledger is None:
        yield "the ledger was never read"
        return
    total = STARTING_RATING + sum(line.points for line in ledger.lines)
    if (ledger.profile.rating, ledger.profile.games) != (total, len(rated_games)):
        yield f"{ledger.profile.rating} from {ledger.profile.games} games, not {total} from {len(rated_games)}"
    lines = sorted((line.game_id, line.reason) for line in ledger.lines)
    if lines != [(game_id, RATING_REASON_RESULT) for game_id in sorted(rated_games)]:
        yield f"the lines are {lines}, for the games {sorted(rated_games)}"
