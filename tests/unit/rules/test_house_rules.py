"""What the cases of house-rules.jsonl cannot show: the reasons for refusals, and the causes of fines."""

import pytest

from okey101.rules import End, IllegalMove, NotationError, Options, Refusal, Style, Tile, parse_move
from okey101.rules.options import HOUSE_RULES
from okey101.rules.public import Fine, Offence
from okey101.v1.rules_pb2 import TableRules
from okey101.wire.table_rules import FIRST_HOUSE_RULE
from tests.support.paths import ROOT
from tests.unit.solver.positions import position


def refusal(view, move):
    with pytest.raises(IllegalMove) as caught:
        view.after(parse_move(move))
    return caught.value.refusal


def test_the_rules_the_proto_and_the_rule_book_name_the_same_house_rules():
    in_proto = [field.name for field in TableRules.DESCRIPTOR.fields if field.number >= FIRST_HOUSE_RULE]
    assert sorted(in_proto) == sorted(HOUSE_RULES)
    assert not Options().house_rules
    book = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    assert [name for name in HOUSE_RULES if f"| `{name}` |" not in book] == []


@pytest.mark.parametrize(
    ("named", "cause"),
    [
        ({"feed_fines": True}, "'feed_fines' is no rule"),
        ({"feed_fine": 1}, "feed_fine must be true or false"),
        ({"escalation": "always"}, "one of none, first, every"),
        ([], "must be an object"),
    ],
)
def test_options_that_cannot_be_read_are_refused(named, cause):
    with pytest.raises(NotationError, match=cause):
        Options.parse(named)


def test_an_end_stays_used_up_through_a_return_and_a_draw():
    moves = ["take", "add 0 R7", "add 0 R8", "return"]
    view = position("R7 R8 R9 B1", "run R4 R5 R6", opened="melds", offer="Y1", moves=moves, lay_off_limit=True)
    view = view.after(parse_move("draw"), Tile.parse("Y9"))
    assert [view.public.lay_offs_left(0, end) for end in (End.LOW, End.HIGH)] == [2, 0]
    assert refusal(view, "add 0 R9") is Refusal.LAY_OFF_LIMIT
    assert refusal(view, "add 0 B1") is Refusal.TILE_DOES_NOT_FIT


def test_a_group_of_three_keeps_its_okey():
    view = position("Y9 K9 B1", "group R9 B9 K2", opened="melds", full_group_swap=True)
    assert (refusal(view, "swap 0 Y9"), refusal(view, "swap 0 B1")) == (Refusal.GROUP_NOT_FULL, Refusal.NO_OKEY_TO_SWAP)


@pytest.mark.parametrize(("tile", "fines"), [("R3", ()), ("R5", (Fine(1, Offence.OKEY_SWAPPED, 101),))])
def test_each_okey_in_a_run_is_the_seats_that_put_it_there(tile, fines):
    moves = ["add 0 K2 low", f"swap 0 {tile}"]
    assert position("K2 R3 R5", "run R4 K2 R6", opened="melds", moves=moves, swap_fine=True).public.fines == fines


def test_each_seat_has_its_own_threshold():
    options = {"partners": True, "escalation": "every", "escalation_spares_partner": True}
    public = position("R1", others=[("melds", 110), ("melds", 120)], **options).public
    assert [public.threshold(Style.MELDS, seat) for seat in (0, 3)] == [111, 121]
