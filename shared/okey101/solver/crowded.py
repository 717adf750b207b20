"""The search for crowded hands: one number at a time from the top, all four colours at once.

A step settles only how many tiles of each colour go into runs; a table knows the groups for the rest. A run takes its
first three tiles when it starts, and whether it grows is left to later steps, so that runs of every length share one
branch. The search minimises the loss against laying every tile, with each okey as the highest number within reach.
"""

from typing import TypeAlias

from okey101.rules import Kind, Meld, Tile
from okey101.rules.tiles import HIGHEST, TILES
from okey101.solver.columns import AFTER, COLOURS_IN, COLUMN_OF, USES, Use
from okey101.solver.shapes import BIT_OF, NUMBER_BITS, ROWS, highest_number, lowest_number, total
from okey101.solver.without_okeys import Chain, Found

_Path: TypeAlias = "tuple[int, Use, _Path] | None"  # numbers and their uses, lowest first
_Outline = tuple[Kind, list[Tile]]  # a meld in faces


def crowded_melds(tiles: int, okeys: int, owed: int, keep_one: bool) -> Found:
    """The most points that hold the `owed` face, if any, and with `keep_one` leave a tile over; and their melds."""
    columns = [COLUMN_OF[byte] for byte in tiles.to_bytes(HIGHEST + 1, "little")]
    lowest, top = lowest_number(tiles), min(HIGHEST, highest_number(tiles) + okeys)
    owed_number = highest_number(owed)
    owed_digit = owed and 15 * COLUMN_OF[owed >> NUMBER_BITS * owed_number]
    limit = ideal = total(tiles) + okeys * top
    best: _Path = None
    seen: dict[tuple[int, ...], int] = {}

    def step(state: tuple[int, int, int, int, int, int, int, bool], loss: int, path: _Path) -> None:
        nonlocal limit, best
        # Two columns of tiles still free, then three of runs: those that may grow by this number, those whose third
        # tile it is, and those whose second. `keep` says that no tile is left over yet.
        number, here, below, growing, ending, started, okeys, keep = state
        if not number or (number < lowest and not okeys):
            if okeys or not keep:
                limit, best = loss, path
            return
        if seen.get(state, limit) <= loss:
            return
        seen[state] = loss
        uses, third = USES[okeys][here], columns[number - 2]
        if number == owed_number and not (ending | started) & owed_digit:
            # Any group will do: the owed face can take the place of one of its tiles.
            uses = [use for use in uses if use[3] or use[2] & owed_digit]
        keeping = (lowest if lowest < number else number - 1) if keep else 0
        for use in uses:
            over, spent, in_runs, _ = use
            lost = loss + over * number
            if lost >= limit:
                break
            left = okeys - spent
            lost += left  # an okey that waits for the next number is worth one less
            least = lost if over else lost + keeping
            if least >= limit:
                continue
            second_left, third_left = below, third
            if new := AFTER[in_runs - growing][0]:
                second_left, second_lacks = AFTER[below - new]
                if second_lacks > left or number < 3:
                    continue
                third_left, third_lacks = AFTER[third - new]
                left -= second_lacks + third_lacks
                if left < 0 or least + third_lacks >= limit:
                    continue
                lost += third_lacks
            state = (number - 1, second_left, third_left, ending + in_runs - new, started, new, left, keep and not over)
            step(state, lost, (number, use, path))

    step((top, columns[top], columns[top - 1], 0, 0, 0, okeys, keep_one), 0, None)
    seen.clear()  # `step` refers to itself, so only the garbage collector would free this
    return ideal - limit, _chain(tiles, _outlines(best), owed)


def _outlines(path: _Path) -> list[_Outline]:
    steps = []
    while path:
        number, use, path = path
        steps.append((number, use))
    melds: list[_Outline] = []
    runs: list[list[Tile]] = []
    for number, (_, _, in_runs, groups) in reversed(steps):
        for colour in COLOURS_IN[in_runs]:
            row = ROWS[colour]
            for run in runs:
                if run[0].number == number + 1 and run[0].colour is colour:
                    run.insert(0, row[number - 1])
                    break
            else:
                runs.append(row[number - 3 : number])
        for group in groups:
            melds.append((Kind.GROUP, [ROWS[colour][number - 1] for colour in group]))
    return melds + [(Kind.RUN, run) for run in runs]


def _chain(tiles: int, melds: list[_Outline], owed: int) -> Chain:
    """Deals the tiles out to the melds; an okey takes the place of each that is lacking."""
    if owed and melds and not any(BIT_OF[face] == owed for _, faces in melds for face in faces):
        face = TILES[BIT_OF.index(owed)]
        next(faces for kind, faces in melds if kind is Kind.GROUP and faces[0].number == face.number)[0] = face
    chain: Chain = None
    for kind, faces in melds:
        real, points, wild = 0, 0, []
        for place, face in enumerate(faces):
            points += face.number
            if tiles & 3 * (bit := BIT_OF[face]):
                real += bit
            else:
                wild.append(place)
        tiles -= real
        chain = (real, points, Meld(kind, tuple(faces)), tuple(wild)), chain
    return chain
