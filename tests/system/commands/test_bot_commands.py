import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import grpc
import pytest
from scipy import stats
from typer.testing import CliRunner

from okey101.rules import Discard, Draw, parse_move
from okey101.v1 import bot_pb2, bot_pb2_grpc
from okey101_cli.arena.statistics import Mean
from okey101_cli.cases.models import RoundCase
from okey101_cli.main import build_app
from tests.support.paths import ROOT
from tests.support.stacks import reserve_port

SCENARIOS = ROOT / "tests/cases/scenarios.jsonl"


def okey101(*arguments, hash_seed=0):
    command = [sys.executable, "-m", "okey101_cli", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | {"PYTHONHASHSEED": str(hash_seed)})


def arena(*arguments):
    return CliRunner().invoke(build_app(["arena"]), ["arena", "--processes", "1", *arguments])


def without_times(output):
    report = json.loads(output)
    for bot in report["bots"]:
        assert bot.pop("ms_per_turn") > 0
    return report


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_advice_ends_the_turn_legally_and_is_the_same_in_another_process(level):
    first, second = (okey101("advise", SCENARIOS, "--level", level, "--seed", 5, hash_seed=n) for n in (1, 2))
    assert (first.returncode, first.stdout) == (0, second.stdout)
    over = draws = 0
    for line, answer in zip(SCENARIOS.read_text().splitlines(), first.stdout.splitlines(), strict=True):
        state, moves = RoundCase.parse(line).replay()[0], [parse_move(move) for move in json.loads(answer)["moves"]]
        over, draws = over + state.public.is_over, draws + (Draw() in moves)
        discards = [place for place, move in enumerate(moves) if isinstance(move, Discard)]
        assert (moves == []) if state.public.is_over else (discards == [len(moves) - 1])
        for move in moves:
            state = state.play(move)
    assert over and draws


def test_advise_names_a_bad_line(tmp_path):
    (tmp_path / "cases").write_text("{\n" + SCENARIOS.read_text().splitlines()[0])
    result = okey101("advise", tmp_path / "cases")
    assert (result.returncode, len(result.stdout.splitlines())) == (2, 1)
    assert result.stderr.startswith(f"{tmp_path / 'cases'}:1: ")


def test_the_arena_gives_the_same_figures_in_any_number_of_processes():
    flags = ["--seat", "hard", "--seat", "easy", "--rounds", "10", "--seed", "3", "--all-tables", "--json"]
    report = without_times(arena(*flags).stdout)
    assert report == without_times(okey101("arena", *flags, "--processes", 2).stdout)
    assert (report["rounds"], report["seats"]) == (12, ["hard", "easy", "normal", "normal"])
    hard, easy, _ = report["bots"]
    gap = report["differences"][0]["mean_difference"]
    assert gap == pytest.approx(hard["mean_penalty"] - easy["mean_penalty"], abs=0.02)


def test_duplicate_deals_cancel_all_luck_between_equal_bots():
    with subprocess.Popen(
        [sys.executable, ROOT / "examples/outside_bot.py", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True
    ) as bot:
        try:
            address = bot.stdout.readline().split()[-1]
            twin = f"ipv4:{address}"
            seats = [word for name in (address, twin, twin, twin) for word in ("--seat", name)]
            report = json.loads(arena(*seats, "--rounds", "12", "--timeout", "60", "--json").stdout)
        finally:
            bot.terminate()
    assert [bot["refused"] for bot in report["bots"]] == [0, 0]
    assert report["bots"][0]["opening_rate"] > 0
    assert report["differences"][0]["interval_95"] == [0, 0]


@contextmanager
def bad_bot(moves):
    done = Event()

    class Bot(bot_pb2_grpc.BotServiceServicer):
        def ChooseMoves(self, request, context):
            if moves is None:
                done.wait()
            return bot_pb2.ChooseMovesResponse(moves=moves)

    server = grpc.server(ThreadPoolExecutor(1))
    bot_pb2_grpc.add_BotServiceServicer_to_server(Bot(), server)
    address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    try:
        yield address
    finally:
        server.stop(None)
        done.set()


@pytest.mark.parametrize("moves", [[{"collect": {}}], [{}], [], None], ids=["illegal", "nonsense", "empty", "silent"])
def test_a_bad_bots_turns_are_counted_and_played_for_it(moves):
    with bad_bot(moves) as address:
        bad, normal = json.loads(arena("--seat", address, "--rounds", "4", "--timeout", "0.05", "--json").stdout)[
            "bots"
        ]
    assert (bad["refused"], bad["opening_rate"], normal["refused"]) == (bad["turns"], 0, 0)


def test_a_bot_that_is_down_ends_the_arena_by_name():
    with reserve_port() as holder:
        address = f"127.0.0.1:{holder.getsockname()[1]}"
        result = arena("--seat", address)
    assert result.exit_code == 1
    assert f"no bot answers at {address}" in result.stderr


@pytest.mark.parametrize(
    "flags", [["--seat", "medium"], ["--seat", "easy"] * 5, ["--timeout", "nan"], ["--all-tables", "--partners"]]
)
def test_the_arena_names_a_bad_flag(flags):
    result = arena(*flags)
    assert result.exit_code == 2
    assert flags[0].removeprefix("--").split("-")[-1] in result.stderr


def test_the_arena_prints_a_table():
    lines = arena("--seat", "easy", "--rounds", "8").stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["8", "bot", "easy", "normal", "easy"]
    assert "±" in lines[-1]


@pytest.mark.parametrize("count", [2, 5, 6, 40])
def test_an_interval_is_students(count):
    values, mean = [number**2 for number in range(count)], Mean()
    for value in values:
        mean.add(value)
    assert mean.margin == pytest.approx(stats.t.ppf(0.975, count - 1) * stats.sem(values), rel=0.002)
