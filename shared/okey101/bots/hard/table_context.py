"""What the other seats mean for this one: how close they are to finishing, and which tiles they may bring."""

from functools import cached_property

from okey101.bots.faces import FACES
from okey101.bots.knowledge import Knowledge
from okey101.rules import SEATS, Escalation, Style, Tile
from okey101.rules.public import partner_of
from okey101.rules.tiles import HIGHEST

# By tiles in hand, for a seat that has opened: roughly how near its finish is.
_THREAT = (0.0, 1.0, 0.55, 0.3, 0.15, 0.08, 0.04)


class TableContext:
    """What stays the same through all the ways to end one turn."""

    def __init__(self, known: Knowledge, stock_size: int) -> None:
        public = known.public
        self.known, self.unseen, self.stock_size = known, known.unseen, stock_size
        self.turns = stock_size // SEATS
        self.share = 1 / known.unseen.total
        self.copies = [known.unseen.copies(face) for face in FACES]
        self._lay_off_odds: dict[Tile, float] = {}
        seat = public.turn.seat
        self._partner = partner_of(seat) if public.options.partners else None
        self._others = [(seat + step) % SEATS for step in range(1, SEATS)]
        self.unopened = sum(public.opening_of(other) is None for other in self._others)
        # Only the seats that will get another turn can finish.
        threats = {other: self._threat(other) for other in self._others[:stock_size]}
        self.partner_threat = threats.pop(self._partner, 0.0) if self._partner is not None else 0.0
        self.threat = sum(threats.values())

    def _threat(self, seat: int) -> float:
        size, opening = self.known.public.hand_sizes[seat], self.known.public.opening_of(seat)
        return _THREAT[size] if opening and size < len(_THREAT) else 0.0

    @cached_property
    def features(self) -> list[float]:
        """The model's inputs that describe the table."""
        public = self.known.public
        return [
            self.turns,
            self.turns == 0,
            self.turns == 1,
            self.stock_size % SEATS,
            self.stock_size == SEATS - 1,
            self.threat,
            self.partner_threat,
            self.unopened,
            self.unopened * 0.5**self.turns,
            sum(opening.style is Style.PAIRS for opening in public.openings if opening.seat in self._others),
            self._partner is not None,
            self._partner is not None and public.opening_of(self._partner) is None,
            public.options.escalation is not Escalation.NONE,
            self.unseen.okeys,
        ]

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
