"""version-1.json was exported by the first release, and must verify in every later one."""

import json
from pathlib import Path

import pytest

from okey101.records import Mismatch, Record, RecordError, verify
from okey101.rules import Discard, Round, format_tiles, parse_move, parse_tiles
from okey101.rules.games import deal_round

SAMPLE = Path(__file__).with_name("version-1.json")


@pytest.fixture
def game():
    return json.loads(SAMPLE.read_text())


def where_it_fails(game):
    with pytest.raises(Mismatch) as found:
        verify(Record.from_json(json.dumps(game)))
    return found.value.where


def with_another_tile(text):
    first, *rest = parse_tiles(text)
    return format_tiles([*parse_tiles("R2" if str(first) == "R1" else "R1"), *rest])


def flipped(digits):
    return f"{int(digits[0], 16) ^ 1:x}{digits[1:]}"


@pytest.mark.parametrize(
    ("path", "change", "where"),
    [
        (("rounds", 1, "indicator"), with_another_tile, "round 2, indicator"),
        (("rounds", 0, "hands", 2), with_another_tile, "round 1, hand of seat 2"),
        (("rounds", 1, "stock"), with_another_tile, "round 2, stock"),
        (("rounds", 1, "stock"), lambda text: text + " X9", "round 2, stock"),
        (("rounds", 0, "final_hands", 2), with_another_tile, "round 1, final hand of seat 2"),
        (("rounds", 0, "moves", 4), lambda _: "collect", "round 1, move 5"),
        (("rounds", 0, "moves", 4), lambda _: "fly", "round 1, move 5"),
        (("rounds", 1, "scores", 3), lambda score: score + 1, "round 2, score of seat 3"),
        (("rounds", 1, "secret"), flipped, "round 2, secret"),
        (("rounds", 0, "secret"), lambda _: "xyz", "round 1, secret"),
        (("commitment",), flipped, "round 1, secret"),
        (("penalties", 0), lambda penalty: penalty - 1, "penalty of seat 0"),
        (("options", "partners"), lambda partners: not partners, "round 1, move 1"),
        (("options",), lambda options: options | {"swap_fine": True}, "round 1, move 1"),
        (("rounds",), lambda rounds: rounds[:1], "rounds"),
    ],
)
def test_one_change_is_named(game, path, change, where):
    part = game
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = change(part[path[-1]])
    assert where_it_fails(game) == where


def test_a_rule_of_a_newer_version_is_refused(game):
    game["options"]["tenth_rule"] = True
    with pytest.raises(RecordError, match="options: 'tenth_rule' is no rule that this version knows"):
        Record.from_json(json.dumps(game))


def test_changed_entropy_gives_another_deal(game):
    game["entropy"][1] = flipped(game["entropy"][1])
    assert where_it_fails(game).startswith("round 1, ")


def test_every_discard_changed_to_another_legal_one_is_named(game):
    record, moves = Record.from_json(json.dumps(game)), game["rounds"][0]["moves"]
    entropy = [bytes.fromhex(text) for text in record.entropy]
    deal = deal_round(bytes.fromhex(record.rounds[0].secret), record.game_id, 1, entropy, None)
    played, changed = Round.start(deal, record.options), 0
    for index, text in enumerate(list(moves)):
        move = parse_move(text)
        if isinstance(move, Discard) and (others := set(played.hands[played.public.turn.seat]) - {move.tile}):
            moves[index] = f"discard {min(others)}"
            assert where_it_fails(game) == f"round 1, move {index + 1}"
            moves[index], changed = text, changed + 1
        played = played.play(move)
    assert changed > 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "not a game record"),
        ('{"format": "okey101-game", "version": 2}', "version 1, not 2"),
        ('{"format": "okey101-game", "version": 1}', "game_id: Field required"),
    ],
    ids=range(5),
)
def test_text_that_is_no_record_is_told_apart(text, cause):
    with pytest.raises(RecordError, match=cause):
        Record.from_json(text)
