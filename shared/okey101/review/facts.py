"""What the rules and the solver can say of a turn for certain."""

from collections.abc import Iterator, Sequence

from okey101.bots.hard.board_plays import melds_of
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import after, may_play
from okey101.judgements import Fact, FactKind
from okey101.rules import Add, Discard, Move, Phase, Style, Swap, Take, Tile, View
from okey101.rules.public import Offence
from okey101.rules.scoring import multiplier
from okey101.rules.tiles import without
from okey101.solver import best_melds, best_pairs, best_plan, find_finish
from okey101.solver.assistance import must_draw, swaps

_OPENINGS = {Style.MELDS: FactKind.COULD_OPEN_WITH_MELDS, Style.PAIRS: FactKind.COULD_OPEN_WITH_PAIRS}


def facts_of(start: View, rest: View, moves: Sequence[Move]) -> tuple[Fact, ...]:
    """`rest` is the view after the turn's draw, or `start` if there was none. `moves` are those from `rest` on."""
    before_last, last = after(rest, moves[:-1]), moves[-1]
    end, drew = before_last.after(last), rest is not start
    # The views in which the seat had its tile, or could have had it.
    chances = [rest.after(Take()) if rest.public.turn.phase is Phase.GET else rest]
    passed = start.public.on_offer if drew and not must_draw(start) else None
    if passed is not None:
        chances.append(start.after(Take()))
    facts = [*_fines(start, end, last)]
    if finish := _better_finish(chances, end):
        facts.append(finish)
    elif not end.public.finish and not end.public.is_void:
        facts += _left_unplayed(chances, before_last)
    if isinstance(last, Discard) and not end.public.is_over:
        facts += _use_of(last.tile, before_last)
    if passed is not None and not end.public.finish:
        facts.append(Fact(FactKind.OFFER_WAS_USABLE, tiles=(passed,)))
    return tuple(facts)


def _fines(start: View, end: View, last: Move) -> Iterator[Fact]:
    for fine in end.public.fines[len(start.public.fines) :]:
        if fine.seat == start.seat:
            tiles = (last.tile,) if isinstance(last, Discard) and fine.offence is not Offence.COLLECT else ()
            yield Fact(FactKind.FINED, fine.points, tiles=tiles, offence=fine.offence)


def _better_finish(chances: list[View], end: View) -> Fact | None:
    reached, found = multiplier(end.public.finish) if end.public.finish else 0, None
    for view in chances:
        if (moves := find_finish(view)) and (size := multiplier(after(view, moves).public.finish)) > reached:
            tiles = tuple(move.tile for move in moves if isinstance(move, Add | Swap | Discard))
            melds, taken = tuple(melds_of(tuple(moves))), view.public.turn.owed
            reached, found = size, Fact(FactKind.COULD_FINISH, size, melds, tiles, taken=taken)
    return found


def _left_unplayed(chances: list[View], before_discard: View) -> Iterator[Fact]:
    known = Knowledge(before_discard)
    if known.style is None:
        for style in Style:
            yield from [fact for view in chances if (fact := _opening(view, style))][:1]
    elif may_play(known):
        if tiles := tuple(dict.fromkeys(swap.tile for swap in swaps(before_discard))):
            yield Fact(FactKind.COULD_WIN_OKEY, tiles=tiles)
        plan = best_plan(before_discard, known.style)
        moves = plan.moves if plan else ()
        if any(not isinstance(move, Swap) for move in moves):
            tiles = tuple(move.tile for move in moves if isinstance(move, Add | Swap))
            yield Fact(FactKind.COULD_PLAY_MORE, melds=tuple(melds_of(moves)), tiles=tiles)


def _opening(view: View, style: Style) -> Fact | None:
    okey, owed = view.public.okey, view.public.turn.owed
    if style is Style.PAIRS:
        melds = best_pairs(view.hand, okey, owed)
        size = len(melds)
    else:
        size, melds = best_melds(view.hand, okey, owed)
    return Fact(_OPENINGS[style], size, melds, taken=owed) if size >= view.public.threshold(style) else None


def _use_of(tile: Tile, view: View) -> Iterator[Fact]:
    """Yields a fact if the hand's melds, or its pairs where those matter, are worth less without the discard."""
    known, okey, kept = Knowledge(view), view.public.okey, without(view.hand, tile)
    if known.style is not Style.PAIRS:
        points, melds = best_melds(view.hand, okey)
        if (lost := points - best_melds(kept, okey, keep_one=False).points) > 0:
            yield Fact(FactKind.DISCARD_WAS_USEFUL, lost, tuple([it for it in melds if tile in it.tiles][:1]), (tile,))
            return
    pairs = best_pairs(view.hand, okey)
    pairs_matter = known.pairs_are_open if known.style else len(pairs) >= view.public.threshold(Style.PAIRS) - 1
    if pairs_matter and len(best_pairs(kept, okey, keep_one=False)) < len(pairs):
        yield Fact(FactKind.DISCARD_WAS_USEFUL, 0, tuple([it for it in pairs if tile in it.tiles][:1]), (tile,))
