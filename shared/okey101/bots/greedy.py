"""The greedy player: it opens as soon as it can, and puts on the board all that it can."""

from okey101.bots.discards import TASTES, Tastes, choose_discard
from okey101.bots.faces import members, tile_for
from okey101.bots.knowledge import Sight
from okey101.bots.plans import after, prospects
from okey101.rules import Collect, Discard, Draw, Move, Phase, Return, Take, View
from okey101.rules.scoring import score_seat
from okey101.solver import find_finish


def greedy_moves(view: View, tastes: Tastes = TASTES) -> list[Move]:
    turn = view.public.turn
    if turn.phase is Phase.MUST_DRAW:
        return [Draw()]
    sight = Sight(view.after(Take()) if turn.phase is Phase.GET else view)
    finish, plans = prospects(sight)
    if finish:
        return [Take(), *finish] if turn.phase is Phase.GET else finish
    moves = _play_out(sight, plans[0], tastes) if plans else None
    if turn.phase is Phase.GET:
        if not moves or _is_fined(sight.view, moves) or _any_draw_finishes(view):
            return [Draw()]
        return [Take(), *moves]
    # Building on what is staged matters only where picking it up is fined.
    if turn.staged and not (moves and view.public.options.collect_fine):
        return [Collect(), *greedy_moves(view.after(Collect()), tastes)]
    return moves or ([Return(), Draw()] if turn.owed is not None else [Discard(choose_discard(sight, tastes))])


def _play_out(sight: Sight, plan: tuple[Move, ...], tastes: Tastes) -> list[Move] | None:
    """The plan and a discard; None if that is not worth playing."""
    view, turn = sight.view, sight.public.turn
    moves = [*plan, Discard(choose_discard(Sight(after(view, plan)) if plan else sight, tastes))]
    # Pairs double what stays in hand, which in the end can cost more than not opening.
    if not sight.turns_left and not turn.staged and sight.style is None:
        unopened = view if turn.owed is not None else view.after(Discard(choose_discard(sight, tastes)))
        if _score(after(view, moves)) > _score(unopened):
            return None
    return moves


def _any_draw_finishes(view: View) -> bool:
    sight = Sight(view)
    if sight.style is None:
        return False
    return all(find_finish(view.after(Draw(), tile_for(face, sight.okey))) for face in members(sight.unseen.once))


def _is_fined(view: View, moves: list[Move]) -> bool:
    return len(after(view, moves).public.fines) > len(view.public.fines)


def _score(view: View) -> int:
    assert view.seat is not None
    return score_seat(view.public, view.seat, view.hand).total
