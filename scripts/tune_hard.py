"""Fits the hard bot's models from nothing, and writes its weights.npz.

Each pass plays rounds with the models so far, and then fits on the rounds of all passes. A choice's expected score is
learnt from the same seat's next choice (temporal differences), and the chance of a take from what became of each
discard. The review uses these models to judge people's moves too, so some seats play as `easy` or `normal`, and all
seats now and then try a careless move.
"""

import math
import pickle
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

import numpy as np
import typer
from tune_network import BATCH, Learner

from okey101.bots import Level, choose_moves
from okey101.bots.hard.models import WEIGHTS, Ensemble, Models
from okey101.bots.hard.next_seat import NO_STAKES
from okey101.bots.hard.player import draw_beside, weigh
from okey101.bots.hard.relative_scores import relative_score
from okey101.bots.hard.turn_choices import Scorer, TurnChoice, choices_of
from okey101.bots.plans import after
from okey101.rules import SEATS, Discard, Draw, Move, Options, Phase, Round, View
from okey101.rules.deals import shuffled_deal
from okey101.rules.public import Fate
from okey101_cli.arena.parallel import map_in_processes, usable_cores
from okey101_cli.arena.rounds import all_option_sets

PASSES = (0.02, 0.08, 0.2, 0.3, 0.4)  # each one's share of the rounds
ROUNDS_A_BATCH = 20
RANDOM_OPTIONS = 0.4  # of the rounds
WEAK_SEATS = (0, 0, 0, 0.3, 0.7)  # A round picks one of these as the chance that a seat is not `hard`.
OTHER_PLAY = 0.15
OTHER_DISCARD = 0.08
CARELESS = 0.02
PLAIN_DRAWS = 0.2  # The bot does not judge a draw that is its only move, but the review does, to measure luck.
TRACE = 0.4  # how much of a target comes from further on than the next choice
SWEEPS = 8
UNITS = (64, 32)
NETWORKS = 4  # in the last pass's ensembles
UNOPENED, OPENED, ENDED = range(3)


class Step(NamedTuple):
    """One decision of a seat."""

    rivals: list[TurnChoice]  # what was played, and then the best discard after each other play
    followed: bool  # It is what the bot would have played.
    taken: bool = False
    steps_left: int = 0  # of this seat in this round
    result: float = 0  # its relative score


class Batch(NamedTuple):
    """Steps as arrays. Each of the first five has a row for each rival, and each of the others one for each step."""

    kinds: np.ndarray
    certain: np.ndarray
    offers: np.ndarray
    unopened_hands: np.ndarray  # with the stakes first; only the rivals of that kind
    opened_hands: np.ndarray
    rival_counts: np.ndarray
    followed: np.ndarray
    taken: np.ndarray
    steps_left: np.ndarray
    results: np.ndarray


def decide(view: View, level: Level, score: Scorer, random: Random) -> Step | None:
    """Returns None for a draw that is not worth learning from."""
    rankings = list(weigh(view, score))
    if view.public.turn.phase is Phase.GET:
        if not rankings and random.random() > PLAIN_DRAWS:
            return None
        rankings.append([draw_beside(view, [ranking[0] for ranking in rankings], score)])
    rankings.sort(key=lambda ranking: ranking[0][0])
    bests = [ranking[0][1] for ranking in rankings]
    if level is not Level.HARD or not rankings:
        moves = choose_moves(view, level if rankings else Level.NORMAL, random.getrandbits(32))
    else:
        ranking = random.choice(rankings) if random.random() < OTHER_PLAY else rankings[0]
        moves = list((random.choice(ranking) if random.random() < OTHER_DISCARD else ranking[0])[1].moves)
    if view.public.turn.phase is Phase.PLAY and random.random() < CARELESS:
        moves = careless(view, moves, random)
    listed = (choice for ranking in rankings for _, choice in ranking if list(choice.moves) == moves)
    played = next(listed, None) or choices_of(view, moves)[0]
    return Step([played, *[best for best in bests if best is not played]], not bests or played is bests[0])


def careless(view: View, moves: list[Move], random: Random) -> list[Move]:
    """Stops somewhere in the moves, and discards any tile."""
    start = moves[: random.randrange(len(moves))]
    return [*start, Discard(random.choice(after(view, start).hand))]


def play_round(random: Random, score: Scorer) -> list[Step]:
    options = random.choice(all_option_sets()) if random.random() < RANDOM_OPTIONS else Options()
    state, weak = Round.start(shuffled_deal(random.randbytes(32)), options), random.choice(WEAK_SEATS)
    levels = random.choices([Level.HARD, Level.NORMAL, Level.EASY], [1 - weak, weak * 0.7, weak * 0.3], k=SEATS)
    decisions: list[list[tuple[int, Step]]] = [[] for _ in range(SEATS)]
    while (scores := state.scores()) is None:
        seat = state.public.turn.seat
        if step := decide(state.view(seat), levels[seat], score, random):
            decisions[seat].append((len(state.public.discards), step))
        for move in step.rivals[0].moves if step else [Draw()]:
            state = state.play(move)
    public, steps = state.public, []
    for seat, own in enumerate(decisions):
        result = relative_score(public, seat, [score.total for score in scores])
        for place, (turn, step) in enumerate(own):
            taken = bool(step.rivals[0].offer) and public.discards[turn].fate is Fate.TAKEN
            steps.append(step._replace(taken=taken, steps_left=len(own) - 1 - place, result=result))
    return steps


def kind_of(choice: TurnChoice) -> int:
    return ENDED if not choice.hand else OPENED if choice.opened else UNOPENED


def play_batch(name: str, models: Models | None, rounds: int, number: int) -> Batch:
    random = Random(f"tune {name} {number}")
    score: Scorer = models.expected_scores if models else lambda all: [len(it.moves) * -random.random() for it in all]
    steps = [step for _ in range(rounds) for step in play_round(random, score)]
    rivals = [choice for step in steps for choice in step.rivals]
    no_offer = [0] * max(len(choice.offer) for choice in rivals)
    return Batch(
        np.array([kind_of(choice) for choice in rivals]),
        np.array([choice.certain for choice in rivals]),
        np.array([choice.offer or no_offer for choice in rivals], np.float16),
        *(
            np.array([[*it.stakes, *it.hand] for it in rivals if kind_of(it) == kind], np.float16)
            for kind in (UNOPENED, OPENED)
        ),
        np.array([len(step.rivals) for step in steps]),
        *map(np.array, list(zip(*steps, strict=True))[1:]),
    )


def joined(batches: list[Batch]) -> Batch:
    return Batch(*map(np.concatenate, zip(*batches, strict=True)))


def fit(data: Batch, networks: int) -> dict[str, np.ndarray]:
    firsts = np.cumsum(data.rival_counts) - data.rival_counts
    is_played = np.zeros(len(data.kinds), bool)
    is_played[firsts] = True
    steps = max(50, len(firsts) // BATCH)

    discards = data.offers[firsts].any(1)
    offers = data.offers[firsts][discards].astype(np.float32)
    takes = Learner(offers, (32, 16), scale=None)
    takes.train(offers, data.taken[discards], 8 * steps, rate=0.008)
    chances = 1 / (1 + np.exp(-takes.predict(data.offers)))

    kinds = [data.kinds == UNOPENED, data.kinds == OPENED]
    hands = [data.unopened_hands.astype(np.float32), data.opened_hands.astype(np.float32)]
    for rows, features in zip(kinds, hands, strict=True):
        features[:, : len(NO_STAKES)] *= chances[rows, None]
    played = [features[is_played[rows]] for rows, features in zip(kinds, hands, strict=True)]
    learners = [Learner(features, UNITS, scale=60) for features in played]
    certain, scores = data.certain[firsts], data.certain.copy()
    targets, ended = data.results.copy(), data.kinds[firsts] == ENDED
    targets[ended] = certain[ended]
    for _ in range(SWEEPS):
        for learner, rows, own, features in zip(learners, kinds, played, hands, strict=True):
            learner.train(own, (targets - certain)[rows[firsts]], steps, rate=0.003)
            scores[rows] = data.certain[rows] + learner.predict(features)
        best = np.minimum.reduceat(scores, firsts)
        for left in range(1, data.steps_left.max() + 1):
            later = np.flatnonzero(data.steps_left == left) + 1
            surprise = targets[later] - scores[firsts[later]]
            targets[later - 1] = best[later] + TRACE * data.followed[later] * surprise
    print(f"{len(firsts)} decisions, residual {np.std(targets - scores[firsts]):.2f}", flush=True)

    ensembles = [
        ensemble(own, (targets - certain)[rows[firsts]], networks, 6 * steps) if networks > 1 else [learner]
        for learner, rows, own in zip(learners, kinds, played, strict=True)
    ]
    return {
        f"{name}.{part}": np.array(arrays, np.float32)
        for name, members in zip(Models._fields, [*ensembles, [takes]], strict=True)
        for part, *arrays in zip(Ensemble._fields, *[member.weights() for member in members], strict=True)
    }


def ensemble(features: np.ndarray, targets: np.ndarray, networks: int, steps: int) -> list[Learner]:
    """Each network misses another part of the rows, so that they disagree where the rows say little."""
    members = [Learner(features, UNITS, scale=60, seed=seed) for seed in range(networks)]
    for number, member in enumerate(members):
        rows = np.arange(len(features)) // 64 % networks != number
        member.train(features[rows], targets[rows], steps, rate=0.003)
    return members


def main(
    rounds: int = 70_000,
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
        # The first pass plays at random, so only the second is played with what it taught.
        fitted = fit(joined(passes[1:] or passes), NETWORKS if number == len(PASSES) - 1 else 1)
        models = Models.of(fitted)
    np.savez_compressed(weights, **fitted)


if __name__ == "__main__":
    typer.run(main)
