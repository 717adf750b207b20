"""A whole round, hidden tiles included. A move returns a new round."""

from typing import NamedTuple

from okey101.rules.deals import Deal
from okey101.rules.moves import Move
from okey101.rules.options import Options
from okey101.rules.public import Phase, Public, Turn
from okey101.rules.scoring import SeatScore, score_seat
from okey101.rules.tiles import Tiles, okey_for
from okey101.rules.turns import judge
from okey101.rules.views import View


class Round(NamedTuple):
    """A round with all its tiles. It is immutable."""

    public: Public
    hands: tuple[Tiles, ...]
    stock: Tiles  # top first

    @staticmethod
    def start(deal: Deal, options: Options) -> "Round":
        """Returns the round before its first move."""
        public = Public(
            options=options,
            indicator=deal.indicator,
            okey=okey_for(deal.indicator),
            hand_sizes=tuple(map(len, deal.hands)),
            stock_size=len(deal.stock),
            turn=Turn(deal.first_seat, 1, Phase.PLAY),
        )
        return Round(public, tuple(tuple(sorted(hand)) for hand in deal.hands), deal.stock)

    def play(self, move: Move) -> "Round":
        """The round after the seat in turn makes `move`. Raises IllegalMove."""
        seat, hands, stock = self.public.turn.seat, self.hands, self.stock
        public, hand = judge(self.public, hands[seat], move, stock[0] if stock else None)
        return Round(public, (*hands[:seat], hand, *hands[seat + 1 :]), stock[len(stock) - public.stock_size :])

    def view(self, seat: int | None) -> View:
        """All that `seat` may know; None for a spectator."""
        return View(self.public, seat, () if seat is None else self.hands[seat])

    def scores(self) -> tuple[SeatScore, ...] | None:
        """Each seat's score, or None while the round goes on."""
        if not self.public.is_over:
            return None
        return tuple(score_seat(self.public, seat, hand) for seat, hand in enumerate(self.hands))

    def __repr__(self) -> str:
        return f"Round({self.public!r}, hidden tiles left out)"
