"""The part of a round that everyone may see. Nothing hidden can be put in it, so views are safe by construction."""

from enum import StrEnum
from typing import NamedTuple

from okey101.rules.melds import Meld, places_on
from okey101.rules.tiles import SEATS, Tile

FINE = 101
MELDS_THRESHOLD = 101
PAIRS_THRESHOLD = 5


class Escalation(StrEnum):
    """Which openings raise the threshold for later ones."""

    NONE = "none"
    FIRST = "first"
    EVERY = "every"


class Options(NamedTuple):
    """The table options that change how a round is judged."""

    partners: bool = False
    escalation: Escalation = Escalation.NONE
    collect_fine: bool = False


class Style(StrEnum):
    """Whether a seat opens with runs and groups, or with pairs."""

    MELDS = "melds"
    PAIRS = "pairs"


class Opening(NamedTuple):
    """A seat's first melds on the board."""

    seat: int
    style: Style
    size: int  # points, or pairs


class BoardMeld(NamedTuple):
    """A meld on the board."""

    meld: Meld
    seat: int  # who laid it


class Fate(StrEnum):
    """What the next seat did with a discard."""

    LEFT = "left"
    TAKEN = "taken"
    RETURNED = "returned"


class Discarded(NamedTuple):
    """A discard, and what became of it."""

    seat: int
    tile: Tile
    fate: Fate = Fate.LEFT


class Offence(StrEnum):
    """What a fine is for."""

    COLLECT = "collect"
    PLAYABLE_DISCARD = "playable_discard"
    OKEY_DISCARD = "okey_discard"


class Fine(NamedTuple):
    """One fine of 101 points."""

    seat: int
    offence: Offence


class Phase(StrEnum):
    """What the seat in turn must do next."""

    GET = "get"  # draw or take
    MUST_DRAW = "must_draw"  # after a return
    PLAY = "play"
    MUST_DISCARD = "must_discard"  # after a short opening
    OVER = "over"


class Turn(NamedTuple):
    """The turn under way.

    `owed` is a taken discard that has yet to reach the board, and `staged` are melds laid toward an opening.
    """

    seat: int
    number: int  # from 1 in each round
    phase: Phase
    owed: Tile | None = None
    staged: tuple[Meld, ...] = ()
    opened_now: bool = False


class Finish(NamedTuple):
    """Who finished the round, and in which of the ways that double it."""

    seat: int
    from_hand: bool
    with_pairs: bool
    okey_out: bool


class Public(NamedTuple):
    """All that every seat and spectator knows of a round."""

    options: Options
    indicator: Tile
    okey: Tile
    hand_sizes: tuple[int, ...]
    stock_size: int
    turn: Turn
    board: tuple[BoardMeld, ...] = ()
    discards: tuple[Discarded, ...] = ()  # oldest first, the taken ones too
    openings: tuple[Opening, ...] = ()  # oldest first
    fines: tuple[Fine, ...] = ()
    finish: Finish | None = None

    @property
    def is_over(self) -> bool:
        """Whether the round has ended."""
        return self.turn.phase is Phase.OVER

    @property
    def on_offer(self) -> Tile | None:
        """The discard that the seat in turn may take now."""
        return self.discards[-1].tile if self.turn.phase is Phase.GET else None

    def opening_of(self, seat: int) -> Opening | None:
        """Returns the seat's opening, or None if it has not opened."""
        for opening in self.openings:
            if opening.seat == seat:
                return opening
        return None

    def threshold(self, style: Style) -> int:
        """The points, or pairs, that the next opening needs."""
        base = MELDS_THRESHOLD if style is Style.MELDS else PAIRS_THRESHOLD
        escalation = self.options.escalation
        if escalation is Escalation.NONE or (escalation is Escalation.FIRST and style is Style.PAIRS):
            return base
        sizes = [opening.size for opening in self.openings if opening.style is style]
        if not sizes:
            return base
        return max(base, 1 + (sizes[0] if escalation is Escalation.FIRST else max(sizes)))

    def is_playable(self, tile: Tile) -> bool:
        """Whether the tile could be laid off on a meld of the board."""
        return any(tile in places_on(laid.meld, self.okey) for laid in self.board)

    def discard_offence(self, tile: Tile) -> Offence | None:
        """The fine that discarding `tile` carries, unless it finishes."""
        if tile == self.okey:
            return Offence.OKEY_DISCARD
        return Offence.PLAYABLE_DISCARD if self.is_playable(tile) else None

    def fine_totals(self) -> tuple[int, ...]:
        """Returns each seat's fines, in points."""
        return tuple(FINE * sum(fine.seat == seat for fine in self.fines) for seat in range(SEATS))


def partner_of(seat: int) -> int:
    """Returns the seat opposite."""
    return (seat + 2) % SEATS
