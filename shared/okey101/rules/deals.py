"""Committed deals: a chain of secrets, and a shuffle that anyone can redo. docs/deals.md specifies both."""

import hashlib
import hmac
import itertools
import struct
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from okey101.rules.errors import NotationError
from okey101.rules.tiles import FULL_SET, SEATS, Tile, Tiles, okey_for

HAND_SIZE = 21
STOCK_SIZE = 20
SECRET_BYTES = 32
_NUMBERED_TILES = 104
_LIMITS = {bound: 2**32 - 2**32 % bound for bound in range(1, len(FULL_SET))}


class Deal(NamedTuple):
    """The 106 tiles at the start of a round."""

    indicator: Tile
    hands: tuple[Tiles, ...]  # by seat; the hand of 22 starts
    stock: Tiles  # top first

    @property
    def first_seat(self) -> int:
        """The seat that starts."""
        return max(range(SEATS), key=lambda seat: len(self.hands[seat]))

    def check(self) -> None:
        """Raises NotationError unless these are the 106 tiles, dealt as the rules say."""
        okey_for(self.indicator)
        check_copies([self.indicator, *itertools.chain(*self.hands), *self.stock])
        sizes = [len(hand) for hand in self.hands]
        if sorted(sizes) != [HAND_SIZE] * (SEATS - 1) + [HAND_SIZE + 1]:
            raise NotationError(f"a deal has one hand of 22 tiles and three of 21, not {sizes}")
        if len(self.stock) != STOCK_SIZE:
            raise NotationError(f"the stock has {STOCK_SIZE} tiles, not {len(self.stock)}")


def check_copies(tiles: Iterable[Tile]) -> None:
    """Raises NotationError if any tile occurs more than twice."""
    for tile, copies in Counter(tiles).items():
        if copies > 2:
            raise NotationError(f"a third copy of {tile}: the set has two, the indicator included")


def earlier_secret(secret: bytes, rounds_back: int = 1) -> bytes:
    """Hashes a round's secret back; round 0's is the commitment."""
    for _ in range(rounds_back):
        secret = hashlib.sha256(secret).digest()
    return secret


def deal_key(secret: bytes, game_id: str, number: int, entropy: Sequence[bytes]) -> bytes:
    """The key of round `number` (from 1). `entropy` holds each seat's random bytes, empty for a bot."""
    message = _prefixed(game_id.encode()) + struct.pack(">I", number) + b"".join(map(_prefixed, entropy))
    return hmac.digest(secret, message, "sha256")


def shuffled_deal(key: bytes, first_seat: int | None = None) -> Deal:
    """The deal under `key`. Round 1 passes no `first_seat`: its deal picks one."""
    words = _words(key)
    tiles = list(FULL_SET)
    # Picked before the shuffle: skipping a turned-up false okey would bias where false okeys lie.
    indicator = tiles.pop(_below(_NUMBERED_TILES, words))
    for last in range(len(tiles) - 1, 0, -1):
        other = _below(last + 1, words)
        tiles[last], tiles[other] = tiles[other], tiles[last]
    first = _below(SEATS, words) if first_seat is None else first_seat
    cuts = [0, *(1 + HAND_SIZE * (place + 1) for place in range(SEATS))]
    in_playing_order = [tuple(tiles[start:stop]) for start, stop in itertools.pairwise(cuts)]
    hands = tuple(in_playing_order[(seat - first) % SEATS] for seat in range(SEATS))
    return Deal(indicator, hands, tuple(tiles[cuts[-1] :]))


def _prefixed(data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + data


def _words(key: bytes) -> Iterator[int]:
    for block in itertools.count():
        yield from struct.unpack(">8I", hashlib.sha256(key + struct.pack(">I", block)).digest())


def _below(bound: int, words: Iterator[int]) -> int:
    """A uniform number under `bound`: words past the last whole multiple are skipped."""
    while (word := next(words)) >= _LIMITS[bound]:
        pass
    return word % bound
