"""Tables in a salon with stakes."""

from okey101.v1.studio_pb2 import Settlement
from tests.support.studio_api import USERS

SALONS = [{"id": "stakes", "admission": True, "substitutes": True}, {"id": "free"}]
STAKES = {"salon_id": "stakes"}


async def admit(api, player, reference, **options):
    return await api.studio.admit(player.session.player, "stakes", reference=reference, **options)


async def staked_table(api, prefix="r", users=USERS, **rules):
    """The stakes' references are the prefix and the seat."""
    players = [await api.user(it) for it in users]
    for index, player in enumerate(players):
        await admit(api, player, f"{prefix}{index}")
    table = await players[0].create(rules=rules, **STAKES)
    for player in players[1:]:
        table = await player.join(table)
    return table, players


async def staked_game(api, *arguments, **rules):
    _, players = await staked_table(api, *arguments, **rules)
    return await api.start_all(players), players


def settlements(admissions):
    return {it.reference: Settlement.Name(it.settlement).removeprefix("SETTLEMENT_") for it in admissions}
