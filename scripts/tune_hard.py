"""Fits the hard bot's models on self-play.

    python scripts/tune_hard.py play FILE --rounds N --seed S [--from-greedy]
    python scripts/tune_hard.py fit FILE...

`play` records the ending of every turn, and now and then tries another layout than the bot would. `fit` learns each
hand's outlook from the same seat's next turn (temporal differences), and the chance of a take from what became of
each discard. Playing with the new weights and fitting again on all the files improves them further.
"""

import json
import pickle
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

import numpy as np
import typer
from tune_network import Learner

from okey101.bots.discards import choose_discard
from okey101.bots.greedy import greedy_moves
from okey101.bots.hard.models import WEIGHTS, fitted_models
from okey101.bots.hard.table_context import TableContext
from okey101.bots.hard.turn_choices import TurnChoice, board_plays, tile_cost, turn_choices
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import turn_options
from okey101.rules import SEATS, Discard, Draw, Move, Options, Phase, Round, Take, View
from okey101.rules.deals import shuffled_deal
from okey101.rules.public import Fate, partner_of
from okey101_cli.arena.parallel import map_in_processes, usable_cores
from okey101_cli.arena.rounds import ALL_TABLES

app = typer.Typer(help=__doc__, add_completion=False)

OTHER_LAYOUT = 0.35
OTHER_DISCARD = 0.15
TRACE = 0.4  # how much of a target comes from further on than the next turn
SWEEPS = 9


class Step(NamedTuple):
    played: TurnChoice
    rivals: list[TurnChoice]  # the preferred ending of each layout
    explored: bool


# A seat's steps in a round, whether each one's discard was taken, and its side's score less the others'.
Episode = tuple[list[Step], list[bool], float]


def choose(view: View, random: Random, from_greedy: bool) -> tuple[list[Move], Step | None]:
    """Takes whenever it can, unlike the hard bot."""
    taking: list[Move] = [Take()] if view.public.turn.phase is Phase.GET else []
    if not view.public.stock_size:
        return greedy_moves(view), None
    known = Knowledge(view.after(Take()) if taking else view)
    finish, plans = turn_options(known, partial(tile_cost, known))
    if finish or (taking and not plans):
        return ([*taking, *finish] if finish else [Draw()]), None
    context, groups, rivals = TableContext(known, view.public.stock_size), [], []
    for play in board_plays(known, plans):
        if group := list(turn_choices(context, play)):
            groups.append(group)
            if from_greedy:
                discard = Discard(choose_discard(play.known))
                rivals.append(next((it for it in group if it.moves[-1] == discard), group[0]))
            else:
                rivals.append(min(group, key=fitted_models().expected_score))
    if not rivals:
        return greedy_moves(view), None
    preferred = played = rivals[0] if from_greedy else min(rivals, key=fitted_models().expected_score)
    if random.random() < OTHER_LAYOUT:
        played = random.choice(rivals)
    if random.random() < OTHER_DISCARD:
        played = random.choice(groups[rivals.index(played)])
    bare = [it._replace(moves=(), offer=[]) for it in rivals]
    return [*taking, *played.moves], Step(played._replace(moves=()), bare, played is not preferred)


def play_round(seed: int, from_greedy: bool, number: int) -> list[Episode]:
    random = Random(f"tune {seed} {number}")
    options = random.choice(ALL_TABLES) if random.random() < 0.4 else Options()
    state = Round.start(shuffled_deal(random.randbytes(32)), options)
    steps: dict[int, Step] = {}
    while (scores := state.scores()) is None:
        moves, step = choose(state.view(state.public.turn.seat), random, from_greedy)
        if step:
            steps[len(state.public.discards)] = step
        for move in moves:
            state = state.play(move)
    discards, totals, seats = state.public.discards, np.array([score.total for score in scores]), []
    for seat in range(SEATS):
        side = np.isin(range(SEATS), [seat, partner_of(seat)] if options.partners else [seat])
        own = [turn for turn in steps if discards[turn].seat == seat]
        taken = [discards[turn].fate is Fate.TAKEN for turn in own]
        seats.append(([steps[turn] for turn in own], taken, float(totals[side].mean() - totals[~side].mean())))
    return seats


@app.command()
def play(
    file: Path,
    rounds: int = 5000,
    seed: int = 0,
    from_greedy: Annotated[bool, typer.Option("--from-greedy", help="Play without weights.")] = False,
    processes: int = usable_cores(),
) -> None:
    with file.open("wb") as records:
        for seats in map_in_processes(partial(play_round, seed, from_greedy), rounds, processes):
            pickle.dump([([tuple(step) for step in steps], *rest) for steps, *rest in seats], records)


def read(files: list[Path]) -> Iterator[Episode]:
    for file in files:
        with file.open("rb") as records, suppress(EOFError, pickle.UnpicklingError):  # A run may have been cut short.
            while True:
                for steps, taken, result in pickle.load(records):
                    yield [Step(*step) for step in steps], taken, result


class Hands:
    """The hands that some endings leave, split between the two models."""

    def __init__(self, turn_choices: list[TurnChoice]) -> None:
        opened = np.array([choice.opened for choice in turn_choices])
        self.rows = [~opened, opened]
        self.features = [np.array([it.hand for it in turn_choices if it.opened == kind], np.float32) for kind in (0, 1)]

    def scores(self, learners: list[Learner]) -> np.ndarray:
        values = np.zeros(len(self.rows[0]))
        for learner, rows, features in zip(learners, self.rows, self.features, strict=True):
            values[rows] = learner.predict(features)
        return values


@app.command()
def fit(files: list[Path], weights: Path = WEIGHTS) -> None:
    episodes = list(read(files))
    steps = [step for episode in episodes for step in episode[0]]
    taken = np.array([fate for episode in episodes for fate in episode[1]], float)
    results = np.array([result for own, _, result in episodes for _ in own])
    steps_left = np.array([left for own, _, _ in episodes for left in reversed(range(len(own)))])
    followed = np.array([not step.explored for step in steps])
    next_opened = np.array([step.played.next_opened for step in steps], int)
    played, rivals = Hands([step.played for step in steps]), Hands([it for step in steps for it in step.rivals])
    first_rivals = np.cumsum([0, *(len(step.rivals) for step in steps[:-1])])

    offers = np.array([step.played.offer for step in steps], np.float32)
    takes = Learner(offers, units=8, scale=None)
    takes.train(offers, taken, epochs=16)
    chances = 1 / (1 + np.exp(-takes.predict(offers)))

    learners = [Learner(features, units=12, scale=60) for features in played.features]
    targets, harm = results.copy(), np.zeros(2)
    for _ in range(SWEEPS):
        # What a take costs is learnt apart, so that the hands' models do not have to explain it.
        for learner, rows, features in zip(learners, played.rows, played.features, strict=True):
            learner.train(features, (targets - harm[next_opened] * taken)[rows], epochs=4)
        scores = played.scores(learners)
        for kind in (0, 1):
            surprise = (taken - chances) * (next_opened == kind)
            harm[kind] = surprise @ (targets - scores) / (surprise @ surprise)
        best = np.minimum.reduceat(rivals.scores(learners), first_rivals) + harm[next_opened] * chances
        for left in range(1, steps_left.max() + 1):
            later = np.flatnonzero(steps_left == left) + 1
            surprise = targets[later] - scores[later] - harm[next_opened[later]] * taken[later]
            targets[later - 1] = best[later] + TRACE * followed[later] * surprise
    print(f"{len(episodes) // SEATS} rounds, {len(steps)} turns, residual {np.std(targets - scores):.1f}, harm {harm}")
    models = dict(zip(("unopened", "opened", "taken"), (*learners, takes), strict=True))
    fitted = {name: learner.weights() for name, learner in models.items()} | {"harm": harm.round(2).tolist()}
    weights.write_text(json.dumps(fitted).replace("]], ", "]],\n") + "\n")


if __name__ == "__main__":
    app()
