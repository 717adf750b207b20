"""Turns an ended game's log into its record, and into positions to step through."""

from collections import defaultdict

from okey101.records import Record
from okey101.records.format import RecordedOptions, RecordedRound, move_checks
from okey101.rules import Move, Options, Round, format_tiles
from okey101.v1 import errors_pb2 as reasons
from okey101.v1.engine_pb2 import ReplayRoundResponse
from okey101.v1.game_pb2 import ABORT_CAUSE_SERVER_FAULT, GAME_STATUS_FINISHED
from okey101.v1.round_pb2 import RoundResult
from okey101.wire.errors import WireError
from okey101.wire.moves import move_to_wire, moves_from_wire, tiles_from_wire
from okey101.wire.results import deal_from_wire, hands_to_wire
from okey101.wire.views import encode_public
from okey101_engine.model.state import GameState
from okey101_engine.model.steps import DamagedLog
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.loading import checked_entries
from okey101_runtime.errors import ApiError
from okey101_runtime.paging import page_token


async def moves_by_round(store: GameStore, state: GameState) -> dict[int, list[Move]]:
    """Reads an ended game's moves. Raises ApiError if it still runs, or they were pruned or are damaged."""
    if not state.is_over:
        raise ApiError(reasons.ERROR_REASON_GAME_RUNNING, "the game has not ended yet")
    stored = await store.read(state.setup.game_id, all_rounds=True)
    if stored.stage == "expired":
        raise ApiError(reasons.ERROR_REASON_RECORD_EXPIRED, "the game's moves have expired; its results remain")
    moves: dict[int, list[Move]] = defaultdict(list)
    try:
        for entry in checked_entries(stored):
            moves[entry.round_number] += moves_from_wire(entry.moves)
        lacks_results = len(state.results) < state.round_number - (not _is_finished(state))
        is_whole = state.abort_cause != ABORT_CAUSE_SERVER_FAULT and not lacks_results
    except (DamagedLog, WireError):
        is_whole = False
    if not is_whole:
        raise ApiError(reasons.ERROR_REASON_RECORD_DAMAGED, "what is stored of the game's moves is damaged")
    return moves


def record_of(state: GameState, moves: dict[int, list[Move]]) -> Record:
    """Returns the game's record.

    It holds only the rounds that were played out, because an aborted one's secret is never revealed.
    """
    setup = state.setup
    results = [RoundResult.FromString(result.encoded) for result in state.results]
    return Record(
        game_id=setup.game_id,
        status="finished" if _is_finished(state) else "aborted",
        round_count=setup.rules.rounds,
        options=RecordedOptions(**setup.options._asdict()),
        players=[seat.player_id or None for seat in setup.first_seats],
        commitment=setup.secret(0).hex(),
        entropy=[entropy.hex() for entropy in setup.entropy],
        rounds=[_recorded_round(result, moves[result.round_number], setup.options) for result in results],
        penalties=list(state.penalties()),
    )


def _is_finished(state: GameState) -> bool:
    return state.status == GAME_STATUS_FINISHED


def _recorded_round(result: RoundResult, moves: list[Move], options: Options) -> RecordedRound:
    deal = deal_from_wire(result.deal)
    return RecordedRound(
        number=result.round_number,
        secret=result.secret.hex(),
        indicator=str(deal.indicator),
        hands=[format_tiles(hand) for hand in deal.hands],
        stock=format_tiles(deal.stock),
        moves=[str(move) for move in moves],
        move_checks=list(move_checks(result.secret, options, moves)),
        final_hands=[format_tiles(tiles_from_wire(hand.tiles)) for hand in result.final_hands],
        scores=[score.total for score in result.scores],
    )


def positions(
    state: GameState, number: int, moves: dict[int, list[Move]], start: int, size: int
) -> ReplayRoundResponse:
    """Returns `size` positions of a round, from `start`. Position 0 is the deal."""
    if not 1 <= number <= len(state.results):
        raise WireError("round_number", f"must be one of the {len(state.results)} rounds that were played out")
    deal = deal_from_wire(RoundResult.FromString(state.results[number - 1].encoded).deal)
    played, page = Round.start(deal, state.setup.options), ReplayRoundResponse()
    for index, move in enumerate([None, *moves[number]]):
        if index >= start + size:
            page.next_page_token = page_token(index)
            break
        seat = played.public.turn.seat
        played = played.play(move) if move else played
        if index >= start:
            position = page.positions.add(move=move_to_wire(move) if move else None, seat=seat)
            position.round.MergeFromString(encode_public(played.public))
            position.hands.extend(hands_to_wire(played.hands))
    return page
