"""What a run of bare moves measured, as figures and as text."""

import math
from typing import Any

from rich.console import Console
from rich.table import Table

from okey101_cli.bench.runs import Measurement, Plan
from okey101_cli.bench.stack import Usage

_MIB = 1024 * 1024
_SUMMARY = """\
{moves} moves at {tables_playing} tables: {moves_per_second} a second, with {errors} errors.
{games_finished} games finished and {games_refused} were refused. The engine holds {kib_per_table} KiB a table.
All services together take {all_cpu_us_per_move} µs of CPU a move."""


def figures(plan: Plan, engine: Measurement, floor: Measurement) -> dict[str, Any]:
    """Returns what `okey101 bench --tables T --json` prints."""
    moves, first, last = len(engine.tally.latencies), engine.samples[0], engine.samples[-1]
    cpu, floor_cpu = _cpu_us_per_move(engine, "engine"), _cpu_us_per_move(floor, "floor")
    grown = _total(last, "engine").memory_bytes - _total(engine.idle, "engine").memory_bytes
    return plan._asdict() | {
        "moves": moves,
        "moves_per_second": round(moves / engine.seconds, 1),
        "p50_ms": percentile_ms(engine.tally.latencies, 50),
        "p99_ms": percentile_ms(engine.tally.latencies, 99),
        "cpu_us_per_move": cpu,
        "all_cpu_us_per_move": cpu + _cpu_us_per_move(engine, "gateway") + _cpu_us_per_move(engine, "others"),
        "hints_asked": engine.tally.hints,
        "floor_cpu_us_per_move": floor_cpu,
        "times_the_floor": round(cpu / floor_cpu, 2) if floor_cpu else None,
        "floor_p50_ms": percentile_ms(floor.tally.latencies, 50),
        "floor_p99_ms": percentile_ms(floor.tally.latencies, 99),
        "update_bytes": engine.tally.update_bytes // moves,
        "kib_per_table": round(grown / 1024 / max(1, engine.playing)),
        "engine_mib_over_time": [round(_total(sample, "engine").memory_bytes / _MIB, 1) for sample in engine.samples],
        "tables_playing": engine.playing,
        "games_finished": engine.tally.games_finished,
        "games_refused": engine.tally.games_refused,
        "errors": engine.tally.errors + floor.tally.errors,
        "processes": {
            name: {
                "cpu_percent": round(100 * (usage.cpu_seconds - first[name].cpu_seconds) / engine.seconds, 1),
                "memory_mib": round(usage.memory_bytes / _MIB, 1),
            }
            for name, usage in last.items()
        },
    }


def print_figures(found: dict[str, Any]) -> None:
    """Prints the figures as tables."""
    console = Console(highlight=False)
    console.print(_SUMMARY.format_map(found))
    comparison = Table("", "CPU a move (µs)", "p50 (ms)", "p99 (ms)")
    for name, prefix in (("engine", ""), ("floor", "floor_")):
        comparison.add_row(name, *(str(found[prefix + key]) for key in ("cpu_us_per_move", "p50_ms", "p99_ms")))
    processes = Table("Process", "CPU (% of a core)", "Memory (MiB)")
    for name, usage in found["processes"].items():
        processes.add_row(name, str(usage["cpu_percent"]), str(usage["memory_mib"]))
    console.print(comparison, processes)


def _total(sample: dict[str, Usage], prefix: str) -> Usage:
    usages = [usage for name, usage in sample.items() if name.startswith(prefix)]
    return Usage(sum(usage.cpu_seconds for usage in usages), sum(usage.memory_bytes for usage in usages))


def _cpu_us_per_move(measured: Measurement, prefix: str) -> int:
    used = _total(measured.samples[-1], prefix).cpu_seconds - _total(measured.samples[0], prefix).cpu_seconds
    return round(used * 1e6 / max(1, len(measured.tally.latencies)))


def percentile_ms(latencies: list[float], percent: int) -> float | None:
    """Returns a percentile of latencies that are in seconds, or None if there are none."""
    ordered = sorted(latencies)
    return round(ordered[math.ceil(len(ordered) * percent / 100) - 1] * 1000, 1) if ordered else None
