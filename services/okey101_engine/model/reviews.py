"""What the engine asks the bot service about an ended game, and how it joins the answers."""

from collections.abc import Sequence

from okey101.judgements import summed_seats
from okey101.records.format import seats_of_bots
from okey101.rules import Move, Round
from okey101.v1.review_pb2 import Review
from okey101.wire.errors import WireError
from okey101.wire.moves import move_to_wire, tile_to_wire
from okey101.wire.results import deal_to_wire
from okey101.wire.reviews import seat_review_from_wire, seat_review_to_wire
from okey101.wire.views import view_to_wire
from okey101_engine.model.history import LoggedRound, origins_of
from okey101_engine.model.state import Setup
from okey101_engine.model.turns import play_or_refuse
from okey101_runtime.internal.reviewer_pb2 import JudgeTurnRequest, ReviewRoundRequest


def review_requests(setup: Setup, rounds: Sequence[LoggedRound]) -> list[ReviewRoundRequest]:
    """Returns the request for each round."""
    origins = [origins_of(logged) for logged in rounds]
    bot_seats = seats_of_bots(origin for of_round in origins for origin in of_round)
    requests = []
    for number, (logged, of_round) in enumerate(zip(rounds, origins, strict=True), 1):
        request = ReviewRoundRequest(round_number=number, rules=setup.rules, deal=deal_to_wire(logged.deal))
        for move, origin in zip(logged.moves, of_round, strict=True):
            request.moves.add(move=move_to_wire(move), player_id=origin.player, counts=origin.is_own(bot_seats))
        requests.append(request)
    return requests


def joined_review(encoded_rounds: Sequence[bytes]) -> Review:
    """Returns a game's review, from those of its rounds."""
    rounds = [Review.FromString(encoded) for encoded in encoded_rounds]
    seats = summed_seats(tuple(map(seat_review_from_wire, review.seats)) for review in rounds)
    return Review(seats=map(seat_review_to_wire, seats), turns=[turn for review in rounds for turn in review.turns])


def turn_to_judge(
    setup: Setup, logged: LoggedRound, turn_number: int, moves: Sequence[Move]
) -> tuple[int, JudgeTurnRequest]:
    """Returns the position at which a turn began, and the request to judge other moves there. Raises ApiError."""
    start, position = Round.start(logged.deal, setup.options), 0
    for move in logged.moves:
        if start.public.turn.number == turn_number:
            break
        start, position = start.play(move), position + 1
    if start.public.turn.number != turn_number:
        raise WireError("turn_number", f"must be 1 to {start.public.turn.number} in that round")
    tried = start
    for index, move in enumerate(moves):
        if tried.public.turn.number != turn_number:
            raise WireError(f"moves[{index}]", "comes after the end of the turn")
        tried = play_or_refuse(tried, move, index)
    view, stock_top = start.view(start.public.turn.seat), tile_to_wire(start.stock[0]) if start.stock else None
    return position, JudgeTurnRequest(view=view_to_wire(view), moves=map(move_to_wire, moves), stock_top=stock_top)
