"""The tiles of one number as a column, and constant tables of the ways to use them.

A column counts each colour in one hexadecimal digit.
"""

from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement, product

from okey101.rules import Colour

Groups = tuple[tuple[Colour, ...], ...]
# How many tiles are left over, how many okeys are spent, the column of what goes into runs, and the groups.
Use = tuple[int, int, int, Groups]

_COLOURS = tuple(Colour)
_OKEYS = 2
_MOST = 2 + _OKEYS  # of one face


def _column(counts: Iterable[int]) -> int:
    return sum([count << 4 * colour for colour, count in enumerate(counts)])


def _differences() -> dict[int, tuple[int, int]]:
    table = {0: (0, 0)}
    for colour in Colour:
        table = {
            difference + (count << 4 * colour): (left + (max(count, 0) << 4 * colour), lacking + max(-count, 0))
            for count in range(-_MOST, _MOST + 1)
            for difference, (left, lacking) in table.items()
        }
    return table


# By `have - want` of two columns: the column that is left, and how many tiles are lacking.
AFTER = _differences()

_HELD = {_column(counts): counts for counts in product(range(3), repeat=len(Colour))}
COLOURS_IN = {
    _column(counts): [colour for colour, count in zip(_COLOURS, counts, strict=True) for _ in range(count)]
    for counts in product(range(_MOST + 1), repeat=len(Colour))
}
# By a byte of a hand.
COLUMN_OF = {sum(count << 2 * colour for colour, count in enumerate(held)): column for column, held in _HELD.items()}

# By the column that they take. Three groups need nine tiles, which okeys make possible.
_GROUP_SETS = {
    sum(1 << 4 * colour for group in groups for colour in group): groups
    for count in (3, 2, 1, 0)
    for groups in combinations_with_replacement([*combinations(Colour, 3), tuple(Colour)], count)
}


def _groupings(column: int) -> list[tuple[int, int, Groups]]:
    """For each number of okeys: groups that take the whole column, and those that leave the fewest tiles but some."""
    ways = [
        (len(COLOURS_IN[left]), okeys, groups)
        for taken, groups in _GROUP_SETS.items()
        for left, okeys in [AFTER[column - taken]]
        if okeys <= _OKEYS
    ]
    return list({(way[0] > 0, way[1]): way for way in sorted(ways, reverse=True)}.values())


def _uses() -> tuple[dict[int, list[Use]], ...]:
    groupings = {column: _groupings(column) for column in _HELD}
    table = {}
    for column in _HELD:
        uses = [
            (over, lacking + okeys, in_runs, groups)
            for in_runs in COLOURS_IN
            for left, lacking in [AFTER[column - in_runs]]
            if lacking <= _OKEYS
            for over, okeys, groups in groupings[left]
            if lacking + okeys <= _OKEYS
        ]
        table[column] = sorted(uses, key=lambda use: (use[0], -use[1], len(COLOURS_IN[use[2]])))
    return tuple(
        {column: [use for use in uses if use[1] <= okeys] for column, uses in table.items()}
        for okeys in range(_OKEYS + 1)
    )


# By the okeys at hand, then by column: its uses, those that leave the fewest tiles over first.
USES = _uses()
