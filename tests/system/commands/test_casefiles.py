"""`referee` and `rate` as a user runs them, and the reader that every case command shares."""

import contextlib
import io
import json
import os
import pty
import subprocess
import sys
import tracemalloc

import pytest

from okey101_cli.cases.answers import read_lines
from tests.support.paths import CASES

OKEY101 = [sys.executable, "-m", "okey101_cli"]


def load(name):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_bytes().splitlines()]


SCENARIO, RESULT = load("scenarios")[0], load("results")[0]


def line(case, **changes):
    return json.dumps(case | changes, ensure_ascii=False)


def with_seat(**changes):
    return line(RESULT, seats=[RESULT["seats"][0] | changes, *RESULT["seats"][1:]])


def expected(case):
    return {"id": case["id"], **case["expect"]}


def run(*arguments, stdin=b"", **settings):
    done = subprocess.run([*OKEY101, *arguments], input=stdin, capture_output=True, env=os.environ | settings)
    return done.returncode, [json.loads(answer) for answer in done.stdout.splitlines()], done.stderr.decode()


@pytest.mark.parametrize(("command", "name"), [("referee", "scenarios"), ("referee", "rounds"), ("rate", "results")])
def test_every_case_gets_its_expected_answer(command, name, tmp_path):
    cases, file = load(name), tmp_path / "cases.jsonl"
    file.write_text("".join(line(case, expect=None) + "\n" for case in cases), encoding="utf-8")
    assert run(command, file) == (0, [expected(case) for case in cases], "")


def test_harmless_differences_in_a_case_are_accepted():
    untidy = {
        "indicator": " r5 ",
        "hands": [hand.lower().replace(" ", "  ") for hand in SCENARIO["hands"]],
        "moves": [move.upper().replace(", ", " ,") for move in SCENARIO["moves"]],
    }
    bare = {key: value for key, value in SCENARIO.items() if key not in ("options", "id")}
    lines = [line(SCENARIO, **untidy, extra=[1]), line(SCENARIO, options={"escalation": "First"}, id="ığ"), line(bare)]
    answers = [expected(SCENARIO) | {"id": name} for name in (SCENARIO["id"], "ığ", None)]
    assert run("referee", "-", stdin="\n".join(lines).encode()) == (0, answers, "")


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-8", "\r")])
def test_a_file_reads_the_same_however_it_was_saved(encoding, ending):
    names = ["one", "çift\u2028ğ", "joined"]
    first, second, joined = (line(RESULT, id=name) for name in names)
    text = ending.join([first, "", " \t", second, "\ufeff" + joined, "{"])
    status, answers, errors = run("rate", "-", stdin=text.encode(encoding))
    assert (status, answers) == (2, [expected(RESULT) | {"id": name} for name in names])
    assert errors.startswith("-:6: bad JSON")


def test_bad_bytes_cost_only_their_own_line():
    good = line(RESULT).encode()
    found = run("rate", "-", stdin=b"\n".join([good, b"b\xe7", good]))
    assert found == (2, [expected(RESULT)] * 2, "-:2: column 2 is not UTF-8 text: save the file as UTF-8\n")


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-32"])
def test_a_wide_encoding_is_refused_with_what_to_do(encoding):
    status, answers, errors = run("rate", "-", stdin=line(RESULT).encode(encoding))
    assert (status, answers, errors) == (2, [], "-:1: column 1 is not UTF-8 text: save the file as UTF-8\n")


def test_the_line_limit_counts_bytes_without_the_mark_or_the_ending():
    text = "\ufeffabcd\r\nabcde\nçç\nççç\nabcdef\nabcdefghijklm\n\ufeffabcd\n\ufeffabcde\nend"
    errors = run("rate", "-", stdin=text.encode(), OKEY101_MAX_CASE_LINE_BYTES="4")[2].splitlines()
    assert len(errors) == 9
    too_long = [
        number for number, error in enumerate(errors, 1) if error.startswith(f"-:{number}: the line is longer than 4")
    ]
    assert too_long == [2, 4, 5, 6, 8]


def test_a_huge_line_is_never_held_in_memory():
    source = io.TextIOWrapper(io.BytesIO(b"x" * 20_000_000 + b"\nnext"), "utf-8")
    tracemalloc.start()
    try:
        found = list(read_lines(source, 10_000))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert found[1:] == ["next"]
    assert peak < 500_000


BAD_REFEREE_LINES = {
    "{": "bad JSON at column 2",
    "[]": "the case: Input should be a valid dictionary",
    "[" * 100_000: "bad JSON: nested too deeply",
    " " * 2**20 + "{}": "the line is longer than 1048576 bytes",
    '{"id": 1, "id": 2}': "bad JSON: the key 'id' appears twice",
    "{}": "indicator: Field required",
    line(SCENARIO, id=[1]): "id: Input should be a string or a whole number",
    line(SCENARIO, indicator="F"): "the indicator must be a numbered tile",
    line(SCENARIO, indicator=5): "indicator: Input should be a valid string",
    line(SCENARIO, indicator="G\n5\x1b"): r"indicator: unknown tile 'G\n5\x1b'",
    line(SCENARIO, indicator="Y10"): "a third copy of Y10",
    line(SCENARIO, hands=SCENARIO["hands"][:3]): "hands: List should have at least 4 items",
    line(SCENARIO, stock=""): "the stock has 20 tiles, not 0",
    line(SCENARIO, moves="draw"): "moves: Input should be a valid list",
    line(SCENARIO, moves=["draw", "pass"]): "moves[1]: unknown move 'pass'",
    line(SCENARIO, moves=[None]): "moves[0]: Input should be a valid string",
    line(SCENARIO, options=[]): "options: they must be an object",
    line(SCENARIO, options={"partners": 1}): "options: partners must be true or false",
    line(SCENARIO, options={"escalation": "all"}): "options: escalation must be one of none, first, every",
    line(SCENARIO, options={"colect_fine": True}): "options: 'colect_fine' is no rule that this version knows",
}
BAD_RATE_LINES = {
    line(RESULT, rounds=0): "rounds: Input should be greater than or equal to 1",
    line(RESULT, rounds=22): "rounds: Input should be less than or equal to 21",
    line(RESULT, rounds=True): "rounds: Input should be a valid integer",
    line(RESULT, rounds=1.5): "rounds: Input should be a valid integer",
    line(RESULT, rounds=float("nan")): "rounds: Input should be a valid integer",
    '{"rounds": 1e999}': "rounds: Input should be a valid integer",
    '{"rounds": ' + "9" * 5000 + "}": "bad JSON: Exceeds the limit (4300 digits)",
    line(RESULT, partners=None): "partners: Field required",
    line(RESULT, seats=[1, 2, 3, 4]): "seats[0]: Input should be a valid dictionary",
    with_seat(rating=10**30): "seats[0].rating: Input should be less than 1000000000000000",
    with_seat(penalty="100"): "seats[0].penalty: Input should be a valid integer",
    with_seat(role=None): "seats[0].role: Field required",
    with_seat(role=["bot"]): "seats[0].role: Input should be 'player', 'substitute' or 'bot'",
    with_seat(away="no"): "seats[0].away: Input should be a valid boolean",
}


@pytest.mark.parametrize(
    ("command", "bad", "good"), [("referee", BAD_REFEREE_LINES, SCENARIO), ("rate", BAD_RATE_LINES, RESULT)]
)
def test_each_bad_line_is_named_with_its_cause_and_the_others_still_run(command, bad, good, tmp_path):
    file = tmp_path / "cases.jsonl"
    file.write_text("\n".join([line(good), *bad, line(good)]), encoding="utf-8")
    status, answers, errors = run(command, file)
    assert (status, answers) == (2, [expected(good)] * 2)
    for number, (error, cause) in enumerate(zip(errors.splitlines(), bad.values(), strict=True), start=2):
        assert error.startswith(f"{file}:{number}: {cause}")


@pytest.mark.parametrize(("name", "cause"), [("absent", "No such file or directory"), (".", "Is a directory")])
def test_a_file_that_cannot_be_read_is_named(name, cause, tmp_path):
    assert run("rate", tmp_path / name) == (2, [], f"okey101: cannot read {tmp_path / name}: {cause}\n")


def test_the_thresholds_and_the_line_limit_are_settings():
    lines = [with_seat(rating=1401), with_seat(rating=1001.0, role="substitute"), line(RESULT, note="x" * 1000)]
    status, answers, errors = run(
        "rate",
        "-",
        stdin="\n".join(lines).encode(),
        OKEY101_REDUCED_GAIN_THRESHOLD="1400",
        OKEY101_SUBSTITUTE_WIN_THRESHOLD="1000",
        OKEY101_MAX_CASE_LINE_BYTES="1000",
    )
    assert (status, [answer["changes"] for answer in answers]) == (2, [[7, 5, -5, -11], [0, 5, -5, -11]])
    assert errors.startswith("-:3: the line is longer than 1000 bytes")


@pytest.mark.parametrize(
    ("name", "value"), [("OKEY101_SUBSTITUTION_THRESHOLD", "high"), ("OKEY101_MAX_CASE_LINE_BYTES", "0")]
)
def test_a_bad_setting_is_named(name, value):
    status, answers, errors = run("rate", "-", stdin=line(RESULT).encode(), **{name: value})
    assert (status, answers, errors.count("\n")) == (2, [], 1)
    assert errors.startswith(f"okey101: {name}: ")


def test_standard_input_is_answered_line_by_line_until_the_reader_goes():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*OKEY101, "rate", "-"], bufsize=0, **pipes) as process:
        for ending in ("\n", "\r\n"):
            process.stdin.write((line(RESULT) + ending).encode())
            assert json.loads(process.stdout.readline()) == expected(RESULT)
        process.stdout.close()
        process.stdin.write((line(RESULT) + "\n").encode())
        assert (process.wait(), process.stderr.read()) == (141, b"")


def test_a_terminal_shows_progress_and_the_answers_stay_clean(tmp_path):
    screen, terminal = pty.openpty()
    command = [*OKEY101, "rate", CASES / "results.jsonl"]
    with (tmp_path / "answers").open("wb") as answers:
        process = subprocess.Popen(command, stdout=answers, stderr=terminal, env=os.environ | {"TERM": "xterm"})
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):  # Linux ends a terminal's output with EIO
        while chunk := os.read(screen, 4096):
            shown += chunk
    os.close(screen)
    assert process.wait() == 0
    assert b"100%" in shown
    printed = (tmp_path / "answers").read_bytes().splitlines()
    assert list(map(json.loads, printed)) == [expected(case) for case in load("results")]
