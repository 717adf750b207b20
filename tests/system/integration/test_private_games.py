from tests.support.raw_api import awaits_rematch, reason
from tests.system.integration.rigged import RiggedGame


async def ids_shown(viewer, player, **fields):
    return [line.game_id for line in (await viewer.ListHistory(player_id=player.id, **fields)).changes]


async def test_a_private_games_id_is_shown_only_to_its_players(api):
    game, stranger = await RiggedGame.begin(api, private=True, rounds=1), await api.guest()
    code = (await game.players[0].look(game.table)).invitation_code
    await game.play()
    await game.lines(*game.players)
    player, opponent = game.players[:2]

    assert await ids_shown(stranger, player) == [""]
    assert await ids_shown(stranger, player, game_id=game.id) == []
    assert await ids_shown(player, player) == await ids_shown(opponent, player, game_id=game.id) == [game.id]
    assert (await player.until(game.table, awaits_rematch)).last_game_id == game.id
    await opponent.LeaveTable(table_id=game.table.id)
    assert not (await stranger.join(game.table, invitation_code=code)).last_game_id


async def test_a_leavers_line_shows_a_public_games_id_and_no_private_one(api):
    stranger, shown = await api.guest(), {}
    for private in (True, False):
        table, (leaver, *_) = await api.game(private=private)
        await leaver.LeaveTable(table_id=table.id)
        await leaver.history(1)
        shown[private] = await ids_shown(stranger, leaver) == [table.game_id]
    assert shown == {True: False, False: True}


async def test_a_code_shows_the_id_only_for_watching_and_a_removed_player_cannot_use_it(api):
    host, removed, invited = await api.guests(3)
    table = await host.create(private=True)
    code = table.invitation_code
    assert not (await invited.look(table, invitation_code=code)).game_id
    await removed.join(table, invitation_code=code)
    await host.RemovePlayer(table_id=table.id, player_id=removed.id)
    for _ in range(3):
        await host.AddBot(table_id=table.id)
    await host.start(table)

    await invited.GetGame(game_id=(await invited.look(table, invitation_code=code)).game_id)
    await host.LeaveTable(table_id=table.id)
    for call in (removed.GetGame, removed.ExportGame):
        assert await reason(call(game_id=table.game_id)) == "REMOVED_FROM_TABLE"
