"""Plays the four rounds of a deal, and tallies them for each bot."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from okey101.rules import SEATS, Discard, Draw, IllegalMove, Move, Options, Round
from okey101.rules.deals import shuffled_deal
from okey101.solver import timeout_move
from okey101_cli.arena.players import Player, player_named

_MOST_ANSWERS_A_TURN = 64

# Sums over seats and rounds: rounds, penalty, opened, finished, fines, refused, turns, microseconds.
Tally = Counter[str]


@cache
def all_option_sets() -> tuple[Options, ...]:
    """Every combination of the table options, in a fixed random order, so that the first few are a fair sample."""
    values = [(False, True) if isinstance(default, bool) else type(default) for default in Options()]
    sets = [*map(Options._make, product(*values))]
    return tuple(Random(0).sample(sets, len(sets)))


class Match(NamedTuple):
    """The bots that play, and what their deals are made from."""

    seats: tuple[str, ...]
    options: Options | None  # With None, the deals take all sets in turn.
    seed: int
    timeout: float

    def start(self, deal: int) -> Round:
        """Returns the round of that deal's number, before its first move."""
        key = hashlib.sha256(f"arena {self.seed} {deal}".encode()).digest()
        tables = (self.options,) if self.options else all_option_sets()
        return Round.start(shuffled_deal(key, first_seat=0), tables[deal % len(tables)])

    def play(self, deal: int) -> dict[str, Tally]:
        """Plays a deal four times, and returns each bot's sums."""
        tallies = {name: Tally() for name in self.seats}
        # Not the deal's key, from which an outside bot could work out every hand.
        seed = int.from_bytes(hashlib.sha256(f"bots {self.seed} {deal}".encode()).digest()[:8])
        start = self.start(deal)
        for shift in range(SEATS):
            names = self.seats[shift:] + self.seats[:shift]
            players = [player_named(name, self.timeout) for name in names]
            play_round(start, players, seed, [tallies[name] for name in names])
        return tallies


def play_round(state: Round, players: Sequence[Player], seed: int, tallies: Sequence[Tally]) -> Round:
    """Plays a round to its end, and adds each seat's figures to its tally."""
    while (scores := state.scores()) is None:
        seat = state.public.turn.seat
        state = _play_turn(state, players[seat], seed, tallies[seat])
    public = state.public
    for seat, tally in enumerate(tallies):
        tally["rounds"] += 1
        tally["penalty"] += scores[seat].total
        tally["opened"] += public.opening_of(seat) is not None
        tally["finished"] += public.finish is not None and public.finish.seat == seat
        tally["fines"] += sum(fine.seat == seat for fine in public.fines)
    return state


def _play_turn(state: Round, player: Player, seed: int, tally: Tally) -> Round:
    """An answer that is refused, late or empty leaves the rest of the turn to be played as on a timeout."""
    turn = state.public.turn
    tally["turns"] += 1
    for _ in range(_MOST_ANSWERS_A_TURN):
        began = player.clock()
        moves = player.choose(state.view(turn.seat), seed)
        tally["microseconds"] += round(1e6 * (player.clock() - began))
        if (played := _played(state, moves)) is None:
            break
        state = played
        if isinstance(moves[-1], Discard) or state.public.is_over:
            return state
    tally["refused"] += 1
    while not state.public.is_over and state.public.turn.number == turn.number:
        state = state.play(timeout_move(state.view(turn.seat)))
    return state


def _played(state: Round, moves: Sequence[Move]) -> Round | None:
    if not moves or any(isinstance(move, Draw | Discard) for move in moves[:-1]):
        return None
    try:
        for move in moves:
            state = state.play(move)
    except IllegalMove:
        return None
    return state
