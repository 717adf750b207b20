"""Reviews a round: each of its turns, and each seat's sums."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from okey101.bots.hard.relative_scores import relative_score
from okey101.judgements import CostlyTurn, Review, SeatReview, TurnReview, costliest
from okey101.review.luck import cost_of_held_back_okeys
from okey101.review.turns import expected_score, review_turn
from okey101.rules import SEATS, Deal, Move, Options, Phase, Round
from okey101.rules.public import Turn

_OKEY_SHARE = 2 / 105  # of the tiles, without the indicator


class PlayedMove(NamedTuple):
    """A move, and who answers for it."""

    move: Move
    player_id: str = ""  # who held the seat; empty for a bot
    counts: bool = True  # False if the clock or a bot made the move in a person's place


def review_round(deal: Deal, options: Options, moves: Sequence[PlayedMove], number: int = 1) -> Review:
    """Returns the review of a round. A last turn that was cut short is left out. Raises IllegalMove."""
    start = Round.start(deal, options)
    turns, draw_luck = list[TurnReview](), [0.0] * SEATS
    for state, turn in _turns(start, moves):
        turns.append(turn._replace(round_number=number))
        draw_luck[turn.seat] += luck_of_draw(state, turn)
    by_seat = [[turn for turn in turns if turn.seat == seat] for seat in range(SEATS)]
    deal_luck = [-_dealt_score(start, seat) for seat in range(SEATS)]
    seats = []
    for seat, own in enumerate(by_seat):
        counted = [turn for turn in own if turn.counts]
        received = [*start.hands[seat], *[turn.drawn for turn in own if turn.drawn is not None]]
        review = SeatReview(
            points_lost=round(sum(turn.loss for turn in counted), 1),
            mistakes=sum(turn.is_mistake for turn in counted),
            costliest_turns=costliest(CostlyTurn(number, turn.turn_number, turn.loss) for turn in counted),
            deal_luck=round(relative_score(start.public, seat, deal_luck), 1),
            draw_luck=round(relative_score(start.public, seat, draw_luck), 1),
            okeys=received.count(start.public.okey),
            expected_okeys=round(_OKEY_SHARE * len(received), 2),
        )
        seats.append(review)
    return Review(tuple(seats), tuple(turns))


def luck_of_draw(state: Round, turn: TurnReview) -> float:
    """Returns what a turn adds to its seat's luck. `state` is the round at the start of the turn."""
    return 0.0 if turn.drawn is None else turn.luck + cost_of_held_back_okeys(state)


def _turns(state: Round, moves: Sequence[PlayedMove]) -> Iterator[tuple[Round, TurnReview]]:
    """Yields each whole turn's review, with the round as it was at the start of that turn."""
    start, first = state, 0
    for count, played in enumerate(moves, 1):
        state = state.play(played.move)
        if state.public.is_over or state.public.turn.number != start.public.turn.number:
            own, view = moves[first:count], start.view(start.public.turn.seat)
            drawn = start.stock[0] if len(state.stock) < len(start.stock) else None
            turn = review_turn(view, [each.move for each in own], drawn)
            # A turn that one person began and another ended is neither's.
            counts = all(each.counts and each.player_id == played.player_id for each in own)
            is_mistake = turn.is_mistake and counts
            yield start, turn._replace(position=first, player_id=played.player_id, counts=counts, is_mistake=is_mistake)
            start, first = state, count


def _dealt_score(start: Round, seat: int) -> float:
    """The seat's expected score from its dealt hand alone, before anyone has moved."""
    view = start.view(seat)
    if not view.in_turn:
        view = view._replace(public=view.public._replace(turn=Turn(seat, 2, Phase.MUST_DRAW)))
    return expected_score(view)
