"""What joining encoded parts saves on a move's four views: `python -m benchmarks.views`, from a checkout.

It compares the engine's way with building each seat's message from parts that are cached as messages.
"""

import time
from collections.abc import Callable
from functools import cache

from okey101.bots import choose_moves
from okey101.rules import SEATS, Round
from okey101.rules.deals import shuffled_deal
from okey101.v1.game_pb2 import GameView
from okey101.v1.round_pb2 import RoundState
from okey101.wire.fragments import nested
from okey101.wire.moves import tiles_to_wire
from okey101.wire.table_rules import complete_rules, options_from_wire
from okey101.wire.views import encode_private, encode_public

ROUNDS = 40


def positions() -> list[Round]:
    found = []
    for seed in range(ROUNDS):
        played = Round.start(shuffled_deal(bytes([seed])), options_from_wire(complete_rules()))
        while not played.public.is_over:
            for move in choose_moves(played.view(played.public.turn.seat)):
                played = played.play(move)
            found.append(played)
    return found


def joined(played: Round) -> list[bytes]:
    shared = nested(GameView.ROUND_FIELD_NUMBER, encode_public(played.public))
    return [shared + encode_private(played.view(seat)) for seat in range(SEATS)]


@cache
def ready_state(played: Round) -> RoundState:
    return RoundState.FromString(encode_public(played.public))


def built(played: Round) -> list[bytes]:
    """The public state is ready beforehand, so this way's real cost is higher still."""
    state = ready_state(played)
    return [
        GameView(round=state, seat=seat, hand=tiles_to_wire(hand)).SerializeToString()
        for seat, hand in enumerate(played.hands)
    ]


def microseconds(encode: Callable[[Round], list[bytes]], rounds: list[Round]) -> float:
    began = time.process_time()
    for played in rounds:
        encode(played)
    return (time.process_time() - began) / len(rounds) * 1e6


if __name__ == "__main__":
    sample = positions()
    for way in (joined, built):
        print(f"{way.__name__}: {min(microseconds(way, sample) for _ in range(5)):.0f} µs a move")
