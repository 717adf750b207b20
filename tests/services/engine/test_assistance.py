from collections import Counter

import pytest
from grpc import StatusCode

from okey101.rules import Deal, Tile, parse_tiles
from okey101.rules.tiles import FULL_SET
from okey101.solver.racks import parse_rack
from okey101.v1 import game_pb2
from okey101.v1.round_pb2 import OPENING_STYLE_MELDS, OPENING_STYLE_PAIRS
from okey101.wire.assistance import hints_from_wire, rack_to_wire
from okey101_engine.model.state import Setup
from tests.support.raw_games import begin
from tests.support.stacks import refusal

# With R5 turned up, R6 is wild.
OPENING = "K10 K11 K12 K13 | B12 B11 B10 | R9 B9 Y9"
FIRST = "K10 K11 K12 K13 B10 B11 B12 R9 B9 Y9 R1 R2 R3 K9 B13 Y1 Y1 Y4 Y4 B2 B2 Y7"
SECOND = "R10 R11 R12 R13 Y10 Y11 Y12 Y13 Y5 Y6 K1 K2 K3 K4 B3 B4 B5 B6 B7 R6 K9"


@pytest.fixture(autouse=True)
def fixed_deal(monkeypatch):
    indicator, hands = Tile.parse("R5"), (parse_tiles(FIRST), parse_tiles(SECOND))
    rest = tuple((Counter(FULL_SET) - Counter([indicator, *hands[0], *hands[1]])).elements())
    monkeypatch.setattr(Setup, "deal", lambda *_: Deal(indicator, (*hands, rest[:21], rest[21:42]), rest[42:]))


def open_rack(game, player, rack, style=OPENING_STYLE_MELDS, **fields):
    return game.call("OpenFromRack", player, rack=rack_to_wire(parse_rack(rack)), style=style, **fields)


async def hints(game, player):
    return hints_from_wire((await game.call("GetHints", player)).hints)


async def test_the_racks_melds_are_laid_and_its_other_tiles_stay(engine):
    game = await begin(engine)
    rack = f"{OPENING} || R1 R2 R3 Y7 | Y1 Y1"
    score = await game.call("ScoreRack", "p0", rack=rack_to_wire(parse_rack(rack)))
    assert (score.by_melds.size, score.by_pairs.size) == (106, 1)

    sequence = (await open_rack(game, "p0", rack, request_id="open")).sequence
    assert (await open_rack(game, "p0", rack, request_id="open")).sequence == sequence
    view = await game.view()
    assert (len(view.round.board), view.round.openings[0].size, len(view.hand)) == (3, 106, 12)
    await open_rack(game, "p0", "R1 R2 R3")
    assert (await game.view()).round.openings[0].size == 112


@pytest.mark.parametrize(
    ("rack", "style", "reason", "figures"),
    [
        ("K10 K11 K12 K13 | R1 R2 R3", OPENING_STYLE_MELDS, "OPENING_TOO_SMALL", {"needed": "101", "have": "52"}),
        ("Y1 Y1 Y4 Y4 | B2 B2", OPENING_STYLE_PAIRS, "OPENING_TOO_SMALL", {"needed": "5", "have": "3"}),
        ("K10 K12 K11", OPENING_STYLE_MELDS, "NOTHING_TO_LAY", {}),
        ("K10 K11 K12 | K10", OPENING_STYLE_MELDS, "TILE_NOT_IN_HAND", {"tile": "K10"}),
        (OPENING, 0, "INVALID_FIELD", {"field": "style"}),
        ("| " * 129, OPENING_STYLE_MELDS, "INVALID_FIELD", {"field": "rack.slots"}),
    ],
)
async def test_an_assisted_table_says_what_is_missing(engine, rack, style, reason, figures):
    game = await begin(engine)
    _, found, metadata = await refusal(open_rack(game, "p0", rack, style))
    assert found == reason
    assert figures.items() <= metadata.items()
    assert (await game.get()).sequence == 1


async def test_an_opening_without_the_taken_tile_is_refused(engine):
    game = await begin(engine)
    await game.play("p0", "discard Y7")
    await game.play("p1", "take")
    found = await refusal(open_rack(game, "p1", "R10 R11 R12 R13 | Y10 Y11 Y12 Y13 | B3 B4 B5 B6 B7"))
    assert found[1:] == ("OWED_TILE_UNUSED", {"tile": "Y7"})


async def test_any_other_table_stages_a_short_rack_and_gives_no_help(engine):
    game = await begin(engine, assisted=False)
    await open_rack(game, "p0", "K10 K11 K12 K13")
    assert (await game.view()).round.turn.staged_points == 46
    for method in ("ScoreRack", "GetHints"):
        assert (await refusal(game.call(method, "p0")))[:2] == (StatusCode.FAILED_PRECONDITION, "NOT_ASSISTED")


async def test_hints_arrange_lay_off_and_finish(new_stack):
    game = await begin(await new_stack().start("bot", "engine"))
    assert (await refusal(game.call("GetHints", "watcher")))[1] == "NOT_SEATED"
    first = await hints(game, "p0")
    assert (first.by_melds.size, first.by_pairs.size, first.lay_off, first.finish) == (134, 3, (), ())

    await open_rack(game, "p0", OPENING)
    opened = await hints(game, "p0")
    assert set(map(str, opened.playable)) == {"add 0 K9 low", "add 2 K9", "add 1 B13 high"}
    await game.play("p0", *opened.lay_off)
    assert len((await game.view()).hand) == 10
    assert not (await hints(game, "p1")).offer_is_usable

    await game.play("p0", "discard Y7")
    second = await hints(game, "p1")
    assert second.offer_is_usable
    await game.play("p1", *second.finish)
    view = await game.view()
    assert (view.status, view.round.finish.seat) == (game_pb2.GAME_STATUS_SCORE_SHEET, 1)
