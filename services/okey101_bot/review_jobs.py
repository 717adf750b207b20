"""The jobs of the process that reviews games. Like a bot's jobs, they take and return encoded messages."""

from okey101.review import PlayedMove, review_round, review_turn
from okey101.review.turns import plays_to_try
from okey101.rules import Style
from okey101.solver.assistance import arrangement
from okey101.v1.engine_pb2 import TryTurnResponse
from okey101.wire.assistance import arrangement_to_wire
from okey101.wire.moves import move_from_wire, move_to_wire, moves_from_wire, tile_from_wire
from okey101.wire.results import deal_from_wire
from okey101.wire.reviews import review_to_wire, turn_review_to_wire
from okey101.wire.table_rules import options_from_wire
from okey101.wire.views import encode_public, view_from_wire
from okey101_runtime.internal import reviewer_pb2


def review(encoded_request: bytes) -> bytes:
    """Returns the response to a ReviewRoundRequest."""
    request = reviewer_pb2.ReviewRoundRequest.FromString(encoded_request)
    moves = [PlayedMove(move_from_wire(played.move), played.player_id, played.counts) for played in request.moves]
    found = review_round(deal_from_wire(request.deal), options_from_wire(request.rules), moves, request.round_number)
    return reviewer_pb2.ReviewRoundResponse(review=review_to_wire(found)).SerializeToString()


def judge(encoded_request: bytes) -> bytes:
    """Returns the response to a JudgeTurnRequest."""
    request = reviewer_pb2.JudgeTurnRequest.FromString(encoded_request)
    start = view = view_from_wire(request.view)
    moves = moves_from_wire(request.moves)
    stock_top = tile_from_wire(request.stock_top) if request.HasField("stock_top") else None
    for move in moves:
        view = view.after(move, stock_top)
    opening = view.public.opening_of(start.public.turn.seat)
    outcome = TryTurnResponse(hand=arrangement_to_wire(arrangement(view, opening.style if opening else Style.MELDS)))
    outcome.round.MergeFromString(encode_public(view.public))
    if view.in_turn:
        for play in plays_to_try(view):
            outcome.plays.add(moves=map(move_to_wire, play))
    else:
        outcome.review.CopyFrom(turn_review_to_wire(review_turn(start, moves, stock_top)))
    return reviewer_pb2.JudgeTurnResponse(outcome=outcome).SerializeToString()
