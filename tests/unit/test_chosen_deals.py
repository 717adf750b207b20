"""Partly given deals, and the scenes."""

import json
import re
from functools import reduce

import pytest

from okey101.rules import Options, Round, format_tiles, okey_for, parse_tiles
from okey101.solver import best_melds
from okey101.v1.rules_pb2 import TableRules
from okey101.v1.testing_pb2 import SetNextDealRequest
from okey101.wire.errors import WireError
from okey101.wire.moves import moves_from_wire
from okey101.wire.table_rules import complete_rules, options_from_wire
from okey101_testing.deals import chosen_deal
from okey101_testing.scenes import SCENES, scene_deal
from tests.support.paths import ROOT

ALL_RED = " ".join(f"R{number}" for number in range(1, 12) for _ in range(2))
# Seat 0's opening, the offences, the finish's flags (from the hand, with pairs, okey out), and the melds on the board.
OUTCOMES = {
    "open-101": (101, [], None, 3),
    "one-point-short": (None, [], None, 0),
    "short-opening": (42, [], (True, False, False), 7),
    "fine-collect": (None, ["collect"], None, 0),
    "fine-playable-discard": (101, ["playable_discard"], None, 2),
    "fine-okey-discard": (None, ["okey_discard"], None, 0),
    "finish": (126, [], (False, False, False), 3),
    "finish-from-hand": (156, [], (True, False, False), 3),
    "finish-with-pairs": (10, [], (False, True, False), 12),
    "finish-with-okey": (126, [], (False, False, True), 3),
    "stock-runs-out": (None, [], None, 0),
    "twenty-melds": (117, [], None, 20),
}


def dealt(**fields):
    return chosen_deal(SetNextDealRequest(**fields), Options())


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_shows_what_it_says_whatever_the_seed_and_the_rules(name):
    listed = SCENES[name].listed
    for seed in range(12):
        rules = complete_rules(TableRules(escalation=1 + seed % 3, partners=seed % 2 == 0), listed.rules)
        options = options_from_wire(rules)
        deal, moves = chosen_deal(scene_deal(SetNextDealRequest(scene=name, seed=seed), rules), options)
        deal.check()
        shown = reduce(Round.play, moves, Round.start(deal, options))
        public = reduce(Round.play, moves_from_wire(listed.moves), shown).public
        opening, finish = public.opening_of(0), public.finish
        outcome = (opening and opening.size, [it.offence for it in public.fines], finish and finish[1:])
        assert (shown.public.turn.seat, *outcome, len(public.board)) == (0, *OUTCOMES[name])
        assert public.is_over == (finish is not None or name == "stock-runs-out")


@pytest.mark.parametrize(("name", "points"), [("open-101", 101), ("one-point-short", 100)])
def test_no_better_melds_hide_in_the_hand(name, points):
    deal = chosen_deal(SCENES[name].deal, Options()).deal
    assert best_melds(deal.hands[0], okey_for(deal.indicator)).points == points


def test_every_referee_case_is_dealt_as_it_is_given():
    for line in (ROOT / "tests/cases/scenarios.jsonl").read_text().splitlines():
        case = {key: json.loads(line)[key] for key in ("indicator", "hands", "stock")}
        deal = dealt(**case).deal
        assert deal == (
            *parse_tiles(case["indicator"]),
            tuple(map(parse_tiles, case["hands"])),
            parse_tiles(case["stock"]),
        )


def test_the_seed_deals_the_rest_and_makes_no_given_tile_an_okey():
    given = {"hands": ["", " r7  f ", ALL_RED.replace("R7 R7", "")], "stock": "B1 B2", "first_seat": 3}
    deals = [dealt(**given, seed=seed).deal for seed in range(30)]
    assert len(set(deals)) == 30 and deals[0] == dealt(**given).deal
    for deal in deals:
        deal.check()
        assert (deal.first_seat, format_tiles(deal.hands[1][:2] + deal.stock[:2])) == (3, "R7 F B1 B2")
        assert str(okey_for(deal.indicator)) not in f"{ALL_RED} B1 B2".split()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"hands": ["R7 R7", "R7"]}, r"hands\[1\] is impossible: a third copy of R7"),
        ({"indicator": "R7", "hands": ["R7"], "stock": "R7"}, "stock is impossible: a third copy of R7"),
        ({"stock": "G7"}, "unknown tile 'G7'"),
        ({"indicator": "F"}, "must be a numbered tile, not F"),
        ({"indicator": "R1 R2"}, "indicator has room for 1, so not for R2"),
        ({"hands": [ALL_RED], "first_seat": 1}, r"hands\[0\] has room for 21, so not for R11"),
        ({"hands": [ALL_RED, ALL_RED.replace("R", "B")]}, r"hands\[1\] has room for 21, so not for B11"),
        ({"hands": [""] * 5}, "hands may hold 4"),
        ({"first_seat": 4}, "first_seat must be 0 to 3"),
        ({"hands": ["", "R7 R7"], "setup_moves": ["discard R7"]}, r"setup_moves\[0\] is impossible: R7 is not in"),
        ({"setup_moves": ["dance"]}, r"setup_moves\[0\] is impossible"),
        ({"setup_moves": ["collect"] * 201}, "may hold 200 moves"),
        ({"stock_left": 0}, "stock_left must be 1 to 19"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_cause(fields, message):
    with pytest.raises(WireError, match=message):
        dealt(**fields)


def test_set_up_moves_may_not_end_the_round():
    listed, request = SCENES["finish-from-hand"]
    moves = map(str, moves_from_wire(listed.moves))
    with pytest.raises(WireError, match="end the round"):
        dealt(indicator=request.indicator, hands=request.hands, setup_moves=moves)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"scene": "opening"}, "scene must be one of open-101, "),
        ({"scene": "finish", "stock": "R1"}, "stock may not be set with a scene"),
        ({"scene": "fine-collect"}, "needs a table whose collect_fine is true"),
    ],
)
def test_a_scene_that_does_not_fit_is_refused(fields, message):
    with pytest.raises(WireError, match=message):
        scene_deal(SetNextDealRequest(**fields), complete_rules(TableRules()))


@pytest.mark.parametrize("page", ["docs/testing.md", "examples/test_situations.py"])
def test_the_guide_and_the_example_have_every_scene(page):
    assert set(SCENES) <= set(re.findall(r"[`\"]([\w-]+)[`\"]", (ROOT / page).read_text()))
