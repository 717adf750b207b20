"""The greedy player: it opens as soon as it can, and puts on the board all that it can."""

from okey101.bots.discards import DEFAULT_WEIGHTS, DiscardWeights, choose_discard
from okey101.bots.faces import members, tile_for
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import after, turn_options, voiding_lay
from okey101.rules import Collect, Discard, Draw, Move, Phase, Return, Take, View
from okey101.rules.scoring import score_seat
from okey101.solver import find_finish


def greedy_moves(view: View, weights: DiscardWeights = DEFAULT_WEIGHTS) -> list[Move]:
    """Returns the `normal` level's next moves."""
    turn = view.public.turn
    if turn.phase is Phase.MUST_DRAW:
        return [Draw()]
    known = Knowledge(view.after(Take()) if turn.phase is Phase.GET else view)
    finish, plans = turn_options(known)
    if finish:
        return [Take(), *finish] if turn.phase is Phase.GET else finish
    moves = _play_out(known, plans[0], weights) if plans else None
    if not moves and (void := voiding_lay(known)):  # No score at all is better than that of not opening.
        return [Take(), void] if turn.phase is Phase.GET else [void]
    if turn.phase is Phase.GET:
        if not moves or _is_fined(known.view, moves) or _any_draw_finishes(view):
            return [Draw()]
        return [Take(), *moves]
    # Building on what is staged matters only where picking it up is fined.
    if turn.staged and not (moves and view.public.options.collect_fine):
        return [Collect(), *greedy_moves(view.after(Collect()), weights)]
    return moves or ([Return(), Draw()] if turn.owed is not None else [Discard(choose_discard(known, weights))])


def _play_out(known: Knowledge, plan: tuple[Move, ...], weights: DiscardWeights) -> list[Move] | None:
    """The plan and a discard; None if that is not worth playing."""
    view, turn = known.view, known.public.turn
    moves = [*plan, Discard(choose_discard(Knowledge(after(view, plan)) if plan else known, weights))]
    # Pairs double what stays in hand, which in the end can cost more than not opening.
    if not known.turns_left and not turn.staged and known.style is None:
        unopened = view if turn.owed is not None else view.after(Discard(choose_discard(known, weights)))
        if _score(after(view, moves)) > _score(unopened):
            return None
    return moves


def _any_draw_finishes(view: View) -> bool:
    known = Knowledge(view)
    if known.style is None:
        return False
    return all(find_finish(view.after(Draw(), tile_for(face, known.okey))) for face in members(known.unseen.once))


def _is_fined(view: View, moves: list[Move]) -> bool:
    return any(fine.seat == view.seat for fine in after(view, moves).public.fines[len(view.public.fines) :])


def _score(view: View) -> int:
    assert view.seat is not None
    return score_seat(view.public, view.seat, view.hand).total
