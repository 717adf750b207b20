"""The terminal table's assisted commands, on a deal that is known."""

from collections import Counter

import pytest

from okey101.rules import Deal, Tile, games, parse_tiles
from okey101.rules.tiles import FULL_SET
from okey101_cli.terminal.screen import Screen
from okey101_cli.terminal.session import TableSession

HAND = parse_tiles("R10 R11 R12 R13 B10 B11 B12 B13 Y10 Y11 Y12 Y13 K5 K6 K7 K8 R4 R4 B4 B4 Y4 Y1")


def deal_with(hand):
    indicator = Tile.parse("K1")
    rest = tuple((Counter(FULL_SET) - Counter([indicator, *hand])).elements())
    return Deal(indicator, (hand, rest[:21], rest[21:42], rest[42:63]), rest[63:])


class Script(Screen):
    def __init__(self, lines):
        super().__init__()
        self.interactive, self._lines = False, lines

    async def lines(self, prompt):
        for line in self._lines:
            yield line


@pytest.fixture
def typed(stack, guest, monkeypatch, capsys):
    """What the screen shows after seat 0 starts with HAND and types these lines."""
    monkeypatch.setattr(games, "shuffled_deal", lambda key, first_seat: deal_with(HAND))
    monkeypatch.setenv("COLUMNS", "200")

    async def run(*lines, **rules):
        client = await guest(stack, "Me")
        table = await client.create_table(seat=0, rounds=1, **rules)
        await TableSession(client, table, Script(["bots", *lines]), "normal").run()
        return " ".join(capsys.readouterr().out.split())

    return run


async def test_an_assisted_table_scores_opens_and_lays_off(typed):
    shown = await typed(
        "points r10 r11 r12 | r4 r4",
        "open R10 R11 R12",
        "open pairs",
        "layoff",
        "open R10 R11 R12 | B10 B11 B12 | Y10 Y11 Y12 | K5 K6 K7",
        "hint",
        "layoff",
        "open",
        "finish",
    )
    assert "Melds run R10 R11 R12 (33 points; 101 to open) Pairs pair R4 R4 (1 pair; 5 to open)" in shown
    assert shown.count("Refused: ") == 2
    assert "Staged" not in shown
    assert "You can lay nothing off now." in shown
    assert "Me opens with 117 points." in shown
    assert "Playable add 0 R13 high; add 1 B13 high; add 2 Y13 high; add 3 K8 high" in shown
    assert "Me: lay group R4 B4 Y4 Board" in shown
    assert "Hand R4 B4 Y1" in shown
    assert "You cannot finish now." in shown


async def test_finish_plays_the_round_out(typed, monkeypatch):
    hand = parse_tiles("R10 R11 R12 R13 B10 B11 B12 B13 Y10 Y11 Y12 Y13 K5 K6 K7 R4 R4 B4 B4 Y4 Y4 Y1")
    monkeypatch.setattr(games, "shuffled_deal", lambda key, first_seat: deal_with(hand))
    shown = await typed("finish", "hint")
    assert "Me finished from the hand." in shown
    assert "Me won, with a penalty of -202." in shown


async def test_an_unassisted_table_gives_no_help_and_stages_a_rack(typed):
    shown = await typed("hint", "points R4 R4", "open", "finish", "open pairs R4 R4 | B4 B4", assisted=False)
    assert shown.count("Refused: ") == 4
    assert "points in runs and groups" not in shown
    assert "Staged pair R4 R4, pair B4 B4" in shown


async def test_a_table_of_set_phrases_lists_them(typed):
    shown = await typed("say I hold R4", "say Good luck", chat="phrases")
    assert shown.count("Refused: here you can only say hello, good luck") == shown.count("Refused") == 1
