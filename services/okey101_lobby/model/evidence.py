"""Weighs the evidence that other accounts help a player to cheat. docs/console.md explains the method. No I/O.

Each test compares what happened with the most that honest play would plausibly give. Its score is the logarithm, to
base 10, of how much better cheating explains the count. Knowing somebody is no offence, so meetings and addresses have
low caps, and list nobody by themselves.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from okey101.rules import SEATS
from okey101.v1 import evidence_pb2 as pb
from okey101.wire.times import datetime_to_wire
from okey101_lobby.model.encounters import Discards, PlayedGame

EVIDENCE_WINDOW = timedelta(days=30)
MAX_GAMES = 300  # the latest games of a player that are weighed
MIN_MEETINGS = 3
_NEW_FOR = timedelta(days=3)  # after an account's first game
_MOSTLY = 0.6  # of an account's games
_SCORE_BEYOND_CHANCE = 2.0
_MAX_MEETINGS_SCORE = 2.5
_ADDRESS_SCORE = 1.0
_HOUSEHOLD = 6  # accounts. More than this at one address are strangers, unless most of them play together.
_HONEST_ODDS = 4.0  # An honest player may finish ahead of a friend this many times for each time behind,
_HONEST_FACTOR = 2.0  # or do this much better against friends than against strangers.
_MAX_HONEST_ODDS = 10.0  # A cheat can arrange their record against strangers too.
# The best of a few friends may always win. Their unstaked tables count only this many games for each loser.
_FRIENDLY_GAMES_PER_LOSER = 3
_USUAL_DISCARDS = Discards(made=100, taken=10)  # The bots' rate counts until the player's tables give a better one.
_HONEST_FEEDING_FACTOR = 1.8
_HONEST_DROPOUT_RATE = 0.03  # of two friends' games
_MIN_SHOWN_SCORE = 0.5
_MAX_SHOWN_GAMES = 5

_TEXTS = {
    pb.EVIDENCE_KIND_FREQUENT_MEETINGS: (
        "In {total} games, they met {others} {count} times. By chance it would be about {expected:.1f} times."
    ),
    pb.EVIDENCE_KIND_ONE_WAY_RESULTS: (
        "They finished ahead of {others} whom they know in {count} of {total} games for points or stakes. "
        "A far better player would do so in about {expected:.0f}."
    ),
    pb.EVIDENCE_KIND_FEEDING: (
        "They took {count} of the {total} tiles that one player discarded to them. About {expected:.0f} is usual."
    ),
    pb.EVIDENCE_KIND_NEW_ACCOUNTS_LOSE: (
        "They finished ahead of {others} in {count} of {total} games. Those accounts were new, and played with "
        "hardly anyone else."
    ),
    pb.EVIDENCE_KIND_JOINT_DROPOUTS: (
        "They and one player dropped out together while both were losing, in {count} of their {total} games."
    ),
    pb.EVIDENCE_KIND_SHARED_ADDRESS: (
        "They played from the same network address as {others} whom they met. {total} accounts have used it."
    ),
}


class Acquaintance(NamedTuple):
    """What is known of a player whom the suspect has met."""

    game_count: int  # since the suspect's first game that is weighed. For one who was met once, it stops at 2.
    first_game_at: datetime | None  # None if it is no longer known


class Dossier(NamedTuple):
    """All that is weighed about one player."""

    player_id: str
    games: Sequence[PlayedGame]  # newest first
    acquaintances: Mapping[str, Acquaintance]
    salon_game_count: int  # the games in their salons, on the days on which they played there
    addresses: Sequence[Collection[str]]  # for each of their addresses, the players who have used it


def weigh(dossier: Dossier, listed_from: float) -> pb.Suspicion:
    """Returns the evidence against a player. It is listed if its score is at least `listed_from`."""
    case = _Case(dossier)
    harm = [found for found in case.harm() if found.score >= _MIN_SHOWN_SCORE]
    helper_ids = sorted({other for found in harm if found.score >= 1 for other in case.helpers_in(found)})
    evidence = sorted([*harm, *case.links(helper_ids or sorted(case.circle))], key=lambda found: -found.score)
    score = sum(found.score for found in evidence)
    involved = {other for found in harm for other in found.other_player_ids}
    first_at = min((game.ended_at for game in dossier.games if not involved.isdisjoint(game.others)), default=None)
    return pb.Suspicion(
        player_id=dossier.player_id,
        score=score,
        listed=bool(harm) and score >= listed_from,
        evidence=evidence,
        group_player_ids=[dossier.player_id, *helper_ids],
        first_game_time=datetime_to_wire(first_at),
    )


def surprise(count: int, total: int, rate: float) -> float:
    """Returns the score of `count` successes in `total` tries, if honest play succeeds at most at that rate."""
    if count <= total * rate:
        return 0.0
    misses = total - count
    return count * math.log10(count / total / rate) + (misses and misses * math.log10(misses / total / (1 - rate)))


class _Case:
    """The tests of one player. Their circle is those whom they seem to know. No result has a part in choosing it."""

    def __init__(self, dossier: Dossier) -> None:
        self._dossier = dossier
        self._games = dossier.games
        self._games_with: dict[str, list[PlayedGame]] = defaultdict(list)
        for game in self._games:
            for other in game.others:
                self._games_with[other].append(game)
        self._addresses = [users for users in dossier.addresses if self._is_private(users)]
        self.circle = {other for other in self._games_with if self._is_known(other)}
        strangers = {other for other in self._games_with.keys() - self.circle if not self._plays_mostly_here(other)}
        against_strangers = Counter(
            game.others[other].is_ahead for other in strangers for game in self._games_with[other]
        )
        odds = (against_strangers[True] + 2) / (against_strangers[False] + 2)
        self._honest_odds = min(_MAX_HONEST_ODDS, max(_HONEST_ODDS, _HONEST_FACTOR * odds))

    def harm(self) -> Iterator[pb.Evidence]:
        """Yields the signs of help. A test of each player in the circle gives only its strongest result."""
        singles = [self._results(pb.EVIDENCE_KIND_ONE_WAY_RESULTS, {other}) for other in sorted(self.circle)]
        one_way = max(
            [self._results(pb.EVIDENCE_KIND_ONE_WAY_RESULTS, self.circle), *self._strongest(singles)],
            key=lambda found: found.score,
        )
        new_accounts = self._results(pb.EVIDENCE_KIND_NEW_ACCOUNTS_LOSE, self._throwaways())
        # The two are largely about the same games, so the weaker counts half.
        min(new_accounts, one_way, key=lambda found: found.score).score /= 2
        yield from (one_way, new_accounts)
        yield from self._strongest(list(map(self._feeding, sorted(self.circle))))
        yield from self._strongest(list(map(self._dropouts, sorted(self.circle))))

    def helpers_in(self, found: pb.Evidence) -> set[str]:
        """Returns the known players in that evidence. One who often beats the player is more likely a victim."""
        known = self.circle.intersection(found.other_player_ids)
        if found.kind in (pb.EVIDENCE_KIND_FEEDING, pb.EVIDENCE_KIND_JOINT_DROPOUTS):
            return known
        records = {other: Counter(game.others[other].is_ahead for game in self._games_with[other]) for other in known}
        return {other for other, ahead in records.items() if ahead[True] >= _HONEST_ODDS * ahead[False]}

    def links(self, others: Sequence[str]) -> Iterator[pb.Evidence]:
        """Yields the signs that the player knows those others."""
        if not others:
            return
        wanted = set(others)
        met = [game for game in self._games if not wanted.isdisjoint(game.others)]
        counts = [len(wanted.intersection(game.others)) for game in met]
        other_seats, expected = (SEATS - 1) * len(self._games), len(self._games) * sum(map(self._chance_of, others))
        if surprise(sum(counts), other_seats, expected / other_seats) >= _SCORE_BEYOND_CHANCE:
            # Friends may play each other as they like. It matters where they face strangers, or should have been mixed.
            suspect = sum(
                count
                for game, count in zip(met, counts, strict=True)
                if game.is_matchmade or (game.is_staked and not self.circle.issuperset(game.others))
            )
            score = min(_MAX_MEETINGS_SCORE, surprise(suspect, other_seats, expected / other_seats))
            yield _evidence(
                pb.EVIDENCE_KIND_FREQUENT_MEETINGS, others, sum(counts), len(self._games), expected, score, met
            )
        users = max(self._addresses, key=lambda users: len(wanted.intersection(users)), default=())
        if sharing := wanted.intersection(users):
            yield _evidence(pb.EVIDENCE_KIND_SHARED_ADDRESS, sharing, len(sharing), len(users), 0, _ADDRESS_SCORE, [])

    def _is_private(self, users: Collection[str]) -> bool:
        """Whether an address is one household's or one group's. A mobile network puts many strangers behind one."""
        return len(users) <= _HOUSEHOLD or 2 * sum(user in self._games_with for user in users) > len(users)

    def _chance_of(self, other: str) -> float:
        """The chance that a game picked at random has that player."""
        return min(1.0, self._game_count(other) / max(self._dossier.salon_game_count, len(self._games)))

    def _game_count(self, other: str) -> int:
        return max(self._dossier.acquaintances[other].game_count, len(self._games_with[other]))

    def _plays_mostly_here(self, other: str) -> bool:
        return len(self._games_with[other]) >= _MOSTLY * self._game_count(other)

    def _is_known(self, other: str) -> bool:
        meetings = len(self._games_with[other])
        if meetings > 1 and any(other in users for users in self._addresses):
            return True
        is_beyond_chance = surprise(meetings, len(self._games), self._chance_of(other)) >= _SCORE_BEYOND_CHANCE
        return meetings >= MIN_MEETINGS and (is_beyond_chance or self._plays_mostly_here(other))

    def _throwaways(self) -> set[str]:
        """Many honest newcomers lose one game and go. So a single game counts only at a table without strangers."""
        new = set(filter(self._is_new_and_mostly_here, self._games_with))
        insiders = new | self.circle
        return {
            other for other in new if len(games := self._games_with[other]) > 1 or insiders.issuperset(games[0].others)
        }

    def _is_new_and_mostly_here(self, other: str) -> bool:
        first_game_at = self._dossier.acquaintances[other].first_game_at
        was_new = first_game_at is not None and self._games_with[other][-1].ended_at - first_game_at < _NEW_FOR
        return was_new and self._plays_mostly_here(other)

    def _results(self, kind: pb.EvidenceKind.ValueType, others: set[str]) -> pb.Evidence:
        """Tests how often the player finished ahead of all of those others who were in a game."""
        won, total, expected, losers = [], 0, 0.0, set[str]()
        friendly_left = _FRIENDLY_GAMES_PER_LOSER * len(others)
        for game in self._games_with[min(others)] if len(others) == 1 else self._games:
            ahead = {
                other: met.is_ahead
                for other, met in game.others.items()
                if other in others and met.is_ahead is not None
            }
            is_friendly = not (game.is_matchmade or game.is_staked)
            if not ahead or (is_friendly and not friendly_left):
                continue
            friendly_left -= is_friendly
            total += 1
            expected += self._honest_odds / (self._honest_odds + (1 if game.has_partners else len(ahead)))
            if all(ahead.values()):
                won.append(game)
                losers.update(ahead)
        score = surprise(len(won), total, expected / max(total, 1))
        return _evidence(kind, losers, len(won), total, expected, score, won)

    def _feeding(self, other: str) -> pb.Evidence:
        """Tests how many of that player's discards were taken, against all other discards at the same tables."""
        games = [game for game in self._games_with[other] if game.previous_id == other]
        fed = _sum([game.previous_discards for game in games])
        from_others = [game.previous_discards for game in self._games if game.previous_id != other]
        usual = _sum([_USUAL_DISCARDS, *from_others, *(game.other_discards for game in self._games)])
        rate = usual.taken / usual.made
        score = surprise(fed.taken, fed.made, _HONEST_FEEDING_FACTOR * rate)
        return _evidence(pb.EVIDENCE_KIND_FEEDING, [other], fed.taken, fed.made, rate * fed.made, score, games)

    def _dropouts(self, other: str) -> pb.Evidence:
        """Tests joint dropouts. Two who share a bad connection also drop out while they are winning."""
        games = self._games_with[other]
        losing = [game for game in games if game.others[other].both_were_losing]
        innocent = sum(game.others[other].dropped_out_together for game in games) - len(losing)
        rate = max(_HONEST_DROPOUT_RATE, _HONEST_FACTOR * innocent / len(games))
        score = surprise(len(losing), len(games), rate) if len(losing) >= MIN_MEETINGS else 0
        return _evidence(pb.EVIDENCE_KIND_JOINT_DROPOUTS, [other], len(losing), len(games), 0, score, losing)

    @staticmethod
    def _strongest(results: Sequence[pb.Evidence]) -> Iterator[pb.Evidence]:
        """The best of many tries is less surprising than a single one, so its score is lowered."""
        if results:
            best = max(results, key=lambda found: found.score)
            best.score = max(0.0, best.score - math.log10(len(results)))
            yield best


def _sum(counts: Sequence[Discards]) -> Discards:
    return Discards(sum(count.made for count in counts), sum(count.taken for count in counts))


def _evidence(
    kind: pb.EvidenceKind.ValueType,
    others: Collection[str],
    count: int,
    total: int,
    expected: float,
    score: float,
    games: Sequence[PlayedGame],
) -> pb.Evidence:
    players = "one player" if len(others) == 1 else f"{len(others)} players"
    return pb.Evidence(
        kind=kind,
        other_player_ids=sorted(others),
        count=count,
        total=total,
        expected=expected,
        score=score,
        game_ids=[game.id for game in games[:_MAX_SHOWN_GAMES]],
        text=_TEXTS[kind].format(others=players, count=count, total=total, expected=expected),
    )
