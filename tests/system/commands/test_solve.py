import json
import subprocess
import sys

from okey101.rules import Tile, parse_move


def solve(*cases):
    lines = "".join(
        json.dumps({"id": str(number), "indicator": "K1", **case}) + "\n" for number, case in enumerate(cases)
    )
    command = [sys.executable, "-m", "okey101_cli", "solve", "-"]
    result = subprocess.run(command, input=lines, capture_output=True, text=True)
    return result.returncode, [json.loads(line) for line in result.stdout.splitlines()], result.stderr.splitlines()


def test_it_prints_points_pairs_and_a_lay_move():
    status, answers, errors = solve({"hand": "r12 r13 k2 b1"}, {"hand": "R1 R2 R3 B5 B5", "using": "Y9"}, {"hand": ""})
    assert (status, errors) == (0, [])
    assert [(answer["points"], answer["pairs"]) for answer in answers] == [(36, 1), (0, 1), (0, 0)]
    assert [meld.points(Tile.parse("K2")) for meld in parse_move(answers[0]["melds"]).melds] == [36]
    assert answers[1]["melds"] is None


def test_bad_lines_name_their_cause_and_the_others_still_run():
    status, answers, errors = solve(
        {"hand": "K1 K1"},
        {"hand": "R1", "indicator": "F"},
        {"hand": " ".join(f"{colour}{number}" for colour in "RB" for number in range(1, 13))},
        {"hand": "R1", "using": "X9"},
        {"hand": "R1 R2 R3 B5"},
    )
    assert (status, [answer["id"] for answer in answers]) == (2, ["4"])
    causes = ["third copy of K1", "indicator", "at most 22", "X9"]
    for number, (error, cause) in enumerate(zip(errors, causes, strict=True), 1):
        assert error.startswith(f"-:{number}: ")
        assert cause in error
