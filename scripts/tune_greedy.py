"""Compares other discard weights with the greedy player's own.

    python scripts/tune_greedy.py --deals 1000 stuck=6 last_pair=60,borrowed=0.5

Each deal is played once with the present weights. Each seat then tries each variant, and the round is played on only
from the first discard that differs. A negative change in the seat's score means that the variant is better.
"""

from collections.abc import Sequence
from functools import partial

import typer

from okey101.bots.discards import DEFAULT_WEIGHTS, DiscardWeights, choose_discard
from okey101.bots.greedy import greedy_moves
from okey101.bots.knowledge import Knowledge
from okey101.rules import SEATS, Discard, Options, Round
from okey101.rules.deals import shuffled_deal
from okey101_cli.arena.parallel import map_in_processes, usable_cores
from okey101_cli.arena.statistics import Mean
from okey101_cli.option_flags import with_option_flags


def play_on(state: Round, weights: Sequence[DiscardWeights]) -> tuple[list[int], list[tuple[Round, Discard]]]:
    """The scores, and each discard with the round just before it."""
    discards = []
    while (scores := state.scores()) is None:
        seat = state.public.turn.seat
        for move in greedy_moves(state.view(seat), weights[seat]):
            if isinstance(move, Discard):
                discards.append((state, move))
            state = state.play(move)
    return [score.total for score in scores], discards


def changes(variants: list[DiscardWeights], options: Options, seed: int, deal: int) -> list[float]:
    start = Round.start(shuffled_deal(f"greedy {seed} {deal}".encode(), first_seat=0), options)
    scores, discards = play_on(start, [DEFAULT_WEIGHTS] * SEATS)
    totals = [0.0] * len(variants)
    for seat in range(SEATS):
        turns = [(state, Knowledge(state.view(seat)), move) for state, move in discards[seat::SEATS]]
        for place, variant in enumerate(variants):
            for state, known, move in turns:
                if (tile := choose_discard(known, variant)) != move.tile:
                    weights = [variant if other == seat else DEFAULT_WEIGHTS for other in range(SEATS)]
                    totals[place] += play_on(state.play(Discard(tile)), weights)[0][seat] - scores[seat]
                    break
    return [total / SEATS for total in totals]


def parse(variant: str) -> DiscardWeights:
    try:
        return DEFAULT_WEIGHTS._replace(
            **{name: float(value) for name, value in (it.split("=") for it in variant.split(","))}
        )
    except (ValueError, TypeError):
        raise typer.BadParameter(f"write NAME=NUMBER,... with names from {', '.join(DiscardWeights._fields)}") from None


@with_option_flags
def main(
    options: Options, variants: list[str], deals: int = 1000, seed: int = 0, processes: int = usable_cores()
) -> None:
    means = [Mean() for _ in variants]
    work = partial(changes, [parse(variant) for variant in variants], options, seed)
    for results in map_in_processes(work, deals, processes):
        for mean, result in zip(means, results, strict=True):
            mean.add(result)
    for variant, mean in zip(variants, means, strict=True):
        print(f"{mean.value:+6.2f} ± {mean.margin or 0:.2f}  {variant}")


if __name__ == "__main__":
    typer.run(main)
