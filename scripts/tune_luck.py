"""Fits the correction in okey101.review.luck, and writes its luck.npz. Run it after tune_hard.py.

Bots of all levels play. At each draw, the networks' score before the draw is compared with their scores after it.
"""

from collections import defaultdict
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
import typer

from okey101.bots import Level, choose_moves
from okey101.bots.hard.models import fitted_models
from okey101.bots.hard.turn_choices import drawing
from okey101.review.luck import WEIGHTS, correction_inputs, cost_of_held_back_okeys, hand_kind
from okey101.review.turns import expected_score
from okey101.rules import SEATS, Draw, Options, Round
from okey101.rules.deals import shuffled_deal
from okey101_cli.arena.parallel import map_in_processes, usable_cores
from okey101_cli.arena.rounds import all_option_sets

RANDOM_OPTIONS = 0.3  # of the rounds
# Each tile of the stock was as likely to be on top, so the mean over several is the same target with less noise.
TILES_TRIED = 3
RIDGE = 3000  # the strength of the L2 penalty


class Sample(NamedTuple):
    """One draw."""

    kind: str
    inputs: np.ndarray
    error: float  # the score after the draw, less the score before it, apart from the cost of held-back okeys


def play_round(number: int) -> list[Sample]:
    random, samples = Random(f"tune luck {number}"), list[Sample]()
    options = random.choice(all_option_sets()) if random.random() < RANDOM_OPTIONS else Options()
    state, levels = Round.start(shuffled_deal(random.randbytes(32)), options), random.choices(list(Level), k=SEATS)
    while state.scores() is None:
        view = state.view(seat := state.public.turn.seat)
        moves = choose_moves(view, levels[seat], number)
        if moves == [Draw()] and (draw := drawing(view)).hand:
            [before] = fitted_models().expected_scores([draw])
            after = np.mean([expected_score(view.after(Draw(), tile)) for tile in state.stock[:TILES_TRIED]])
            error = float(after - before) - cost_of_held_back_okeys(state)
            samples.append(Sample(hand_kind(draw), correction_inputs(draw, len(state.stock)), error))
        for move in moves:
            state = state.play(move)
    return samples


def fit(samples: list[Sample]) -> np.ndarray:
    """Returns the weights of a ridge regression. The constant is not penalised, so the mean error becomes 0."""
    inputs = np.array([sample.inputs for sample in samples])
    errors = np.array([sample.error for sample in samples])
    penalties = RIDGE * inputs.var(0) + 1e-6
    return np.linalg.solve(inputs.T @ inputs + np.diag(penalties), inputs.T @ errors)


def main(rounds: int = 12_000, weights: Path = WEIGHTS, processes: int = usable_cores()) -> None:
    by_kind = defaultdict[str, list[Sample]](list)
    for samples in map_in_processes(play_round, rounds, processes):
        for sample in samples:
            by_kind[sample.kind].append(sample)
    np.savez_compressed(weights, opened=fit(by_kind["opened"]), unopened=fit(by_kind["unopened"]))


if __name__ == "__main__":
    typer.run(main)
