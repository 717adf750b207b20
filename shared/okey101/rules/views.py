"""What one seat, or a spectator, knows of a round."""

from typing import NamedTuple

from okey101.rules.moves import Move
from okey101.rules.public import Public
from okey101.rules.tiles import Tile, Tiles
from okey101.rules.turns import allowed_kinds, judge


class View(NamedTuple):
    """The public state and one hand. It is all that a bot or a hint may use."""

    public: Public
    seat: int | None  # None for a spectator
    hand: Tiles  # sorted, so that its order tells nothing

    @property
    def in_turn(self) -> bool:
        """Whether this seat must move."""
        return self.seat == self.public.turn.seat and not self.public.is_over

    @property
    def allowed(self) -> tuple[type[Move], ...]:
        """The kinds of move that this seat may try now."""
        return allowed_kinds(self.public) if self.in_turn else ()

    def after(self, move: Move, drawn: Tile | None = None) -> "View":
        """Tries a move with the referee's own check. Raises IllegalMove. A draw needs the tile to suppose."""
        if self.seat != self.public.turn.seat:
            raise ValueError("only the seat in turn can try a move")
        public, hand = judge(self.public, self.hand, move, drawn)
        return View(public, self.seat, hand)
