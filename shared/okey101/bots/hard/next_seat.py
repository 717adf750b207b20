"""The features of a discard that tell whether the next seat will take it."""

from okey101.bots.faces import OUTS, TRIOS, above, below, faces_of, members, near, once_and_twice, other_colours
from okey101.bots.hard.table_context import TableContext
from okey101.bots.knowledge import Knowledge
from okey101.rules import SEATS, Style, Tile
from okey101.rules.public import Fate

NO_STAKES = (0.0,) * 9  # for a choice with no discard


class NextSeat:
    """What the next seat's discards, and those that it passed over, tell of its hand."""

    def __init__(self, context: TableContext) -> None:
        self._context, public = context, context.known.public
        seat = public.turn.seat
        following = (seat + 1) % SEATS
        self.opening = public.opening_of(following)
        self._size = public.hand_sizes[following]
        thrown = faces_of([it.tile for it in public.discards if it.seat == following], public.okey)
        passed = faces_of([it.tile for it in public.discards if it.seat == seat and it.fate != Fate.TAKEN], public.okey)
        self._thrown, self._passed = once_and_twice(thrown)[0], once_and_twice(passed)[0]
        self._highest = max([face.number for face in thrown], default=0)
        self._history = [
            context.stock_size,
            sum([it.seat == following and it.fate != Fate.TAKEN for it in public.discards if it.tile.number > 7]),
            len(thrown),
            sum([face.number for face in thrown]) / len(thrown) if thrown else 5,
            thrown[-1].number if thrown else 5,
            sum([context.copies[face] for face in thrown]) / len(thrown) if thrown else 0.5,
            len(passed),
            public.threshold(Style.MELDS, following),
            public.threshold(Style.PAIRS, following),
        ]
        # A seat that gave up or passed over a tile probably lacks any two that go with it.
        self._unlikely = self._thrown | self._passed

    def features(self, known: Knowledge, tile: Tile) -> list[float]:
        """Returns the model's inputs for a discard. `known` is of the board as the discard will find it."""
        face = tile.face(known.okey)
        context, bit, copies = self._context, 1 << face, self._context.copies
        style = self.opening.style if self.opening else None
        ways = [(copies[one] * copies[other], OUTS[one][other] & self._unlikely) for one, other in TRIOS[face]]
        fresh_ways = sum([count for count, ruled_out in ways if not ruled_out])
        twin = copies[face] * (not bit & self._unlikely)
        swaps = bool(bit & known.fits.swappable)
        neighbours = above(bit) | below(bit)
        return [
            style is None,
            style is Style.PAIRS,
            self._size if style else 0,
            face.number,
            copies[face],
            twin * (style is None),
            twin * (self._size if style and known.pairs_are_open else 0),
            sum([count for count, _ in ways]),
            fresh_ways * (style is None),
            fresh_ways * face.number * (style is None),
            fresh_ways * (self._size**2 if style is Style.MELDS else 0),
            sum([copies[other] for other in members(neighbours)]),
            swaps,
            swaps and style is not None,
            bool(bit & known.fits.one_away),
            bool(bit & self._thrown),
            bool(bit & self._passed),
            (neighbours & self._thrown).bit_count(),
            (other_colours(bit) & self._thrown).bit_count(),
            (near(bit) & self._thrown).bit_count(),
            context.unseen.okeys,
            context.unopened,
            context.unseen.total,
            context.lay_off_odds(face),
            bool(bit & known.fits.playable),
            tile == known.okey,
            sum([copies[other] for other in members(other_colours(bit))]),
            sum([copies[one] * copies[other] for one, other in TRIOS[face] if one.colour == other.colour]),
            (neighbours & self._passed).bit_count(),
            (other_colours(bit) & self._passed).bit_count(),
            face.number - self._highest,
            *self._history,
        ]

    def stakes(self, known: Knowledge, tile: Tile, hand_score: int) -> list[float]:
        """The ways in which a take matters. The hands' models get each times the chance of one."""
        context, opens, face = self._context, self.opening is None, tile.face(known.okey)
        threat = context.threats[context.others[0]]
        gives_okey = tile == known.okey or bool(1 << face & known.fits.swappable)
        feed_fine = known.feed_fine * face.number
        return [
            opens,
            opens * 0.5**context.turns,
            opens * (context.stock_size <= SEATS),
            not opens,
            face.number,
            threat,
            threat * hand_score,
            gives_okey,
            feed_fine,
        ]
