import random

from okey101_cli.bench.report import figures
from okey101_cli.bench.runs import Measurement, Plan
from okey101_cli.bench.stack import Usage
from okey101_cli.bench.tables import Tally


def measurement(name, milliseconds, cpu_seconds):
    latencies = [it / 1000 for it in random.Random(0).sample(milliseconds, len(milliseconds))]
    idle = {name: Usage(5.0, 1024 * 1024)}
    return Measurement(Tally(latencies), 4.0, 2, idle, [idle, {name: Usage(5.0 + cpu_seconds, 2 * 1024 * 1024)}])


def test_the_figures_follow_from_the_samples():
    plan = Plan(tables=2, rate=50, seconds=4, rounds=1, engines=1, connections=1, gateway=False, max_games=4)
    found = figures(plan, measurement("engine 1", range(1, 201), 0.5), measurement("floor", range(1, 101), 0.1))
    assert [found[key] for key in ("p50_ms", "p99_ms", "floor_p50_ms", "floor_p99_ms")] == [100, 198, 50, 99]
    assert [found[key] for key in ("cpu_us_per_move", "floor_cpu_us_per_move", "times_the_floor")] == [2500, 1000, 2.5]
    assert (found["moves_per_second"], found["kib_per_table"]) == (50, 512)
