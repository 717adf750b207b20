"""The matcher and the seating of its groups, on random queues and in the simulation."""

import itertools
import random
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from benchmarks import matchmaking
from okey101.wire.table_rules import complete_rules
from okey101_lobby.model import holds, tickets
from okey101_lobby.model.matching import Matcher, MatchRules, Party, choose_for_pass
from okey101_lobby.model.salons import Salon
from tests.support.paths import ROOT

NOW = datetime(2030, 1, 1, tzinfo=UTC)
RULES = MatchRules(200, 15, 4)


def party(name, rating=1400, waited=0, **fields):
    since = NOW - timedelta(seconds=waited)
    return Party(name, (name,), rating, since, since, **fields)


def groups(*parties, is_busy=False):
    return [{each.ticket_id for each in group} for group in Matcher(RULES, NOW, is_busy).groups(parties)]


@pytest.mark.parametrize("salon", matchmaking.SALONS)
def test_in_2000_arrivals_nobody_waits_while_three_who_suit_them_do_and_the_docs_have_the_figures(salon):
    row = matchmaking.row(salon, matchmaking.DEFAULT_RULES)
    assert row.endswith("| 0 |")
    assert row in (ROOT / "docs/lobby.md").read_text(encoding="utf-8")


def test_given_the_choice_the_longest_waiting_gets_fresh_company_and_then_the_nearest():
    ratings = {"known": 1400, "far": 1590, "a": 1500, "b": 1450, "c": 1420}
    others = [party(name, rating, waited) for waited, (name, rating) in enumerate(ratings.items())]
    assert groups(party("first", waited=120, recent_ids=frozenset({"known"})), *others) == [{"first", "a", "b", "c"}]


@pytest.mark.parametrize("sign", ["one address", "one moment"])
def test_given_the_choice_accounts_that_may_be_one_persons_are_kept_apart(sign):
    is_shared = sign == "one address"
    farm = [
        party(f"farm{n}", 1400, 9 + n * is_shared, address_hashes=frozenset({n * (not is_shared)})) for n in range(4)
    ]
    strangers = [party(f"stranger{n}", 1550, n) for n in range(3)]
    assert [len(group & {each.ticket_id for each in farm}) for group in groups(*farm, *strangers)] == [1]
    assert len(groups(*farm)) == 1


def test_in_a_busy_queue_one_of_the_four_must_have_been_present_for_a_while():
    friends = [party(name, waited=3) for name in "abcd"]
    assert groups(*friends, is_busy=True) == []
    assert groups(*friends[:3], party("d", waited=4), is_busy=True) == [set("abcd")]
    # Tickets that grew old while their players were absent gain nothing.
    assert groups(*(replace(each, since=NOW - timedelta(minutes=1)) for each in friends), is_busy=True) == []


def test_300_accounts_that_block_each_other_fill_only_a_bounded_pass_and_keep_nobody_waiting():
    names = frozenset(f"blocker{number}" for number in range(300))
    blockers = [party(name, waited=60, blocked_ids=names - {name}) for name in names]
    chosen = choose_for_pass([*blockers, *(party(name, 1590) for name in "abc")], random.Random(1))
    assert len(chosen) == 64
    assert [group - names for group in groups(*chosen)] == [set("abc")]


def ticket(player_id, partner_id=None):
    seat = tickets.queued_seat(player_id, None, "0", None, NOW)
    made = tickets.new_ticket(Salon(id="main"), complete_rules(), replace(seat, paired=bool(partner_id)), NOW)
    if partner_id:
        holds.invite(made, 0, partner_id, NOW, as_partner=True)
        tickets.seat_partner(made, tickets.queued_seat(partner_id, None, "0", None, NOW), NOW)
    return made


def test_seats_are_drawn_and_partners_sit_opposite():
    chance, distances, partners_seats = random.Random(1), Counter(), Counter()
    for _ in range(900):
        table = tickets.match([ticket(name) for name in "abcd"], chance, NOW)
        distances[(table.seat_of("b") - table.seat_of("a")) % 4] += 1
        table = tickets.match([ticket("c"), ticket("a", "b")], chance, NOW)
        partners_seats[table.seat_of("a"), table.seat_of("b")] += 1
    assert distances.keys() == {1, 2, 3} and all(260 < count < 340 for count in distances.values())
    assert partners_seats.keys() == {(0, 2), (2, 0), (1, 3), (3, 1)}


@pytest.mark.parametrize("seed", range(20))
def test_in_any_queue_nobody_is_matched_twice_blocks_hold_and_no_game_is_left_unmade(seed):
    chance, parties = random.Random(seed), []
    blocks = {frozenset(pair) for pair in itertools.combinations(range(30), 2) if chance.random() < 0.3}
    for number in range(30):
        blocked = frozenset(str(other) for other in range(30) if {number, other} in blocks)
        made = party(str(number), chance.randrange(1000, 2500), chance.randrange(40), blocked_ids=blocked)
        bot_fill_at = made.since + timedelta(seconds=chance.randrange(60)) if chance.random() < 0.3 else None
        parties.append(
            replace(made, bot_fill_at=bot_fill_at, player_ids=(str(number), "partner")[: chance.randint(1, 2)])
        )
    matcher = Matcher(RULES, NOW, is_busy=False)
    found = list(matcher.groups(parties))
    matched = [each for group in found for each in group]
    assert len(matched) == len(set(matched))
    for group in found:
        pairs, size = list(itertools.combinations(group, 2)), sum(len(each.player_ids) for each in group)
        assert not any(one.avoids(other) for one, other in pairs)
        if size == 4:
            assert all(matcher.suits(*pair) for pair in pairs)
        else:
            assert size < 4 and all(NOW - each.since >= (each.bot_fill_at - each.since) / 2 for each in group)
    assert not list(matcher.groups(set(parties) - set(matched)))
