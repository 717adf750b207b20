"""The greedy player: it opens as soon as it can, and puts on the board all that it can."""

from collections.abc import Iterable

from okey101.rules import Collect, Discard, Draw, Move, Phase, Return, Style, Take, View
from okey101.rules.scoring import score_seat
from okey101.solver import best_plan, find_finish
from okey101_bot.discards import choose_discard, is_last_turn, tile_for, unseen_faces


def greedy_moves(view: View) -> list[Move]:
    turn = view.public.turn
    if turn.phase is Phase.MUST_DRAW:
        return [Draw()]
    if finish := find_finish(view):
        return finish
    if turn.phase is Phase.GET:
        moves = _play_out(view.after(Take()))
        if not moves or _is_fined(view, [Take(), *moves]) or _any_draw_finishes(view):
            return [Draw()]
        return [Take(), *moves]
    if turn.staged:
        # Building on what is staged matters only where picking it up is fined.
        moves = _play_out(view) if view.public.options.collect_fine else None
        return moves or [Collect(), *greedy_moves(view.after(Collect()))]
    return _play_out(view) or ([Return(), Draw()] if turn.owed is not None else [Discard(choose_discard(view))])


def _play_out(view: View) -> list[Move] | None:
    """The rest of the turn, with all that can go on the board; None if there is no such turn worth playing."""
    plans = [plan for style in Style if (plan := best_plan(view, style))]
    if not plans:
        return None
    plan = min(plans, key=lambda plan: plan.cost)
    moves = [*plan.moves, Discard(choose_discard(_after(view, plan.moves)))]
    turn = view.public.turn
    # Pairs double what stays in hand, which in the end can cost more than not opening.
    if is_last_turn(view) and not turn.staged and view.public.opening_of(turn.seat) is None:
        unopened = view if turn.owed is not None else view.after(Discard(choose_discard(view)))
        if _score(_after(view, moves)) > _score(unopened):
            return None
    return moves


def _any_draw_finishes(view: View) -> bool:
    okey = view.public.okey
    return all(find_finish(view.after(Draw(), tile_for(face, okey))) for face in +unseen_faces(view))


def _after(view: View, moves: Iterable[Move]) -> View:
    for move in moves:
        view = view.after(move)
    return view


def _is_fined(view: View, moves: Iterable[Move]) -> bool:
    return len(_after(view, moves).public.fines) > len(view.public.fines)


def _score(view: View) -> int:
    assert view.seat is not None
    return score_seat(view.public, view.seat, view.hand).total
