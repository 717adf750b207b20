import json
import subprocess
import sys

from okey101.review import review_game
from tests.support.bot_records import bot_record


def run(*arguments, data=b""):
    done = subprocess.run([sys.executable, "-m", "okey101_cli", "review", *arguments], input=data, capture_output=True)
    return done.returncode, (done.stdout + done.stderr).decode()


def test_the_command_prints_the_librarys_review(tmp_path):
    record = bot_record(rounds=2)
    review, file = review_game(record), tmp_path / "game.json"
    file.write_text(record.to_json().replace("\n", "\r\n"), encoding="utf-16")
    printed = json.loads(run(file, "--json")[1])
    assert [(it["points_lost"], it["luck"]) for it in printed["seats"]] == [
        (it.points_lost, it.luck) for it in review.seats
    ]
    assert [it["best"] for it in printed["turns"]] == [[*map(str, it.best)] for it in review.turns]

    status, text = run("-", "--seat", "0", data=record.to_json().encode())
    assert (status, text.count(": a mistake")) == (0, review.seats[0].mistakes) and review.seats[0].mistakes
    assert run(file, "--all")[1].count("\nRound ") == len(review.turns)


def test_a_bad_record_gets_a_clear_error():
    game = json.loads(bot_record().to_json())
    game["rounds"][0]["moves"][0] = "draw"
    status, said = run("-", data=json.dumps(game).encode())
    assert (status, said.startswith("okey101: -: round 1, move 1: `draw` is illegal")) == (1, True)
    assert run("-", data=b"{}") == (2, 'okey101: -: not a game record: it lacks "format": "okey101-game"\n')
