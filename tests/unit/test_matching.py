"""The matcher and its seating, on random queues and in the simulation."""

import itertools
import random
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from benchmarks import matchmaking
from okey101.v1.lobby_pb2 import START_UNDONE_ABSENT
from okey101.wire.table_rules import complete_rules
from okey101_lobby.model import queues
from okey101_lobby.model.matching import Matcher, Party, RatingGap
from okey101_lobby.model.salons import Salon
from tests.support.paths import ROOT

NOW = datetime(2030, 1, 1, tzinfo=UTC)
GAP = RatingGap(200, 15)
QUEUE = queues.Queue.of_salon(Salon(id="main"), complete_rules())


@pytest.mark.parametrize("salon", matchmaking.SALONS)
def test_in_2000_arrivals_nobody_waits_while_three_who_suit_them_do_and_the_docs_have_the_figures(salon):
    row = matchmaking.row(salon, matchmaking.DEFAULT_GAP)
    assert row.endswith("| 0 |")
    assert row in (ROOT / "docs/lobby.md").read_text(encoding="utf-8")


def test_given_the_choice_the_longest_waiting_gets_fresh_company_and_then_the_nearest():
    first = Party(("first",), 1400, NOW - timedelta(minutes=2), recent_ids=frozenset({"known"}))
    ratings = {"known": 1400, "far": 1590, "a": 1500, "b": 1450, "c": 1420}
    groups = [[first], *([Party((name,), rating, NOW)] for name, rating in ratings.items())]
    result = Matcher(GAP, NOW, is_busy=False).regroup(groups)
    assert {party.player_ids[0] for party in result[0].parties} == {"first", "a", "b", "c"}


def test_two_who_come_one_after_the_other_are_opposite_a_third_of_the_time():
    chance, distances = random.Random(1), Counter()
    for _ in range(900):
        tables = []
        for name in "ab":
            seat, matcher = queues.queued_seat(name, None, None, NOW), Matcher(GAP, NOW, is_busy=False)
            tables = queues.rearrange(QUEUE, tables, [seat], queues.Relations({}, {}), matcher, chance)
        distances[(tables[0].seat_of("b") - tables[0].seat_of("a")) % 4] += 1
    assert distances.keys() == {1, 2, 3} and all(260 < count < 340 for count in distances.values())


@pytest.mark.parametrize("seed", range(20))
def test_in_any_queue_nobody_is_lost_blocks_and_pairs_hold_and_nothing_moves_without_cause(seed):
    chance, now, tables, partners = random.Random(seed), NOW, [], {}
    blocked = defaultdict(frozenset)

    def arrive(name):
        wait = timedelta(seconds=chance.randrange(60)) if chance.random() < 0.2 else None
        for other in (it for table in tables for it in table.player_ids if chance.random() < 0.2):
            if other != partners.get(name):
                blocked[name] |= {other}
                blocked[other] |= {name}
        return queues.queued_seat(name, chance.randrange(1000, 2500), wait, now)

    def match(newcomers):
        matcher = Matcher(GAP, now, is_busy=False)
        return queues.rearrange(QUEUE, tables, newcomers, queues.Relations(blocked, {}), matcher, chance)

    for number in range(100):
        now += timedelta(seconds=chance.randrange(6))
        newcomers = []
        if chance.random() < 0.3:
            one, two = f"a{number}", f"b{number}"
            partners |= {one: two, two: one}
            queues.await_partner(table := QUEUE.new_table(now), arrive(one), two, chance, now)
            queues.seat_partner(table, arrive(two), now)
            tables.append(table)
        else:
            seat = arrive(f"p{number}")
            newcomers.append(replace(seat, start_undone=START_UNDONE_ABSENT) if chance.random() < 0.15 else seat)
        before = [*(it for table in tables for it in table.player_ids), *(seat.player_id for seat in newcomers)]
        tables = match(newcomers)
        assert sorted(it for table in tables for it in table.player_ids) == sorted(before)
        for table in tables:
            assert not any(other in blocked[one] for one, other in itertools.combinations(table.player_ids, 2))
            for index, seat in enumerate(table.seats):
                assert partners.get(seat.player_id) in (None, table.seats[(index + 2) % 4].player_id or "nobody")
                if seat.player_id and table.bot_fill_at:
                    assert now - seat.queued_at >= (seat.bot_fill_at - seat.queued_at) / 2
        tables = [table for table in tables if table.player_ids and table.in_queue]
        settled = [list(table.seats) for table in tables]
        assert [table.seats for table in match([])] == settled
