"""What to put on the board in a turn, and what to hold back.

What is held back cannot help the others and can still be rearranged, but it counts against the seat if one finishes.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from okey101.bots.faces import faces_of, once_and_twice
from okey101.bots.hard.table_context import TableContext
from okey101.bots.knowledge import Knowledge, fits_on
from okey101.bots.plans import after
from okey101.rules import Add, IllegalMove, Kind, Lay, Meld, Move, Style, Tile
from okey101.rules.scoring import OKEY_IN_HAND, score_seat
from okey101.rules.tiles import without
from okey101.solver import best_plan

# While there are turns to come, each tile in hand also stands in the way of a finish.
_IN_THE_WAY = 6
Plan = tuple[Move, ...]


class BoardPlay(NamedTuple):
    """A turn up to its discard."""

    moves: Plan
    known: Knowledge  # after those moves
    in_full: Knowledge  # if nothing had been held back
    held_melds: Sequence[Meld] = ()


def tile_cost(known: Knowledge, tile: Tile) -> int:
    """Returns what the solver should count a tile that stays in hand as."""
    return OKEY_IN_HAND if tile == known.okey else tile.face(known.okey).number + _IN_THE_WAY * bool(known.turns_left)


def opens_with_melds(known: Knowledge, plan: Plan) -> bool:
    """Whether the plan opens with runs and groups."""
    return not known.style and isinstance(plan[0], Lay) and plan[0].melds[0].kind is not Kind.PAIR


def melds_of(plan: Plan) -> list[Meld]:
    """Returns the melds that a plan lays."""
    return [meld for move in plan if isinstance(move, Lay) for meld in move.melds]


def with_an_okey_kept(known: Knowledge, plan: Plan) -> Iterator[Plan]:
    """Yields a plan that spends one okey less, if there is a cheap way to find one."""
    view, okey = known.view, known.okey
    for place, move in enumerate(plan):
        if isinstance(move, Add) and move.tile == okey:
            yield (*plan[:place], *(it for it in plan[place:] if not (isinstance(it, Add) and it.meld == move.meld)))
            return
    # Planning an opening twice would cost more than all the rest of the turn.
    if known.okeys and known.style and len(view.hand) > 2 and view.public.turn.owed != okey:
        rest = view._replace(hand=without(view.hand, okey))
        if other := best_plan(rest, known.style, lambda tile: tile_cost(known, tile)):
            yield other.moves


def board_plays(known: Knowledge, plan: Plan) -> list[BoardPlay]:
    """The plan in full, and then with lay-offs, melds or everything held back; none if the plan is not legal."""
    plays: dict[tuple[Tile, ...], BoardPlay] = {}
    for moves in dict.fromkeys(_parts_of(known, plan)) if known.turns_left else [plan]:
        with suppress(IllegalMove):
            view = after(known.view, moves)
            if view.public.turn.owed is None and not view.public.turn.staged and view.hand not in plays:
                now, laid = Knowledge(view) if moves else known, melds_of(moves)
                in_full = next(iter(plays.values())).known if plays else now
                plays[view.hand] = BoardPlay(moves, now, in_full, [it for it in melds_of(plan) if it not in laid])
        if not plays:
            break
    return list(plays.values())


def _parts_of(known: Knowledge, plan: Plan) -> Iterator[Plan]:
    yield plan
    cut, owed = len(plan), known.public.turn.owed
    while cut and isinstance(plan[cut - 1], Add):
        cut -= 1
    head, adds = plan[:cut], [move for move in plan[cut:] if isinstance(move, Add)]
    paying = [] if any(owed in meld.tiles for meld in melds_of(head)) else [it.meld for it in adds if it.tile == owed]
    needed = tuple(add for add in adds if add.meld in paying[:1])
    yield head + needed
    if len(adds) > 1:
        outermost = {(add.meld, add.end): place for place, add in enumerate(adds)}
        cheapest = min(outermost.values(), key=lambda place: tile_cost(known, adds[place].tile))
        yield (*head, *adds[:cheapest], *adds[cheapest + 1 :])
    fewest = tuple(_fewest_melds(known, head))
    yield (*fewest, *(add for add in adds if add.meld < len(known.public.board)))
    yield fewest + needed
    if not known.style and opens_with_melds(known, plan):
        yield ()


def _fewest_melds(known: Knowledge, moves: Plan) -> Iterator[Move]:
    """The same moves with only the melds that are needed to open, or to pay for the taken tile."""
    okey, owed = known.okey, known.public.turn.owed
    for place, move in enumerate(moves):
        if not isinstance(move, Lay):
            yield move
            continue
        opens, melds = place == 0 and not known.style, list(move.melds)
        style = Style.PAIRS if melds[0].kind is Kind.PAIR else Style.MELDS
        paying = next((meld for meld in melds if owed in meld.tiles), None)
        sizes = {meld: 1 if style is Style.PAIRS else meld.points(okey) for meld in melds}
        spare = sum([sizes[meld] for meld in melds]) - known.public.threshold(style) * opens
        for meld in sorted(melds, key=lambda meld: (okey not in meld.tiles, sizes[meld])):
            if meld is not paying and sizes[meld] <= spare:
                spare -= sizes[meld]
                melds.remove(meld)
        if melds:
            yield Lay(tuple(melds))


def hand_score(known: Knowledge) -> int:
    """Returns what the hand would cost if another seat finished now, fines aside."""
    score = score_seat(known.public, known.public.turn.seat, known.view.hand)
    return score.total - score.fines


def play_features(context: TableContext, play: BoardPlay) -> list[float]:
    """The model's inputs for what a play holds back, and for what it opens up to the others."""
    now, in_full, before, unseen = play.known, play.in_full, context.known, context.unseen
    public, okey = now.public, now.okey
    stake = hand_score(now) - hand_score(in_full)
    at_risk = 0 if context.draws_next else stake
    places, new_places = unseen.count(now.fits.playable), unseen.count(now.fits.playable & ~before.fits.playable)
    new_okeys = unseen.count(now.fits.swappable & ~before.fits.swappable)
    own_okeys = fits_on([it.meld for it in public.board if context.seat in it.okey_owners(okey)], okey).swappable
    in_melds = faces_of([tile for meld in play.held_melds for tile in meld.tiles], okey)
    lay_offs = now.held & ~in_full.held & ~once_and_twice(in_melds)[0]
    return [
        now.style is None,
        now.style is None and (not public.openings or public.options.from_hand_any_time),
        stake,
        stake * (context.turns == 0),
        stake * (context.turns == 1),
        now.okeys,
        len(now.view.hand) - len(in_full.view.hand),
        at_risk * context.threat,
        at_risk * context.threat * context.live_chance,
        at_risk * context.opened_opponents,
        at_risk * context.unopened_opponents,
        at_risk * context.partner_threat,
        len(play.held_melds),
        now.okeys - in_full.okeys,
        lay_offs.bit_count(),
        unseen.count(lay_offs),
        places / unseen.total,
        (unseen.count(in_full.fits.playable) - places) / unseen.total,
        new_places / unseen.total,
        new_places * context.threat,
        new_places * context.partner_threat,
        new_places * context.unopened_opponents,
        new_okeys,
        new_okeys * context.threat,
        unseen.count(own_okeys) * public.options.swap_fine,
        unseen.count(in_full.fits.swappable & ~now.fits.swappable),
        now.pairs_are_open and not before.pairs_are_open,
        *context.standing(public),
    ]
