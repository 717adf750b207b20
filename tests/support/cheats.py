"""A farm of accounts that throw their games to one winner, through the real services."""

import itertools

from okey101.rules import games
from okey101_lobby.model.evidence import EVIDENCE_WINDOW
from tests.support.simulated_games import play_game, seat_all, throw

# A few games are enough for this score, so the tests stay short.
SETTINGS = {
    "suspicion_score": 2.5,
    "line_up_games": 0,
    "trusted_proxies": "127.0.0.1",
    "access_token_seconds": 2 * int(EVIDENCE_WINDOW.total_seconds()),
}
ADDRESS = "203.0.113.7"


def fix_winning_deal(monkeypatch):
    """On this deal, every seat that plays `normal` against three who never open does better than they do."""
    monkeypatch.setattr(games, "deal_key", lambda secret, game_id, number, entropy: bytes([3]))


async def run_farm(api, winner, helpers, count=5):
    """Plays one-round games from one address, and returns their ids once the lobby has weighed them."""
    game_ids = []
    for player in (winner, *helpers):
        player.address = ADDRESS
    for three in itertools.islice(itertools.cycle(itertools.combinations(helpers, 3)), count):
        players = [winner, *three]
        await seat_all(players, rules={"rounds": 1}, private=True)
        game_ids.append(await play_game(api, players, {helper.id: throw for helper in helpers}))
    await weigh_games(api)
    return game_ids


async def weigh_games(api):
    await api.run_jobs()
    api.clock.advance(16 * 60)
    await api.run_jobs()
