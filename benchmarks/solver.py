"""Times the solver beside an integer program, on the same hands, in one run: `python benchmarks/solver.py [FILE]`.

Both find the most points in runs and groups, and are timed by this process's CPU clock, once a hand. Neither keeps
anything from one hand to the next; each has constant tables of melds, built on import. The program is charged for
SciPy's `milp` call alone, not for building its matrices, and it gets only the melds that the hand can form.
"""

import json
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp

from okey101.rules import Colour, Tile, Tiles, okey_for, parse_tiles
from okey101.solver import best_melds

HANDS = Path(__file__).parent.parent / "tests" / "cases" / "hands.jsonl"
_BATCH = 50

# Longer runs split into these.
_RUNS = [
    [Tile.of(colour, number) for number in range(low, low + size)]
    for colour in Colour
    for size in (3, 4, 5)
    for low in range(1, 15 - size)
]
_GROUPS = [
    [Tile.of(colour, number) for colour in colours]
    for number in range(1, 14)
    for size in (3, 4)
    for colours in combinations(Colour, size)
]


class Hand(NamedTuple):
    tiles: Tiles
    okey: Tile
    using: Tile | None


def build_program(hand: Hand) -> dict[str, Any] | None:
    """The arguments of `milp`: how often each meld is laid, and how many okeys stand for each face."""
    okeys = hand.tiles.count(hand.okey)
    held = Counter(tile.face(hand.okey) for tile in hand.tiles if tile != hand.okey)
    melds = [meld for meld in _RUNS + _GROUPS if sum(face not in held for face in meld) <= okeys]
    if not melds or hand.using not in (None, *hand.tiles):
        return None
    faces = sorted({face for meld in melds for face in meld})
    laid = np.array([[face in meld for meld in melds] for face in faces], dtype=float)
    wild = np.eye(len(faces))[:, : len(faces) if okeys else 0]
    real = np.hstack([laid, -wild])
    all_okeys, all_tiles = np.hstack([0 * laid, wild]).sum(axis=0), np.hstack([laid, 0 * wild]).sum(axis=0)
    least = [float(hand.using not in (None, hand.okey) and hand.using.face(hand.okey) == face) for face in faces]
    if hand.using not in (None, hand.okey) and not any(least):
        return None
    return {
        "c": [-sum(face.number for face in meld) for meld in melds] + [0] * wild.shape[1],
        "constraints": LinearConstraint(
            np.vstack([real, all_okeys, all_tiles]),
            [*least, hand.using == hand.okey, 0],
            [*(held[face] for face in faces), okeys, len(hand.tiles) - 1],
        ),
        "integrality": 1,
        "bounds": Bounds(0, 2),
    }


def solve_program(program: dict[str, Any] | None) -> int:
    if program is None:
        return 0
    result = milp(**program)
    if result.status not in (0, 2):  # optimal, infeasible
        raise RuntimeError(result.message)
    return round(-result.fun) if result.success else 0


def read_hands(path: Path) -> list[Hand]:
    cases = [json.loads(line) for line in path.read_text().splitlines() if line.strip()]
    return [
        Hand(
            parse_tiles(case["hand"]),
            okey_for(Tile.parse(case["indicator"])),
            Tile.parse(case["using"]) if case.get("using") else None,
        )
        for case in cases
    ]


def _timed(times: list[float], function: Callable[..., Any], *arguments: object) -> Any:
    start = time.process_time()
    result = function(*arguments)
    times.append(time.process_time() - start)
    return result


def main() -> None:
    hands = read_hands(Path(sys.argv[1]) if len(sys.argv) > 1 else HANDS)
    ours: list[float] = []
    theirs: list[float] = []
    # Taking turns in batches lets both meet the same load on a shared machine.
    for first in range(0, len(hands), _BATCH):
        batch = hands[first : first + _BATCH]
        found = [_timed(ours, best_melds, *hand).points for hand in batch]
        for hand, points in zip(batch, found, strict=True):
            if points != (expected := _timed(theirs, solve_program, build_program(hand))):
                sys.exit(f"the solver finds {points} points and the program {expected} in {hand}")

    print(f"{len(hands)} hands, the same points from both. CPU time in ms:")
    print(f"{'':8}{'total':>10}{'median':>10}{'slowest':>10}")
    for name, times in (("solver", ours), ("milp", theirs)):
        print(f"{name:8}{sum(times) * 1e3:10.1f}{statistics.median(times) * 1e3:10.3f}{max(times) * 1e3:10.3f}")
    ratio, slow = sum(theirs) / sum(ours), sum(taken > statistics.median(theirs) for taken in ours)
    print(f"{ratio:.0f} times faster (goal: 100); {slow} hands slower than the program's median (goal: 0)")


if __name__ == "__main__":
    main()
