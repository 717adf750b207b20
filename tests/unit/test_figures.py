import csv
import io
from collections import Counter
from datetime import date, timedelta

import pytest

from okey101_lobby.model import figures

DAY = date(2027, 1, 1)


def test_waits_are_rounded_up_and_give_a_median_and_a_90th_percentile():
    waits = Counter(
        figures.count_of_wait(timedelta(seconds=wait)) for wait in (0, 0.2, 2, 2, 3, 29.5, 31, 50, 121, 900)
    )
    total = figures.day_figures(DAY, DAY, {"a": waits, "b": Counter(games=2)}).total
    assert (total.games, total.matched_players, total.median_wait_seconds, total.p90_wait_seconds) == (2, 10, 3, 150)


def test_retention_is_unset_until_its_day_has_ended():
    counts = {figures.PLAYERS: Counter(new_players=5, active_after_one_day=2)}
    early, late = (figures.day_figures(DAY, DAY + timedelta(days), counts) for days in (1, 8))
    assert not early.HasField("active_after_one_day") and not late.HasField("active_after_thirty_days")
    assert (late.active_after_one_day, late.HasField("active_after_seven_days")) == (2, True)


@pytest.mark.parametrize("delimiter", [",", ";"])
@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((text, f"'{text}") for text in ("=1+1", "+90", "-5", "@SUM(A1)", " =1", "＝1", "007", "1/2", "'x")),
        *((text, text) for text in ("İstanbul", 'a";=1,=2', "")),
    ],
)
def test_a_salons_name_stays_text_in_a_spreadsheet(name, cell, delimiter):
    text = figures.as_csv([figures.day_figures(DAY, DAY, {"-1": Counter(games=3)})], {"-1": name}, delimiter)
    total, salon = csv.DictReader(io.StringIO(text.encode().decode("utf-8-sig")), delimiter=delimiter)
    assert text.startswith("\ufeff") and (total["date"], total["games"], total["active_after_one_day"]) == (
        "2027-01-01",
        "3",
        "",
    )
    assert (salon["salon_id"], salon["salon_name"], salon["games"]) == ("'-1", cell, "3")
