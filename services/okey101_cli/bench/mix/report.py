"""What a run of the mix measured, as figures and as text."""

from collections import Counter
from typing import Any, NamedTuple

from okey101_cli.bench.mix.crowd import MixPlan, Tally
from okey101_cli.bench.report import percentile_ms
from okey101_cli.bench.stack import Usage

_COUNTS = (
    "player_moves", "bot_moves", "games_begun", "games_ended", "ratings_changed", "melds", "lay_offs", "finishes",
    "sheets_dismissed", "chat_lines", "racks_scored", "hints_asked",
)  # fmt: skip
_SUMMARY = """\
{players_online} of {players} players online, with {errors} errors.
{moves_per_second} moves a second: {player_moves} by players and {bot_moves} by bots in {seconds:g} s.
A player's move reached the last seat in {p50_ms} ms (p50) and {p99_ms} ms (p99).
{games_begun} games of {rounds} rounds began and {games_ended} ended, and {ratings_changed} ratings changed.
Players laid {melds} melds, laid off {lay_offs} tiles, finished {finishes} rounds and sent {chat_lines} chat lines.
Games in each quarter of their life when measuring began: {games_by_quarter}."""


class Window(NamedTuple):
    """What was measured after the warm-up."""

    tally: Tally
    seconds: float
    online: int  # the lower of the counts at its start and its end
    progresses: list[float]  # of each running game, at its start
    errors: Counter[str]
    before: dict[str, Usage]
    after: dict[str, Usage]


def figures(plan: MixPlan, window: Window) -> dict[str, Any]:
    """Returns what `okey101 bench --json` prints."""
    counts, quarters = window.tally.counts, Counter(int(4 * progress) for progress in window.progresses)
    return plan._asdict() | {
        "players_online": window.online,
        "moves_per_second": round((counts["player_moves"] + counts["bot_moves"]) / window.seconds, 1),
        "p50_ms": percentile_ms(window.tally.latencies, 50),
        "p99_ms": percentile_ms(window.tally.latencies, 99),
        **{name: counts[name] for name in _COUNTS},
        "games_by_quarter": [quarters[quarter] for quarter in range(4)],
        "cpu_percent": {
            name: round(100 * (usage.cpu_seconds - window.before[name].cpu_seconds) / window.seconds, 1)
            for name, usage in window.after.items()
        },
        "errors": window.errors.total(),
        "error_messages": dict(window.errors),
    }


def summary(found: dict[str, Any]) -> str:
    """Returns the figures as text."""
    cpu = ", ".join(f"{name} {percent}%" for name, percent in reversed(found["cpu_percent"].items()))
    errors = [f"Error, {count} times: {message}" for message, count in found["error_messages"].items()]
    errors += [f"In the warm-up, {count} times: {message}" for message, count in found["warm_up_errors"].items()]
    return "\n".join([_SUMMARY.format_map(found), f"CPU, as a share of one core: {cpu}.", *errors])
