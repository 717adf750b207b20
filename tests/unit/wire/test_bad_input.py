"""What is wrong with a message is named, and every refusal has a reason to travel under."""

import string

import grpc
import pytest

from okey101.rules import IllegalMove, Options, Refusal, Round, parse_move
from okey101.rules.deals import shuffled_deal
from okey101.rules.public import BoardMeld, Opening, Style
from okey101.v1 import rules_pb2
from okey101.v1.errors_pb2 import ErrorReason
from okey101.v1.rules_pb2 import TableRules
from okey101.v1.tiles_pb2 import Move
from okey101.wire.errors import DETAILS_KEY, WireError, code_of, pack_details, reason_name, reason_named, unpack_details
from okey101.wire.moves import move_from_wire, move_to_wire, moves_from_wire, tile_to_wire
from okey101.wire.table_rules import bot_level_from_wire, complete_rules
from okey101.wire.views import view_from_wire, view_to_wire

TILE = {"colour": 1, "number": 7}
START = Round.start(shuffled_deal(b"key", first_seat=0), Options())


def bad_field(function, *arguments):
    with pytest.raises(WireError) as caught:
        function(*arguments)
    return caught.value.field


def failure(*trailers):
    return grpc.aio.AioRpcError(grpc.StatusCode.UNKNOWN, grpc.aio.Metadata(), grpc.aio.Metadata(*trailers))


@pytest.mark.parametrize(
    ("move", "field"),
    [
        ({}, ""),
        ({"discard": {}}, ".discard.tile.colour"),
        ({"discard": {"tile": TILE | {"colour": 9}}}, ".discard.tile.colour"),
        ({"discard": {"tile": TILE | {"number": 0}}}, ".discard.tile.number"),
        ({"swap": {"tile": TILE | {"number": 14}}}, ".swap.tile.number"),
        ({"add": {"tile": TILE | {"false_okey": True}}}, ".add.tile"),
        ({"add": {"tile": TILE, "end": 9}}, ".add.end"),
        ({"lay": {}}, ".lay.melds"),
        ({"lay": {"melds": [{"tiles": [TILE]}]}}, ".lay.melds.kind"),
        ({"lay": {"melds": [{"kind": 1, "tiles": [{}]}]}}, ".lay.melds.tiles.colour"),
    ],
)
def test_a_bad_move_names_its_place_and_field(move, field):
    assert bad_field(moves_from_wire, [Move(draw={}), Move(**move)]) == f"moves[1]{field}"


@pytest.mark.parametrize("verb", ["add", "swap"])
def test_a_meld_number_too_large_for_the_wire_is_named(verb):
    assert bad_field(move_to_wire, parse_move(f"{verb} {2**31} R1")) == f"move.{verb}.meld"


@pytest.mark.parametrize("verb", ["add", "swap"])
def test_a_negative_meld_number_does_not_count_from_the_end(verb):
    board = (BoardMeld(parse_move("lay run R1 R2 R3").melds[0], 0),)
    opened = START._replace(public=START.public._replace(board=board, openings=(Opening(0, Style.MELDS, 101),)))
    with pytest.raises(IllegalMove) as caught:
        opened.play(move_from_wire(Move(**{verb: {"meld": -1, "tile": tile_to_wire(START.hands[0][0])}})))
    assert caught.value.refusal is Refusal.NO_SUCH_MELD


@pytest.mark.parametrize(
    ("spoil", "field"),
    [
        (lambda view: view.ClearField("round"), "view.round"),
        (lambda view: setattr(view, "seat", 4), "seat"),
        (lambda view: view.hand.add(), "view.hand.colour"),
        (lambda view: view.round.hand_sizes.pop(), "round.hand_sizes"),
        (lambda view: view.round.ClearField("turn"), "round.turn.phase"),
        (lambda view: view.round.indicator.CopyFrom(type(view.round.indicator)(false_okey=True)), "round.indicator"),
    ],
)
def test_a_bad_view_names_its_field(spoil, field):
    view = view_to_wire(START.view(0))
    spoil(view)
    assert bad_field(view_from_wire, view) == field


def test_later_rules_override_earlier_ones_also_with_false():
    rules = complete_rules(TableRules(rounds=21, partners=True, turn_seconds=10), TableRules(partners=False, rounds=1))
    assert (rules.rounds, rules.partners, rules.turn_seconds, rules.assisted) == (1, False, 10, True)
    assert len(rules.ListFields()) == len(TableRules.DESCRIPTOR.fields)


@pytest.mark.parametrize(
    ("field", "value"),
    [("rounds", 0), ("rounds", 22), ("turn_seconds", 9), ("turn_seconds", 601), ("escalation", 9), ("chat", -1)],
)
def test_rules_out_of_range_are_named(field, value):
    assert bad_field(complete_rules, TableRules(**{field: value})) == f"rules.{field}"


def test_a_bots_level_is_known_or_unset():
    assert bot_level_from_wire(rules_pb2.BOT_LEVEL_UNSPECIFIED) == rules_pb2.BOT_LEVEL_NORMAL
    assert bot_level_from_wire(rules_pb2.BOT_LEVEL_HARD) == rules_pb2.BOT_LEVEL_HARD
    assert bad_field(bot_level_from_wire, 9) == "level"


@pytest.mark.parametrize("refusal", Refusal)
def test_every_refusal_has_its_reason_and_keeps_its_figures(refusal):
    names = [name for _, name, _, _ in string.Formatter().parse(refusal.value) if name]
    error = IllegalMove(refusal, **dict.fromkeys(names, "İ"))
    reason = reason_named(refusal.name)
    assert code_of(reason) is grpc.StatusCode.FAILED_PRECONDITION
    details = pack_details(reason, str(error), error.figures)
    assert unpack_details(failure((DETAILS_KEY, details))) == (refusal.name, error.figures)


def test_every_reason_has_a_failing_status_code():
    for reason in filter(None, ErrorReason.values()):
        assert code_of(reason) is not grpc.StatusCode.OK
        assert reason_named(reason_name(reason)) == reason


@pytest.mark.parametrize("trailers", [[], [("other", "x")], [(DETAILS_KEY, b"\xff")], [(DETAILS_KEY, b"")]])
def test_an_error_that_is_not_ours_has_no_reason(trailers):
    assert unpack_details(failure(*trailers)) == ("", {})
