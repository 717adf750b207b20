"""Every rules type comes back from its bytes unchanged."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from okey101 import rules
from okey101.rules import (
    Deal,
    IllegalMove,
    Meld,
    Options,
    Public,
    Round,
    Tile,
    View,
    format_tiles,
    okey_for,
    parse_move,
    parse_tiles,
)
from okey101.rules.deals import shuffled_deal
from okey101.rules.public import BoardMeld, Discarded, Fine, Finish, Opening, Turn
from okey101.rules.tiles import FALSE_OKEY, TILES
from okey101.v1 import round_pb2
from okey101.v1.game_pb2 import GameView
from okey101.wire.enums import STANDINGS
from okey101.wire.fragments import nested
from okey101.wire.moves import MOVE_KINDS, move_from_wire, move_to_wire, tile_from_wire, tile_to_wire, tiles_from_wire
from okey101.wire.results import deal_from_wire, deal_to_wire, result_to_wire
from okey101.wire.table_rules import options_from_wire, options_to_wire
from okey101.wire.times import time_from_wire, time_to_wire
from okey101.wire.views import encode_private, encode_public, view_from_wire, view_to_wire
from tests.support.paths import CASES
from tests.unit.rules.random_play import OPTIONS, random_move

SCENARIOS = [CASES / "scenarios.jsonl", CASES / "house-rules.jsonl"]


def tuples(items, **sizes):
    return st.lists(items, **{"max_size": 5} | sizes).map(tuple)


tiles, seats, sizes = st.sampled_from(TILES), st.integers(0, 3), st.integers(0, 200)
melds = st.builds(rules.Meld, st.sampled_from(rules.Kind), tuples(tiles, max_size=14))
options = OPTIONS
moves = st.one_of(
    *map(st.builds, (rules.Draw, rules.Take, rules.Return, rules.Collect)),
    st.builds(rules.Lay, tuples(melds, min_size=1)),
    st.builds(rules.Add, st.integers(0, 2**31 - 1), tiles, st.sampled_from([None, *rules.End])),
    st.builds(rules.Swap, st.integers(0, 2**31 - 1), tiles),
    st.builds(rules.Discard, tiles),
)
stageable = st.sampled_from([("run", 3), ("run", 13), ("group", 4), ("pair", 2)]).flatmap(
    lambda it: st.builds(rules.Meld, st.just(rules.Kind(it[0])), tuples(tiles, min_size=it[1], max_size=it[1]))
)
publics = st.builds(
    Public,
    options=options,
    indicator=tiles.filter(lambda tile: tile != FALSE_OKEY),
    okey=st.none(),
    hand_sizes=tuples(sizes, min_size=4, max_size=4),
    stock_size=sizes,
    turn=st.builds(Turn, seats, sizes, owed=st.none() | tiles, staged=tuples(stageable), laid_off=st.just(())),
    board=tuples(st.builds(BoardMeld, melds, seats, st.just(()))),
    discards=tuples(st.builds(Discarded, seats, tiles, fate=...)),
    openings=tuples(st.builds(Opening, seats, size=sizes)),
    fines=tuples(st.builds(Fine, seats, points=st.integers(10, 260))),
    finish=st.none() | st.builds(Finish, seats),
).map(lambda public: public._replace(okey=okey_for(public.indicator)))


def sent(message):
    return type(message).FromString(message.SerializeToString())


def check_view(view):
    wire = sent(view_to_wire(view))
    assert view_from_wire(wire) == view
    assert list(wire.allowed_moves) == [MOVE_KINDS[kind] for kind in view.allowed]
    assert tile_from_wire(wire.round.okey) == view.public.okey
    assert [wire.round.melds_threshold, wire.round.pairs_threshold] == list(map(view.public.threshold, rules.Style))
    for style, sent_ones in zip(rules.Style, (wire.round.melds_thresholds, wire.round.pairs_thresholds), strict=True):
        assert sent_ones == [view.public.threshold(style, seat) for seat in range(4)]


def test_every_tile():
    assert [tile_from_wire(sent(tile_to_wire(tile))) for tile in TILES] == list(TILES)


@settings(max_examples=300)
@given(moves)
def test_moves(move):
    assert move_from_wire(sent(move_to_wire(move))) == move


@given(options)
def test_options(options):
    assert options_from_wire(sent(options_to_wire(options))) == options


@given(st.binary(min_size=32, max_size=32))
def test_deals(key):
    assert deal_from_wire(sent(deal_to_wire(shuffled_deal(key)))) == shuffled_deal(key)


@settings(max_examples=100)
@given(publics, st.none() | seats, tuples(tiles, max_size=22))
def test_views_with_any_value_in_any_field(public, seat, hand):
    check_view(View(public, seat, () if seat is None else tuple(sorted(hand))))


@settings(max_examples=5)
@given(st.integers(0, 2**32), options)
def test_every_view_of_a_round_played_at_random(seed, options):
    chance = random.Random(seed)
    playing = Round.start(shuffled_deal(chance.randbytes(32)), options)
    while not playing.public.is_over:
        try:
            playing = playing.play(random_move(playing.view(playing.public.turn.seat), chance))
        except IllegalMove:
            continue
        for seat in (playing.public.turn.seat, chance.randrange(4), None):
            check_view(playing.view(seat))


def test_a_result_itemises_each_scenarios_scores_and_an_unfinished_round_has_none():
    standings = set()
    for case in [json.loads(line) for file in SCENARIOS for line in file.read_bytes().splitlines()]:
        hands = tuple(map(parse_tiles, case["hands"]))
        deal = Deal(rules.Tile.parse(case["indicator"]), hands, parse_tiles(case["stock"]))
        ended = Round.start(deal, Options.parse(case["options"]))
        for index, move in enumerate(case["moves"]):
            if index not in case["expect"]["refused"]:
                ended = ended.play(move_from_wire(sent(move_to_wire(parse_move(move)))))
                if ended.public.turn.laid_off or any(laid.okey_seats for laid in ended.public.board):
                    check_view(ended.view(0))
        check_view(ended.view(0))
        if case["expect"]["scores"] is None:
            with pytest.raises(ValueError, match="not over"):
                result_to_wire(1, ended, deal_to_wire(deal), b"secret")
            continue
        result = sent(result_to_wire(1, ended, deal_to_wire(deal), b"secret"))
        assert [it.total for it in result.scores] == case["expect"]["scores"]
        assert all(it.total == it.base * it.factor + 101 * it.okeys_held + it.fines for it in result.scores)
        assert tuple(tiles_from_wire(hand.tiles) for hand in result.final_hands) == ended.hands
        assert result.HasField("finish") == (ended.public.finish is not None)
        standings |= {STANDINGS.from_wire(it.standing, "standing") for it in result.scores}
    assert len(standings) == len(round_pb2.Standing.values()) - 1


@given(publics, seats, tuples(tiles, max_size=22))
def test_joined_fragments_are_the_view(public, seat, hand):
    view = View(public, seat, tuple(sorted(hand)))
    whole = view_to_wire(view)
    whole.ClearField("rules")
    assert (
        GameView.FromString(encode_private(view) + nested(GameView.ROUND_FIELD_NUMBER, encode_public(public))) == whole
    )


@pytest.mark.parametrize("size", [1, 127, 128, 16383, 16384, 2**21])
def test_a_fragment_of_any_length_is_encoded_as_protobuf_does_it(size):
    expected = round_pb2.RoundResult(secret=bytes(size)).SerializeToString()
    assert nested(round_pb2.RoundResult.SECRET_FIELD_NUMBER, bytes(size)) == expected


@given(st.floats(0, 4e9))
def test_times_to_the_microsecond(seconds):
    wire = sent(time_to_wire(seconds))
    assert 0 <= wire.nanos < 10**9
    assert time_from_wire(wire) == pytest.approx(seconds, abs=2e-6, rel=0)


def test_a_view_says_what_each_okey_on_the_board_stands_for():
    board = (BoardMeld(Meld.parse("run R1 R2 R3"), 0), BoardMeld(Meld.parse("group R9 R2 Y9"), 1))
    for indicator, meanings in [("R1", [[(1, "R2")], [(1, "B9 K9")]]), ("K1", [[], []])]:
        public = Round.start(shuffled_deal(b"")._replace(indicator=Tile.parse(indicator)), Options()).public
        sent = view_to_wire(View(public._replace(board=board), None, ())).round.board
        shown = [[(it.index, format_tiles(tiles_from_wire(it.stands_for))) for it in laid.okeys] for laid in sent]
        assert shown == meanings
