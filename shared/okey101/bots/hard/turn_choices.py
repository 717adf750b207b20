"""The ways to play a turn, each with the inputs that the models judge it by."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from okey101.bots.faces import members, tile_for
from okey101.bots.hard.after_opening import OpenedHand
from okey101.bots.hard.before_opening import UnopenedHand
from okey101.bots.hard.board_plays import (
    BoardPlay,
    Plan,
    board_plays,
    hand_score,
    melds_of,
    opens_with_melds,
    tile_cost,
    with_an_okey_kept,
)
from okey101.bots.hard.next_seat import NO_STAKES, NextSeat
from okey101.bots.hard.table_context import TableContext
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import after
from okey101.rules import Discard, Draw, Phase, Style, View
from okey101.solver import best_plan

# So many of the best discards after a whole plan are also tried with a part of it held back.
_DISCARDS_KEPT = 2


class TurnChoice(NamedTuple):
    """One way to go on, up to a draw or the discard."""

    moves: Plan
    opened: bool  # or able to open with melds
    hand: Sequence[float]  # the features of what is left
    offer: Sequence[float] = ()  # the features of the discard
    stakes: Sequence[float] = NO_STAKES  # what it means if that is taken


Scorer = Callable[[TurnChoice], float]
# The choices that put the same on the board, with their scores, best first.
Ranking = list[tuple[float, TurnChoice]]


def rankings(known: Knowledge, plans: list[Plan], score: Scorer) -> Iterator[Ranking]:
    """Yields the ways to end the turn, by what they put on the board. None is fined, or breaks a meld."""
    context = TableContext(known)
    next_seat = NextSeat(context)

    def ranked(play: BoardPlay, hand: OpenedHand | UnopenedHand, faces: int) -> Ranking:
        now, opened, points = play.known, isinstance(hand, OpenedHand), hand_score(play.known)
        choices = [
            TurnChoice(
                (*play.moves, Discard(tile_for(face, known.okey))),
                opened,
                hand.features(face),
                next_seat.features(now, face),
                next_seat.stakes(now, face, points),
            )
            for face in members(faces & now.free_discards)
        ]
        return sorted([(score(choice), choice) for choice in choices], key=lambda scored: scored[0])

    others = [other for plan in plans for other in with_an_okey_kept(known, plan)] if known.turns_left else []
    for plan in dict.fromkeys([*plans, *others]):
        faces = 0
        for play in board_plays(known, plan):
            ranking = ranked(play, OpenedHand(context, play), faces or play.in_full.held)
            faces = faces or _faces_discarded(ranking[:_DISCARDS_KEPT], known)
            yield ranking
    if not known.style and known.public.turn.owed is None and not any(opens_with_melds(known, it) for it in plans):
        hand = UnopenedHand(context)
        yield ranked(BoardPlay((), known, known), hand, hand.loose)


def drawing(view: View) -> TurnChoice:
    """Returns the choice to leave the discard on offer. The hand is judged by what it could play without a draw."""
    public = view.public
    known = Knowledge(view._replace(public=public._replace(turn=public.turn._replace(phase=Phase.PLAY))))
    context = TableContext(known, draws_next=True)
    plan = best_plan(known.view, known.style or Style.MELDS, partial(tile_cost, known))
    if plan is None and not known.style:
        return TurnChoice((Draw(),), False, UnopenedHand(context).features(None))
    moves = plan.moves if plan else ()
    play = BoardPlay((), known, Knowledge(after(known.view, moves)), melds_of(moves))
    return TurnChoice((Draw(),), True, OpenedHand(context, play).features(None))


def _faces_discarded(ranking: Ranking, known: Knowledge) -> int:
    discards = [choice.moves[-1] for _, choice in ranking]
    return sum([1 << move.tile.face(known.okey) for move in discards if isinstance(move, Discard)])
