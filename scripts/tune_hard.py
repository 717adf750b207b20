"""Fits the hard bot's models from nothing, and writes its weights.json.

Each pass plays rounds with the models so far, now and then trying another choice than the bot would, and then fits on
all rounds so far. A hand's outlook is learnt from the same seat's next choice (temporal differences), and the chance of
a take from what became of each discard.
"""

import json
import math
import pickle
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

import numpy as np
import typer
from tune_network import Learner

from okey101.bots.greedy import greedy_moves
from okey101.bots.hard.models import WEIGHTS, Models
from okey101.bots.hard.next_seat import NO_STAKES
from okey101.bots.hard.player import weigh
from okey101.bots.hard.turn_choices import Scorer, TurnChoice
from okey101.rules import SEATS, Options, Round, View
from okey101.rules.deals import shuffled_deal
from okey101.rules.public import Fate
from okey101_cli.arena.parallel import map_in_processes, usable_cores
from okey101_cli.arena.rounds import all_option_sets

PASSES = (0.03, 0.12, 0.2, 0.3, 0.35)  # each one's share of the rounds
ROUNDS_A_BATCH = 20
RANDOM_OPTIONS = 0.45  # of the rounds
NORMAL_SEAT = 0.35  # of the seats
OTHER_PLAY = 0.25
OTHER_DISCARD = 0.1
TRACE = 0.4  # how much of a target comes from further on than the next choice
SWEEPS = 8


class Step(NamedTuple):
    """One decision of a seat."""

    rivals: list[TurnChoice]  # what was played, and then the best discard after each other play
    followed: bool  # It is what the bot would have played.
    taken: bool = False
    steps_left: int = 0  # of this seat in this round
    result: float = 0  # its side's score less the others'


class Batch(NamedTuple):
    """Steps as arrays. Each of the first four has a row for each rival, and each of the others one for each step."""

    opened: np.ndarray
    offers: np.ndarray
    unopened_hands: np.ndarray  # with the stakes first; only the rivals of that kind
    opened_hands: np.ndarray
    rival_counts: np.ndarray
    followed: np.ndarray
    taken: np.ndarray
    steps_left: np.ndarray
    results: np.ndarray


def explore(view: View, score: Scorer, random: Random) -> Step:
    rankings = sorted(weigh(view, score), key=lambda ranking: ranking[0][0])
    best = rankings[0][0][1]
    ranking = random.choice(rankings) if random.random() < OTHER_PLAY else rankings[0]
    _, played = random.choice(ranking) if random.random() < OTHER_DISCARD else ranking[0]
    others = [it[0][1] for it in rankings if it[0][1] is not played and it[0][1].hand]
    return Step([played, *others], played is best)


def play_round(random: Random, score: Scorer) -> list[Step]:
    options = random.choice(all_option_sets()) if random.random() < RANDOM_OPTIONS else Options()
    state = Round.start(shuffled_deal(random.randbytes(32)), options)
    decisions: dict[int, list[tuple[int, Step]]] = {it: [] for it in range(SEATS) if random.random() > NORMAL_SEAT}
    while decisions and state.scores() is None:
        view = state.view(seat := state.public.turn.seat)
        step = explore(view, score, random) if seat in decisions else None
        if step and step.rivals[0].hand:
            decisions[seat].append((len(state.public.discards), step))
        for move in step.rivals[0].moves if step else greedy_moves(view):
            state = state.play(move)
    public, totals, steps = state.public, np.array([it.total for it in state.scores() or ()]), []
    for seat, own in decisions.items():
        theirs = np.array([public.are_opponents(seat, other) for other in range(SEATS)])
        result = float(totals[~theirs].mean() - totals[theirs].mean())
        for place, (turn, step) in enumerate(own):
            taken = bool(step.rivals[0].offer) and public.discards[turn].fate is Fate.TAKEN
            steps.append(step._replace(taken=taken, steps_left=len(own) - 1 - place, result=result))
    return steps


def play_batch(name: str, models: Models | None, rounds: int, number: int) -> Batch:
    random = Random(f"tune {name} {number}")
    score: Scorer = models.expected_score if models else lambda choice: len(choice.moves) * -random.random()
    steps = [step for _ in range(rounds) for step in play_round(random, score)]
    rivals = [choice for step in steps for choice in step.rivals]
    no_offer = [0] * max(len(choice.offer) for choice in rivals)
    return Batch(
        np.array([choice.opened for choice in rivals]),
        np.array([choice.offer or no_offer for choice in rivals], np.float16),
        *(np.array([[*it.stakes, *it.hand] for it in rivals if it.opened == kind], np.float16) for kind in (0, 1)),
        np.array([len(step.rivals) for step in steps]),
        *map(np.array, list(zip(*steps, strict=True))[1:]),
    )


def joined(batches: list[Batch]) -> Batch:
    return Batch(*map(np.concatenate, zip(*batches, strict=True)))


def fit(data: Batch) -> dict[str, object]:
    firsts = np.cumsum(data.rival_counts) - data.rival_counts
    is_played = np.zeros(len(data.opened), bool)
    is_played[firsts] = True
    steps = max(50, len(firsts) // 250)

    discards = data.offers[firsts].any(1)
    offers = data.offers[firsts][discards].astype(np.float32)
    takes = Learner(offers, (12,), scale=None)
    takes.train(offers, data.taken[discards], 6 * steps, rate=0.01)
    chances = 1 / (1 + np.exp(-takes.predict(data.offers)))

    kinds = [~data.opened, data.opened]
    hands = [data.unopened_hands.astype(np.float32), data.opened_hands.astype(np.float32)]
    for rows, features in zip(kinds, hands, strict=True):
        features[:, : len(NO_STAKES)] *= chances[rows, None]
    played = [features[is_played[rows]] for rows, features in zip(kinds, hands, strict=True)]
    learners = [Learner(features, (32, 16), scale=60) for features in played]
    targets, scores = data.results.copy(), np.zeros(len(data.opened))
    for sweep in range(SWEEPS):
        for learner, rows, own, features in zip(learners, kinds, played, hands, strict=True):
            learner.train(own, targets[rows[firsts]], steps * (3 if sweep == SWEEPS - 1 else 1), rate=0.004)
            scores[rows] = learner.predict(features)
        best = np.minimum.reduceat(scores, firsts)
        for left in range(1, data.steps_left.max() + 1):
            later = np.flatnonzero(data.steps_left == left) + 1
            surprise = targets[later] - scores[firsts[later]]
            targets[later - 1] = best[later] + TRACE * data.followed[later] * surprise
    print(f"{len(firsts)} decisions, residual {np.std(targets - scores[firsts]):.1f}", flush=True)
    return {name: learner.weights() for name, learner in zip(Models._fields, (*learners, takes), strict=True)}


def main(
    rounds: int = 60_000,
    seed: int = 0,
    weights: Path = WEIGHTS,
    keep: Annotated[Path | None, typer.Option(help="A folder for the rounds, so that a run can be resumed.")] = None,
    processes: int = usable_cores(),
) -> None:
    models, passes = None, list[Batch]()
    for number, share in enumerate(PASSES):
        kept = keep and keep / f"{seed}-{number}.pickle"
        if kept and kept.exists():
            passes.append(Batch(*pickle.loads(kept.read_bytes())))
        else:
            batches = math.ceil(share * rounds / ROUNDS_A_BATCH)
            work = partial(play_batch, f"{seed} {number}", models, max(4, round(share * rounds / batches)))
            passes.append(joined(list(map_in_processes(work, batches, processes))))
            if kept:
                kept.write_bytes(pickle.dumps(tuple(passes[-1])))
        fitted = fit(joined(passes[1:] or passes))  # The first pass plays at random.
        weights.write_text(json.dumps(fitted, separators=(",", ":")).replace("]],", "]],\n") + "\n")
        models = Models.of(fitted)


if __name__ == "__main__":
    typer.run(main)
