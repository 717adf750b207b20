"""The part of a round that everyone may see. Nothing hidden can be put in it, so views are safe by construction."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from okey101.rules.melds import End, Kind, Meld, places_on
from okey101.rules.options import Escalation, Options
from okey101.rules.tiles import SEATS, Tile

FINE = 101
MELDS_THRESHOLD = 101
PAIRS_THRESHOLD = 5
LAY_OFF_LIMIT = 2
_FULL_GROUP = 4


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
    okey_seats: tuple[int, ...] = ()  # who put each okey there, in order; empty if all are `seat`'s

    def okey_owners(self, okey: Tile) -> tuple[int, ...]:
        """Who put each of its okeys there, in the order of their places."""
        return self.okey_seats or (self.seat,) * self.meld.tiles.count(okey)

    def changed(self, meld: Meld, okey_owners: Sequence[int]) -> "BoardMeld":
        """Returns it with other tiles, whose okeys are those seats'."""
        return BoardMeld(meld, self.seat, tuple(okey_owners) if set(okey_owners) - {self.seat} else ())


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
    SWAPPABLE_DISCARD = "swappable_discard"
    FED_OPENING = "fed_opening"
    OKEY_SWAPPED = "okey_swapped"


class Fine(NamedTuple):
    """What a seat pays for one offence."""

    seat: int
    offence: Offence
    points: int = FINE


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
    laid_off: tuple[tuple[int, End], ...] = ()  # under `lay_off_limit`, the run and the end of each added tile; sorted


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
    def is_void(self) -> bool:
        """Whether the round has ended on a fourth pairs opening, so that nobody scores."""
        return self.options.four_pairs_void and self._pairs_openings() == SEATS

    @property
    def pairs_would_void(self) -> bool:
        """Whether one more pairs opening would end the round."""
        return self.options.four_pairs_void and self._pairs_openings() == SEATS - 1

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

    def are_opponents(self, seat: int, other: int) -> bool:
        """Whether two seats play against each other."""
        return other != seat and not (self.options.partners and other == partner_of(seat))

    def threshold(self, style: Style, seat: int | None = None) -> int:
        """The points, or pairs, that an opening by `seat` needs; by default, by the seat in turn."""
        base = MELDS_THRESHOLD if style is Style.MELDS else PAIRS_THRESHOLD
        escalation = self.options.escalation
        if escalation is Escalation.NONE or (escalation is Escalation.FIRST and style is Style.PAIRS):
            return base
        counted = [opening for opening in self.openings if opening.style is style]
        if self.options.escalation_spares_partner and self.options.partners:
            opener = self.turn.seat if seat is None else seat
            counted = [opening for opening in counted if self.are_opponents(opener, opening.seat)]
        if not counted:
            return base
        return max(base, 1 + (counted[0].size if escalation is Escalation.FIRST else max(it.size for it in counted)))

    def lay_offs_left(self, number: int, end: End) -> int | None:
        """How many more tiles that end of a run may be given in this turn; None at a table with no limit."""
        return LAY_OFF_LIMIT - self.turn.laid_off.count((number, end)) if self.options.lay_off_limit else None

    def ends_for(self, number: int, tile: Tile) -> list[End | None]:
        """Where the tile can be added to that meld now: ends of a run, the high one first, or None for a group."""
        fitting = places_on(self.board[number].meld, self.okey).get(tile, [])
        return [end for end in fitting if end is None or self.lay_offs_left(number, end) != 0]

    def allows_swaps_in(self, meld: Meld) -> bool:
        """Whether the table's rules let an okey be swapped out of the meld."""
        return not (self.options.full_group_swap and meld.kind is Kind.GROUP and len(meld.tiles) < _FULL_GROUP)

    def discard_offence(self, tile: Tile) -> Offence | None:
        """The fine that discarding `tile` carries, unless it finishes."""
        return self.discard_offences([tile]).get(tile)

    def discard_offences(self, tiles: Iterable[Tile]) -> dict[Tile, Offence]:
        """Returns those of the tiles whose discard is fined, each with its offence."""
        asked = set(tiles)
        offences = dict.fromkeys(self._playable_among(asked), Offence.PLAYABLE_DISCARD)
        if self.options.swap_tile_fine:
            melds = [laid.meld for laid in self.board if self.okey in laid.meld.tiles]
            for tile in asked - offences.keys():
                if any(self.allows_swaps_in(meld) and meld.swapped(tile, self.okey) for meld in melds):
                    offences[tile] = Offence.SWAPPABLE_DISCARD
        if self.okey in asked:
            offences[self.okey] = Offence.OKEY_DISCARD
        return offences

    def may_feed(self, seat: int) -> bool:
        """Whether the next seat could still open with a discard by `seat`."""
        return self.stock_size > 0 and self.opening_of((seat + 1) % SEATS) is None

    def feed_fine(self, tile: Tile, style: Style) -> int:
        """The points that a discard costs if the next seat takes it and opens in that style."""
        if not self.options.feed_fine:
            return 0
        return tile.face(self.okey).number * (20 if style is Style.PAIRS else 10)

    def fed_tile(self, fine: Fine) -> Tile | None:
        """Returns the discard that a feed fine is for: the seat's first that was taken. None for any other fine."""
        if fine.offence is not Offence.FED_OPENING:
            return None
        return next((it.tile for it in self.discards if it.seat == fine.seat and it.fate is Fate.TAKEN), None)

    def fine_totals(self) -> tuple[int, ...]:
        """Returns each seat's fines, in points."""
        return tuple(sum(fine.points for fine in self.fines if fine.seat == seat) for seat in range(SEATS))

    def _playable_among(self, tiles: set[Tile]) -> list[Tile]:
        return [
            tile
            for number, laid in enumerate(self.board)
            for tile in tiles.intersection(places_on(laid.meld, self.okey))
            if self.ends_for(number, tile)
        ]

    def _pairs_openings(self) -> int:
        return sum(opening.style is Style.PAIRS for opening in self.openings)


def partner_of(seat: int) -> int:
    """Returns the seat opposite."""
    return (seat + 2) % SEATS
