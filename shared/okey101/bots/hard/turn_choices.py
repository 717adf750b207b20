"""The ways to play a turn, each with the inputs that the models judge it by."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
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
from okey101.bots.hard.relative_scores import final_score, relative_fines
from okey101.bots.hard.table_context import TableContext
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import after
from okey101.rules import SEATS, Discard, Draw, IllegalMove, Move, Phase, Style, Take, Tile, View
from okey101.rules.tiles import without
from okey101.solver import best_plan, find_finish

# So many of the best discards after a whole plan are also tried with a part of it held back.
_DISCARDS_KEPT = 3
# A plan must keep a discard, and so may leave a whole meld in a hand that could all go on the board.
_LEFT_FOR_A_DISCARD = 3


class TurnChoice(NamedTuple):
    """One way to go on, up to a draw or the end of the turn."""

    moves: Plan
    certain: float  # the part of the relative score that no network estimates: the fines, or all if the round ends
    opened: bool = False  # or able to open with melds
    hand: Sequence[float] = ()  # the features of what is left; none if the round ends
    offer: Sequence[float] = ()  # the features of the discard
    stakes: Sequence[float] = NO_STAKES  # what it means if the discard is taken

    @property
    def finishes(self) -> bool:
        """Whether the round ends with the seat's own discard."""
        return not self.hand and isinstance(self.moves[-1], Discard)


Scorer = Callable[[Sequence[TurnChoice]], list[float]]
# The choices that put the same on the board, with their scores, best first.
Ranking = list[tuple[float, TurnChoice]]


def rankings(known: Knowledge, plans: list[Plan], score: Scorer) -> Iterator[Ranking]:
    """Yields the ways to end the turn, by what they put on the board. None is fined, or breaks a meld that counts."""
    context = TableContext(known)
    next_seat = NextSeat(context)

    def ranked(play: BoardPlay, hand: OpenedHand | UnopenedHand, faces: int) -> Ranking:
        now, opened, points = play.known, isinstance(hand, OpenedHand), hand_score(play.known)
        fines = relative_fines(now.public, context.seat)
        choices = [
            TurnChoice(
                (*play.moves, Discard(tile_for(face, known.okey))),
                fines,
                opened,
                hand.features(face),
                next_seat.features(now, tile_for(face, known.okey)),
                next_seat.stakes(now, tile_for(face, known.okey), points),
            )
            for face in members(faces & now.free_discards)
        ]
        return sorted(zip(score(choices), choices, strict=True), key=lambda scored: scored[0]) if choices else []

    others = [other for plan in plans for other in with_an_okey_kept(known, plan)] if known.turns_left else []
    for plan in dict.fromkeys([*plans, *others]):
        faces = 0
        for play in board_plays(known, plan):
            ranking = ranked(play, OpenedHand(context, play), faces or play.in_full.held)
            faces = faces or _faces_discarded(ranking[:_DISCARDS_KEPT], known)
            yield ranking
    if not known.style and known.public.turn.owed is None and not any(opens_with_melds(known, it) for it in plans):
        hand = UnopenedHand(context, known)
        # With hardly a chance of another turn, only the safety of the discard matters.
        yield ranked(BoardPlay((), known, known), hand, hand.loose if context.stock_size >= SEATS - 1 else known.held)


def drawing(view: View) -> TurnChoice:
    """Returns the choice to draw. The hand is judged by what it could play without the drawn tile."""
    public = view.public
    known = Knowledge(view._replace(public=public._replace(turn=public.turn._replace(phase=Phase.PLAY))))
    context = TableContext(known, draws_next=True)
    plan = best_plan(known.view, known.style or Style.MELDS, partial(tile_cost, known))
    fines = relative_fines(public, context.seat)
    if plan is None and not known.style:
        return TurnChoice((Draw(),), fines, False, UnopenedHand(context, known).features(None))
    moves = plan.moves if plan else ()
    play = BoardPlay((), known, Knowledge(after(known.view, moves)), melds_of(moves))
    if len(play.in_full.view.hand) <= _LEFT_FOR_A_DISCARD and (score := _score_if_any_draw_finishes(view, context)):
        return TurnChoice((Draw(),), score)
    return TurnChoice((Draw(),), fines, True, OpenedHand(context, play).features(None))


def _score_if_any_draw_finishes(view: View, context: TableContext) -> float | None:
    score = 0.0
    for draw, tile in context.draws(context.unseen.once):
        drawn = view.after(Draw(), tile)
        if (finish := find_finish(drawn)) is None:
            return None
        score += context.chance(draw) * final_score(after(drawn, finish))
    return score


def ending(view: View, moves: Sequence[Move]) -> TurnChoice:
    """Returns the choice to make moves that end the round."""
    return TurnChoice(tuple(moves), final_score(after(view, moves)))


def choices_of(view: View, moves: Sequence[Move]) -> list[TurnChoice]:
    """Returns any legal moves as a choice, also those that `rankings` leaves out. They end with a draw or the turn.

    There are two if the hand that is left can be planned both with and without one of its okeys.
    """
    *before, last = moves
    if isinstance(last, Draw):
        return [drawing(after(view, before))._replace(moves=tuple(moves))]
    played = after(view, before)
    end = played.after(last)
    if end.public.is_over:
        return [ending(view, moves)]
    assert isinstance(last, Discard)
    context = TableContext(Knowledge(view.after(Take()) if isinstance(moves[0], Take) else view))
    known = Knowledge(played._replace(public=played.public._replace(fines=end.public.fines)))
    plan = best_plan(known.view, known.style or Style.MELDS, partial(tile_cost, known), discard=last.tile)
    kept, hands = _without(known.view, last.tile), list[OpenedHand | UnopenedHand]()
    for rest in [plan.moves, *with_an_okey_kept(known, plan.moves)] if plan else []:
        with suppress(IllegalMove):
            if last.tile in (in_full := after(known.view, rest)).hand:
                hands.append(OpenedHand(context, BoardPlay((), kept, _without(in_full, last.tile), melds_of(rest))))
    next_seat, fines = NextSeat(context), relative_fines(end.public, context.seat)
    offer, stakes = next_seat.features(known, last.tile), next_seat.stakes(known, last.tile, hand_score(known))
    return [
        TurnChoice(tuple(moves), fines, plan is not None, hand.features(None), offer, stakes)
        for hand in hands or [UnopenedHand(context, kept)]
    ]


def _without(view: View, tile: Tile) -> Knowledge:
    return Knowledge(view._replace(hand=without(view.hand, tile)))


def _faces_discarded(ranking: Ranking, known: Knowledge) -> int:
    discards = [choice.moves[-1] for _, choice in ranking]
    return sum([1 << move.tile.face(known.okey) for move in discards if isinstance(move, Discard)])
