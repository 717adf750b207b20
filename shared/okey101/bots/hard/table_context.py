"""What the other seats mean for this one: how close they are to finishing, and which tiles they may bring."""

from functools import cached_property

from okey101.bots.faces import EVERY_FACE, FACES, TRIOS, members, tile_for
from okey101.bots.hard.relative_scores import relative_fines
from okey101.bots.knowledge import Knowledge
from okey101.rules import SEATS, Escalation, Public, Style, Tile
from okey101.rules.public import MELDS_THRESHOLD, partner_of
from okey101.rules.tiles import HIGHEST

AN_OKEY = EVERY_FACE + 1  # in a set of draws, the bit after the faces
# By tiles in hand, for a seat that has opened: roughly how near its finish is.
_THREAT = (0.0, 1.0, 0.55, 0.3, 0.15, 0.08, 0.04)
# How likely a seat that has opened is to hold a tile that it could play, beside any other tile.
_KEPT_BACK = 0.2


class TableContext:
    """What stays the same through all the ways to end one turn. With `draws_next`, the seat has yet to draw in it."""

    def __init__(self, known: Knowledge, draws_next: bool = False) -> None:
        public, unseen = known.public, known.unseen
        self.known, self.unseen, self.draws_next = known, unseen, draws_next
        self.stock_size = public.stock_size + (SEATS - 1) * draws_next  # as if the seat had just discarded
        self.turns = self.stock_size // SEATS
        self.copies = [unseen.copies(face) for face in FACES]
        self._lay_off_odds: dict[Tile, float] = {}
        self.seat = seat = public.turn.seat
        self.others = [(seat + step) % SEATS for step in range(1, SEATS)]
        opened = [other for other in self.others if public.opening_of(other)]
        self.unopened = len(self.others) - len(opened)

        # Those who have opened play what they can, so such tiles are more likely to be in the stock.
        self._live = known.fits.playable | known.fits.swappable | AN_OKEY
        live = unseen.count(self._live) + unseen.okeys
        places = unseen.total - (1 - _KEPT_BACK) * sum([public.hand_sizes[other] for other in opened])
        self._live_share = 1 / max(1, live, places)
        self.live_chance = live * self._live_share
        self._share = (1 - self.live_chance) / max(1, unseen.total - live)

        # Only the seats that will get another turn can finish.
        self.threats = {other: self._threat(other) for other in self.others}
        coming = self.others[: public.stock_size]
        opponents = [other for other in coming if public.are_opponents(seat, other)]
        self.threat = sum([self.threats[other] for other in opponents])
        self.partner_threat = sum([self.threats[other] for other in coming]) - self.threat
        self.unopened_opponents = sum([other not in opened for other in opponents])
        self.opened_opponents = len(opponents) - self.unopened_opponents

    def _threat(self, seat: int) -> float:
        size, opening = self.known.public.hand_sizes[seat], self.known.public.opening_of(seat)
        return _THREAT[size] if opening and size < len(_THREAT) else 0.0

    def draws(self, faces: int) -> list[tuple[int, Tile]]:
        """Returns the unseen faces among `faces`, then an okey if one is unseen: each as a set and as a tile."""
        okey = self.known.okey
        plain = [(1 << face, tile_for(face, okey)) for face in members(faces & self.unseen.once)]
        return [*plain, (AN_OKEY, okey)] if self.unseen.okeys else plain

    def chance(self, draws: int) -> float:
        """Returns the chance that the next draw is one of a set of faces, which may include `AN_OKEY`."""
        live = self.unseen.count(draws & self._live) + (self.unseen.okeys if draws & AN_OKEY else 0)
        return live * self._live_share + self.unseen.count(draws & ~self._live) * self._share

    @cached_property
    def features(self) -> list[float]:
        """The model's inputs that describe the table before this turn's moves."""
        public, options = self.known.public, self.known.public.options
        return [
            self.draws_next,
            self.turns,
            self.turns == 0,
            self.turns == 1,
            self.turns == 2,
            *[self.stock_size % SEATS == rest for rest in range(1, SEATS)],
            self.stock_size == SEATS - 1,
            self.threat,
            self.threat * self.live_chance,
            self.live_chance,
            self.partner_threat,
            self.unopened,
            self.unopened * 0.5**self.turns,
            *[self.threats[other] for other in self.others],
            *[public.opening_of(other) is None for other in self.others],
            *[sign for other in self.others for sign in self._signs_of(other)],
            self.unseen.okeys,
            options.partners,
            options.partners and public.opening_of(partner_of(self.seat)) is None,
            options.escalation is not Escalation.NONE,
            options.escalation is Escalation.EVERY,
            options.feed_fine and public.opening_of(self.others[0]) is None,
            options.swap_fine,
            options.swap_tile_fine,
            options.from_hand_any_time,
            options.lay_off_limit,
            public.pairs_would_void,
        ]

    def _signs_of(self, seat: int) -> list[float]:
        """A seat that is short of an opening discards low tiles. One that could open, and waits, discards high ones."""
        public = self.known.public
        numbers = [it.tile.face(public.okey).number for it in public.discards if it.seat == seat] or [0]
        if opening := public.opening_of(seat):
            return [0, 0, 0, 0, public.hand_sizes[seat], numbers[-1], opening.style is Style.PAIRS]
        return [numbers[-1], max(numbers), sum(numbers) / len(numbers), sum([it > 8 for it in numbers]), 0, 0, 0]

    def standing(self, public: Public) -> list[float]:
        """The inputs for what this turn's moves can change for the others: their thresholds, and the fines."""
        raised = [0.0, 0.0]
        for other in self.others if public.options.escalation is not Escalation.NONE else ():
            if public.opening_of(other) is None:
                raised[public.are_opponents(self.seat, other)] += public.threshold(Style.MELDS, other) - MELDS_THRESHOLD
        # The fines are counted in full outside the networks. These inputs tell how likely they are to be erased.
        erasable = public.options.partners and not public.options.partner_keeps_fines
        return [*raised, erasable * relative_fines(public, self.seat)]

    def lay_off_odds(self, face: Tile) -> float:
        """From 0 to 1: in how many ways the unseen tiles can make a meld on which `face` could be laid off."""
        if face not in self._lay_off_odds:
            copies = self.copies
            first, second, third = (copies[(face + step * HIGHEST) % len(FACES)] for step in (1, 2, 3))
            ways = first * second * third
            if face.number > 3:
                ways += copies[face - 1] * copies[face - 2] * copies[face - 3]
            if face.number < HIGHEST - 2:
                ways += copies[face + 1] * copies[face + 2] * copies[face + 3]
            self._lay_off_odds[face] = ways / 24
        return self._lay_off_odds[face]

    def ways_to_meld(self, face: Tile) -> int:
        """Returns in how many ways two unseen tiles make a run or a group with `face`."""
        return sum([self.copies[one] * self.copies[other] for one, other in TRIOS[face]])
