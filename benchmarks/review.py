"""Checks the review against what really happens, on the arena's deals, which no tuning uses.

    python -m benchmarks.review --deals 2000 --seed 303

Each deal is played four times, with the bots moved on one seat each time, and every round is reviewed. In each round,
one turn that lost points is then played out twice on the real tiles, by `hard` bots: as it was played, and as the
review says was best.
"""

import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from random import Random

import typer

from okey101.bots import Level, choose_moves
from okey101.bots.hard.relative_scores import relative_score
from okey101.review import PlayedMove, TurnReview, review_round
from okey101.review.rounds import luck_of_draw
from okey101.rules import SEATS, Deal, Move, Options, Round
from okey101_cli.arena.parallel import map_in_processes, usable_cores
from okey101_cli.arena.rounds import Match
from okey101_cli.arena.statistics import Mean

# `easy` and `normal` each get a `hard` bot's discards, and give theirs to one.
SEATING = (Level.HARD, Level.EASY, Level.HARD, Level.NORMAL)
LOSS_BANDS = (0, 5, 12, 25, 50, 1000)
Figures = list[tuple[str, float]]


def play_out(state: Round, levels: Sequence[Level], seed: int) -> tuple[list[Move], list[int]]:
    moves: list[Move] = []
    while (scores := state.scores()) is None:
        seat = state.public.turn.seat
        moves += (chosen := choose_moves(state.view(seat), levels[seat], seed))
        state = after(state, chosen)
    return moves, [score.total for score in scores]


def after(state: Round, moves: Iterable[Move]) -> Round:
    for move in moves:
        state = state.play(move)
    return state


def real_loss(state: Round, turn: TurnReview) -> float:
    played, best = (play_out(after(state, line), [Level.HARD] * SEATS, 0)[1] for line in (turn.played, turn.best))
    return relative_score(state.public, turn.seat, played) - relative_score(state.public, turn.seat, best)


def measure(match: Match, number: int) -> Figures:
    start, random, figures = match.start(number), Random(f"{match.seed} {number}"), Figures()
    deal = Deal(start.public.indicator, start.hands, start.stock)
    by_level: dict[tuple[str, Level], list[float]] = defaultdict(list)
    for shift in range(SEATS):
        levels = SEATING[shift:] + SEATING[:shift]
        moves, scores = play_out(start, levels, number)
        began = time.process_time()
        review = review_round(deal, start.public.options, [PlayedMove(move) for move in moves])
        figures.append(("CPU: ms to review a round", 1000 * (time.process_time() - began)))
        for seat, (level, sums) in enumerate(zip(levels, review.seats, strict=True)):
            by_level["penalty", level].append(scores[seat])
            by_level["points lost", level].append(sums.points_lost)
            by_level["mistakes", level].append(sums.mistakes)
            by_level["luck", level].append(sums.luck)
            by_level["okeys above expected", level].append(sums.okeys - sums.expected_okeys)
            # A seat's luck is against the others', so its mean over a table is 0 whatever the model says. This is not.
            own = [turn for turn in review.turns if turn.seat == seat]
            luck = sum(luck_of_draw(after(start, moves[: turn.position]), turn) for turn in own)
            by_level["luck of own draws", level].append(luck)
        if costly := [turn for turn in review.turns if turn.loss > 0]:
            [turn] = random.choices(costly, [turn.loss for turn in costly])
            low, high = next(band for band in pairwise(LOSS_BANDS) if turn.loss < band[1])
            band = f"played out: {'a' if turn.is_mistake else 'no'} mistake, loss {low:2} to {high}"
            real = real_loss(after(start, moves[: turn.position]), turn)
            figures += [(f"{band}, estimated", turn.loss), (f"{band}, real", real)]
    means = {key: sum(values) / len(values) for key, values in by_level.items()}
    figures += [(f"{name}: {level}", mean) for (name, level), mean in means.items()]
    for name in ("penalty", "points lost"):
        for worse, better in pairwise(Level):
            figures.append((f"gap, {worse} less {better}: {name}", means[name, worse] - means[name, better]))
    return figures


def main(deals: int = 2000, seed: int = 303, all_tables: bool = False, processes: int = usable_cores()) -> None:
    match, means = Match(SEATING, None if all_tables else Options(), seed, 0), defaultdict[str, Mean](Mean)
    for figures in map_in_processes(partial(measure, match), deals, processes):
        for name, value in figures:
            means[name].add(value)
    print(f"{deals} deals, seed {seed}. Means for a seat in a round, with 95% intervals.")
    for name, mean in sorted(means.items()):
        print(f"{name:58} {mean.value:8.3f} ± {mean.margin or 0:6.3f}  (n = {mean.count})")


if __name__ == "__main__":
    typer.run(main)
