"""Daily totals: what a game or a wait adds to them, and how they are shown. No I/O."""

import csv
import io
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, date, datetime, timedelta

from okey101.v1 import studio_pb2
from okey101.v1.figures_pb2 import DayFigures, GameFigures, SalonFigures

# The names of stored counts are those of the fields that show them, so they may not change.
RETENTION_COUNTS = {1: "active_after_one_day", 7: "active_after_seven_days", 30: "active_after_thirty_days"}
PLAYERS = ""  # in place of a salon's id, for the counts of players
_KIND_COUNTS = {
    studio_pb2.GAME_KIND_PUBLIC_TABLE: "public_table_games",
    studio_pb2.GAME_KIND_PRIVATE_TABLE: "private_table_games",
    studio_pb2.GAME_KIND_RESERVED_TABLE: "reserved_table_games",
}
_WAIT = "wait_"
_PLAYER_COLUMNS = ("active_players", "new_players", *RETENTION_COUNTS.values())
_GAME_COLUMNS = tuple(GameFigures.DESCRIPTOR.fields_by_name)


def day_of(time: datetime, utc_offset_hours: float) -> date:
    """Returns the day that a time belongs to."""
    return (time.astimezone(UTC) + timedelta(hours=utc_offset_hours)).date()


def counts_of_game(game: studio_pb2.GameSummary) -> list[str]:
    """Returns the names of the counts to which an ended game adds one."""
    starters = [seat for seat in game.seats if seat.HasField("starting_player")]
    applies = {
        "games": True,
        "quick_play_games": game.matchmade,
        **{name: game.kind == kind for kind, name in _KIND_COUNTS.items()},
        "rated_games": game.rated,
        "staked_games": bool(game.admissions),
        "games_with_bots": len(starters) < len(game.seats),
        "left_games": any(seat.player.player_id != seat.starting_player.player_id for seat in starters),
    }
    return [name for name, is_so in applies.items() if is_so]


def count_of_wait(wait: timedelta) -> str:
    """Returns the name of the count to which a wait in the queue adds one. Long waits are counted more coarsely."""
    seconds = max(0.0, wait.total_seconds())
    step = 1 if seconds < 30 else 5 if seconds < 120 else 30
    return f"{_WAIT}{math.ceil(seconds / step) * step}"


def day_figures(day: date, today: date, by_salon: Mapping[str, Counter[str]]) -> DayFigures:
    """Returns a day's figures from its stored counts."""
    players = by_salon.get(PLAYERS, Counter())
    salons = {salon_id: counts for salon_id, counts in sorted(by_salon.items()) if salon_id != PLAYERS}
    total = Counter[str]()
    for counts in salons.values():
        total.update(counts)
    # After an upgrade, the first counted games have players whose accounts are older than the first counted day.
    return DayFigures(
        date=day.isoformat(),
        active_players=players["active_players"],
        new_players=players["new_players"],
        **{
            name: min(players[name], players["new_players"])
            for days, name in RETENTION_COUNTS.items()
            if (today - day).days > days
        },
        total=_game_figures(total),
        salons=[SalonFigures(salon_id=salon_id, figures=_game_figures(counts)) for salon_id, counts in salons.items()],
    )


def as_csv(days: Iterable[DayFigures], salon_names: Mapping[str, str], delimiter: str) -> str:
    """Returns the days as a spreadsheet. All figures are whole numbers, so no decimal mark can be misread."""
    text = io.StringIO()
    text.write("\ufeff")  # Without it, Excel does not read the file as UTF-8.
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["date", "salon_id", "salon_name", *_PLAYER_COLUMNS, *_GAME_COLUMNS])
    writer.writerows(row for day in days for row in _rows(day, salon_names))
    return text.getvalue()


def _rows(day: DayFigures, salon_names: Mapping[str, str]) -> Iterator[list[object]]:
    retention = [getattr(day, name) if day.HasField(name) else None for name in RETENTION_COUNTS.values()]  # type: ignore[arg-type]
    yield [day.date, "", "", day.active_players, day.new_players, *retention, *_values(day.total)]
    for salon in day.salons:
        names = map(_as_text, (salon.salon_id, salon_names.get(salon.salon_id, "")))
        yield [day.date, *names, *[None] * len(_PLAYER_COLUMNS), *_values(salon.figures)]


def _values(figures: GameFigures) -> list[int]:
    return [getattr(figures, name) for name in _GAME_COLUMNS]


def _as_text(text: str) -> str:
    """A spreadsheet reads even a quoted cell as a formula, a number or a date, unless it begins with a letter."""
    return text if not text or text[0].isalpha() else f"'{text}"


def _game_figures(counts: Counter[str]) -> GameFigures:
    waits = sorted((int(name.removeprefix(_WAIT)), count) for name, count in counts.items() if name.startswith(_WAIT))
    return GameFigures(
        **{name: count for name, count in counts.items() if name in _GAME_COLUMNS},
        matched_players=sum(count for _, count in waits),
        median_wait_seconds=_percentile(waits, 0.5),
        p90_wait_seconds=_percentile(waits, 0.9),
    )


def _percentile(histogram: list[tuple[int, int]], share: float) -> int:
    left = share * sum(count for _, count in histogram)
    for value, count in histogram:
        if (left := left - count) <= 0:
            return value
    return 0
