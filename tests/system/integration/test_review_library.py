import json
from collections import Counter
from random import Random

import pytest

from okey101.records import Mismatch, Record
from okey101.records.verification import legal_rounds
from okey101.review import PlayedMove, review_game, review_round
from okey101.rules import Deal, Discard, Draw, Options, Round, Tile, parse_tiles
from okey101.rules.tiles import FULL_SET
from okey101.solver import timeout_move
from okey101.wire.reviews import review_from_wire, review_to_wire
from okey101_cli.arena.rounds import all_option_sets
from tests.support.bot_records import bot_record
from tests.unit.records.test_verify import SAMPLE


@pytest.fixture(scope="module")
def record():
    return bot_record(rounds=2)


def with_origins(record, seat, **changed):
    game = json.loads(record.to_json())
    for played in game["rounds"]:
        played["move_origins"] = [it | changed if it["seat"] == seat else it for it in played["move_origins"]]
    return Record.from_json(json.dumps(game))


def test_the_seats_sums_are_those_of_their_turns(record):
    progress = []
    review = review_game(record, lambda *figures: progress.append(figures))
    assert progress == [(1, 2), (2, 2)]
    assert [str(move) for turn in review.turns for move in turn.played] == [m for it in record.rounds for m in it.moves]
    for number, seat in enumerate(review.seats):
        losses = sorted([turn.loss for turn in review.turns if turn.seat == number], reverse=True)
        assert seat.points_lost == pytest.approx(sum(losses)) and losses[-1] >= 0
        assert [turn.loss for turn in seat.costliest_turns] == [loss for loss in losses[:3] if loss]
    assert review_from_wire(review_to_wire(review)) == review


@pytest.mark.parametrize("number", range(6))
def test_under_any_house_rules_the_best_moves_are_legal_and_hard_loses_nothing(number):
    options = all_option_sets()[number]
    [(_, deal, moves)] = legal_rounds(bot_record(["hard", "easy", "normal", "easy"], options=options, seed=number))
    review, state = review_round(deal, options, [*map(PlayedMove, moves)]), Round.start(deal, options)
    for turn in review.turns:
        tried = state
        for move in turn.best:
            tried = tried.play(move)
        assert isinstance(turn.best[-1], Draw | Discard) or tried.public.is_void
        for move in turn.played:
            state = state.play(move)
    assert review.seats[0].points_lost == 0 < review.seats[1].points_lost


def test_a_position_that_two_plans_reach_is_judged_by_the_better_plan():
    record = bot_record(["normal", "easy", "hard", "normal"], 3, Options(partners=True), seed=906)
    assert review_game(record).seats[2].points_lost == 0


def test_changing_the_tiles_that_a_seat_could_not_see_changes_nothing_in_its_turns():
    """The other seats only draw and discard what they drew, so their hands can be dealt again."""
    [(_, deal, _)] = legal_rounds(record := bot_record())
    seat, state, moves = deal.first_seat, Round.start(deal, record.options), []
    while state.public.stock_size > 6:
        view = state.view(state.public.turn.seat)
        turn = [timeout_move(view)] if view.seat == seat else [Draw(), Discard(state.stock[0])]
        moves += map(PlayedMove, turn)
        for move in turn:
            state = state.play(move)
    hidden = [tile for other, hand in enumerate(deal.hands) if other != seat for tile in hand] + [*state.stock]
    Random(0).shuffle(hidden)
    hands = tuple(hand if other == seat else tuple(hidden.pop() for _ in hand) for other, hand in enumerate(deal.hands))
    other_deal = deal._replace(hands=hands, stock=(*deal.stock[: -len(hidden)], *hidden))
    other_deal.check()
    first, second = (review_round(it, record.options, moves).turns for it in (deal, other_deal))
    assert first[::4] == second[::4] and first[1].loss != second[1].loss


def test_luck_follows_the_okeys():
    record = bot_record()
    [(_, deal, moves)] = legal_rounds(record)
    review = review_round(deal, record.options, [*map(PlayedMove, moves)])
    okey = Round.start(deal, record.options).public.okey
    drawn = deal.stock[: moves.count(Draw())]
    assert sum(seat.okeys for seat in review.seats) == [*sum(deal.hands, ()), *drawn].count(okey)
    assert sum(seat.luck for seat in review.seats) == pytest.approx(0, abs=0.5)
    assert sum(seat.expected_okeys for seat in review.seats) == pytest.approx(2 * (85 + len(drawn)) / 105, abs=0.02)
    assert max(review.seats, key=lambda seat: seat.luck).okeys > 0


def test_a_seat_is_not_called_unlucky_for_missing_an_okey_that_an_opponent_holds_back():
    def allowance(third_hand):
        hand = parse_tiles(third_hand)
        rest = list((Counter(FULL_SET) - Counter([indicator := Tile.parse("K1"), *hand])).elements())
        Random(0).shuffle(rest)
        deal = Deal(indicator, ((*rest[:22],), (*rest[22:43],), hand, (*rest[43:64],)), (*rest[64:],))
        deal.check()
        moves = [Discard(rest[0]), Draw(), Discard(deal.stock[0])]
        review = review_round(deal, Options(), [*map(PlayedMove, moves)])
        return review.seats[1].draw_luck - review.turns[1].luck

    loose = "R1 R4 R7 B2 B5 B8 Y3 Y6 Y9 K4 K7"
    cannot_open = allowance(f"K2 K2 R1 R4 R7 B2 B5 B8 Y3 Y6 {loose}")
    could_open = allowance(f"K2 K2 R13 B13 Y13 R12 B12 Y12 R11 B11 {loose}")
    assert cannot_open == 0 and could_open == pytest.approx(230 * 2 / 83, abs=0.1)


def test_the_luck_of_the_deal_does_not_depend_on_the_moves():
    [(_, deal, moves)] = legal_rounds(record := bot_record())
    whole, unplayed = (review_round(deal, record.options, [*map(PlayedMove, it)]).seats for it in (moves, []))
    assert [seat.deal_luck for seat in whole] == [seat.deal_luck for seat in unplayed]


@pytest.mark.parametrize("by", ["clock", "bot"])
def test_turns_that_were_played_for_a_person_are_not_their_mistakes(record, by):
    assert review_game(record).seats[0].mistakes > 0
    review = review_game(with_origins(record, 0, by=by))
    assert review.seats[0][:3] == (0, 0, ())
    assert not any(turn.counts or turn.is_mistake for turn in review.turns if turn.seat == 0)


def test_a_bots_own_seat_is_judged_unless_a_person_played_in_it(record):
    all_bot = with_origins(record, 0, by="bot", player=None)
    assert review_game(all_bot).seats[0] == review_game(record).seats[0]
    taken_over = all_bot.model_copy(update={"rounds": [all_bot.rounds[0], record.rounds[1]]})
    assert {(turn.round_number, turn.counts) for turn in review_game(taken_over).turns if turn.seat == 0} == {
        (1, False),
        (2, True),
    }


def test_a_record_of_the_first_release_is_reviewed():
    review = review_game(Record.from_json(SAMPLE.read_text()))
    assert {turn.round_number for turn in review.turns} == {1, 2} and all(turn.counts for turn in review.turns)


@pytest.mark.parametrize(
    ("key", "change", "where"),
    [
        ("stock", lambda stock: stock + " R1", "round 2, deal"),
        ("indicator", lambda _: "F", "round 2, deal"),
        ("moves", lambda moves: [*moves[:3], "collect", *moves[4:]], "round 2, move 4"),
        ("moves", lambda moves: ["fly"], "round 2, move 1"),
        ("move_origins", lambda origins: origins[1:], "round 2, move_origins"),
        ("scores", lambda scores: [scores[0] + 1, *scores[1:]], "round 2, score of seat 0"),
    ],
)
def test_a_record_that_breaks_the_rules_is_refused_before_any_work(record, key, change, where):
    game, progress = json.loads(record.to_json()), []
    game["rounds"][1][key] = change(game["rounds"][1][key])
    with pytest.raises(Mismatch) as found:
        review_game(Record.from_json(json.dumps(game)), lambda *figures: progress.append(figures))
    assert (found.value.where, progress) == (where, [])
