"""What one seat, or a spectator, knows of a round."""

from typing import NamedTuple

from okey101.rules.moves import Collect, Discard, Draw, Move, Return
from okey101.rules.public import Offence, Phase, Public
from okey101.rules.tiles import Tile, Tiles
from okey101.rules.turns import allowed_kinds, judge

_DISCARD_ORDER = {None: 0, Offence.PLAYABLE_DISCARD: 1, Offence.OKEY_DISCARD: 2}


class View(NamedTuple):
    public: Public
    seat: int | None  # None for a spectator
    hand: Tiles  # sorted, so that its order tells nothing

    @property
    def in_turn(self) -> bool:
        return self.seat == self.public.turn.seat and not self.public.is_over

    @property
    def allowed(self) -> tuple[type[Move], ...]:
        return allowed_kinds(self.public) if self.in_turn else ()

    def after(self, move: Move, drawn: Tile | None = None) -> "View":
        """Tries a move with the referee's own check. Raises IllegalMove. A draw needs the tile to suppose."""
        if self.seat != self.public.turn.seat:
            raise ValueError("only the seat in turn can try a move")
        public, hand = judge(self.public, self.hand, move, drawn)
        return View(public, self.seat, hand)


def timeout_move(view: View) -> Move:
    """The next move that the server makes for a seat that ran out of time."""
    if not view.in_turn:
        raise ValueError("only the seat in turn can run out of time")
    public, turn = view.public, view.public.turn
    if turn.staged:
        return Collect()
    if turn.owed is not None:
        return Return()
    if turn.phase in (Phase.GET, Phase.MUST_DRAW):
        return Draw()
    return Discard(
        min(view.hand, key=lambda tile: (_DISCARD_ORDER[public.discard_offence(tile)], -tile.face(public.okey).number))
    )
