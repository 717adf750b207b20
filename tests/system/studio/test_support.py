"""What a support desk does with the studio's key."""

import asyncio
import json
from datetime import UTC

import pytest

from okey101.records import Record, verify
from okey101.v1 import lobby_pb2, rating_pb2
from okey101.v1 import studio_pb2 as pb
from tests.support.rating_api import counts
from tests.support.raw_api import once_available, outcomes, reason
from tests.support.stacks import eventually
from tests.support.studio_api import USERS, refused

PERSONAL = {"name": "ERASE name", "avatar_url": "https://example.com/ERASE", "metadata": {"note": "ERASE note"}}


async def finished_game(api):
    table, players = await api.reserved_game(rounds=2)
    await api.engine(table).throw_to(players[0].id)
    await api.events("rating_changed", 4)
    return table, players


async def test_players_are_found_by_any_part_of_their_name(lobby):
    names = ["Işıl Yıldız", "YILDIRIM", "Ayşe", "100%_x"]
    ids = [
        (await (lobby.user(f"u{index}", name=it) if index % 2 else lobby.guest(it))).id
        for index, it in enumerate(names)
    ]

    async def found(text):
        return sorted([names[ids.index(it.player.id)] async for it in lobby.studio.search_players(text)])

    assert await found("yıld") == await found("YILD") == sorted(names[:2])
    assert (await found("YŞ"), await found("%"), await found("l y")) == (["Ayşe"], ["100%_x"], ["Işıl Yıldız"])
    first = await lobby.raw("ListPlayers", name_part="y", page_size=2)
    last = await lobby.raw("ListPlayers", name_part="y", page_token=first.next_page_token)
    assert [it.player.id for it in (*first.players, *last.players)] == sorted(ids[:3])


async def test_any_part_of_a_name_is_found_whatever_signs_it_holds(lobby):
    names = ["O'Neil \\ (1)", "a:* & !b|c", "Çağrı 🀄"]
    for index, name in enumerate(names):
        await lobby.user(f"u{index}", name=name)
    for name in names:
        for part in {name[start : start + size] for start in range(len(name)) for size in (1, 2, 3, 5)}:
            if part.strip():
                assert name in [it.player.name async for it in lobby.studio.search_players(part)], part


async def test_a_player_is_found_by_a_whole_name_past_or_present_and_by_id(lobby):
    renamed, other = await lobby.guest("Kaba Adam"), await lobby.guest("Kaba Adam 2")
    await lobby.studio.rename(renamed.session.player, "Nazik")
    [former] = (await lobby.studio.player(renamed.session.player)).former_names
    assert (former.name, former.taken_away) == ("Kaba Adam", True)
    for fields in ({"name": "kaba adam"}, {"name": "NAZİK"}, {"player_ids": [renamed.id, "unknown", ""]}):
        assert [it.player.id for it in (await lobby.raw("ListPlayers", **fields)).players] == [renamed.id]
    assert [it.player.id async for it in lobby.studio.search_players("Kaba")] == [other.id]


@pytest.mark.parametrize(
    ("name", "typed"), [("Вова", "Вова"), ("Наталья", "наталья"), ("НИНА", "нина"), ("Νίκος", "Νίκος")]
)
async def test_names_in_other_scripts_are_found(lobby, name, typed):
    await lobby.user("u", name=name)
    assert [it.player.name async for it in lobby.studio.search_players(typed)] == [name]


async def test_the_reasons_of_acts_on_a_players_games_and_tables_are_erased_with_them(studio_api):
    studio, (table, _) = studio_api.studio, await finished_game(studio_api)
    await studio.void_game(table.game_id, reason="ERASE colluded")
    running, _ = await studio_api.reserved_game()
    await studio.end_game(running.game_id, reason="ERASE asked")
    await studio.cancel_table(await studio.reserve_table(USERS), reason="ERASE is ill")
    assert sum("ERASE" in it.reason for it in [act async for act in studio.acts()]) == 3
    await studio.delete_player(USERS[2])
    assert b"ERASE".hex() not in await studio_api.every_row_in_hex()


async def test_any_profile_seat_history_and_record_can_be_read(studio_api):
    studio, (table, players) = studio_api.studio, await studio_api.reserved_game(spectators=False)
    found = await studio.player(USERS[2])
    assert (found.table_id, found.seat, found.game_id, found.profile.rating) == (table.id, 2, table.game_id, 1400)
    assert (await refused(studio.game_record(table.game_id))).reason == "GAME_RUNNING"
    await studio_api.engine(table).throw_to(players[0].id)
    await players[2].history(1)
    assert [it.change.game_id async for it in studio.history(USERS[2])] == [table.game_id]
    verify(Record.from_json(await studio.game_record(table.game_id)))
    await studio_api.stack.stop("rating")
    assert not (await studio.player(USERS[2])).HasField("profile")
    assert await reason(studio_api.raw("ExportPlayer", player={"external_id": USERS[2]})) == "UNAVAILABLE"


async def test_a_player_is_renamed_at_their_table_too(lobby):
    guest, user = await lobby.guest("Rude"), await lobby.user("ayse", name="Ayşe")
    table = await guest.create()
    assert (await refused(lobby.studio.rename(guest.session.player, "AYŞE"))).reason == "NAME_TAKEN"
    await lobby.studio.rename(guest.session.player, "Polite", reason="offensive")
    assert (await user.look(table)).seats[0].player.name == "Polite"
    assert (await lobby.studio.rename("ayse", "Polite")).player.name == "Polite"
    assert [it.kind async for it in lobby.studio.acts()] == [pb.ACT_KIND_RENAME] * 2


async def test_a_linked_guest_keeps_their_rating_and_tokens(studio_api):
    studio, (guest, other) = studio_api.studio, await studio_api.guests(2)
    await studio_api.rate(guest, 1500)
    calls = [studio_api.raw("LinkPlayer", player_id=it.id, external_id="twin") for it in await studio_api.guests(2)]
    assert await outcomes(*calls) == ["EXTERNAL_ID_TAKEN", "OK"]
    for _ in range(2):
        linked = await studio.link(guest.id, "ayse")
    assert (linked.player.guest, linked.profile.rating, (await studio_api.user("ayse")).id) == (False, 1500, guest.id)
    assert (await guest.GetProfile()).profile.rating == 1500
    assert (await refused(studio.link(guest.id, "another"))).reason == "ALREADY_REGISTERED"
    assert await reason(other.ChangeName(name=linked.player.name)) == "NAME_TAKEN"


async def test_a_correction_is_one_line_with_its_reason_even_if_the_rating_service_was_down(studio_api):
    studio, player = studio_api.studio, await studio_api.user("ayse")
    request = {"request_id": "once", "player": {"external_id": "ayse"}, "points": -30, "reason": "ticket 7"}
    await studio_api.stack.stop("rating")
    assert await reason(studio_api.raw("CorrectRating", **request)) == "UNAVAILABLE"
    await studio_api.stack.start("rating")
    await studio_api.events("rating_changed", 1)
    assert (await studio.correct_rating("ayse", 5, reason="goodwill")).profile.rating == 1375
    await once_available(lambda: studio_api.raw("CorrectRating", **request))
    assert [(it.change.points, it.act.reason) async for it in studio.history("ayse")] == [
        (5, "goodwill"),
        (-30, "ticket 7"),
    ]
    assert "ticket" not in str(await player.ListHistory()) and counts((await player.GetProfile()).profile) == (
        0,
        0,
        0,
        0,
    )


async def test_a_voided_game_leaves_ratings_and_counts_as_they_were_and_is_voided_once(studio_api):
    studio, (table, players) = studio_api.studio, await finished_game(studio_api)
    await asyncio.gather(*(studio.void_game(table.game_id, reason="collusion") for _ in range(2)))
    for player in players:
        profile, (voided, played) = (await player.GetProfile()).profile, (await player.ListHistory()).changes
        assert (profile.rating, profile.rank, counts(profile)) == (1400, 0, (0, 0, 0, 0))
        assert (voided.reason, voided.points) == (rating_pb2.RATING_REASON_VOIDED, -played.points)
    assert (await anext(studio.history(USERS[0]))).act.reason == "collusion"
    assert (await players[0].ListMyGames()).games[0].voided

    running, _ = await studio_api.game(rated=False)
    assert (await refused(studio.void_game(running.game_id, reason="x"))).reason == "GAME_RUNNING"
    await studio_api.engine(running).control("AbortGame")
    assert (await studio.void_game(running.game_id, reason="x")).voided
    assert [it.game_id for it in await studio_api.events("game_voided")] == [table.game_id, running.game_id]


async def test_a_studios_user_cannot_shed_a_leavers_ban_and_the_studio_hears_of_a_deletion(studio_api):
    table, [leaver, *_] = await studio_api.reserved_game()
    await leaver.GetGame(game_id=table.game_id)
    await leaver.LeaveTable(table_id=table.id)
    assert (await leaver.DeleteAccount()).erase_time.ToDatetime(UTC) == studio_api.after(900)
    leaver = await studio_api.user(USERS[0])
    assert await reason(leaver.CreateTable()) == "LEAVER_BANNED"
    await studio_api.end_game(table)
    studio_api.clock.advance(900)
    assert not (await leaver.DeleteAccount()).HasField("erase_time")
    assert [it.player_deleted for it in await studio_api.events("player_deleted")] == [
        pb.PlayerRef(player_id=leaver.id)
    ]


@pytest.mark.parametrize("by", ["the studio, in a game", "the studio, while the engine is down", "the player"])
async def test_the_export_has_everything_and_a_deletion_leaves_no_trace_in_any_schema(new_studio_api, by):
    api = await new_studio_api("engine", "rating", salons=[{"id": "main"}, {"id": "stakes", "admission": True}])
    studio, gone, (friend, *others) = api.studio, await api.guest("ERASE old"), await api.guests(3)
    await gone.ChangeName(name="ERASE older")
    await studio.link(gone.id, "ERASE-id", reason="ERASE asked")
    await api.user("ERASE-id", **PERSONAL)
    await api.nobody.RefreshToken(refresh_token=gone.session.refresh_token, device_name="ERASE phone")
    await gone.befriend(friend)
    await gone.BlockPlayer(player_id=(await api.guest()).id)
    await studio.admit("ERASE-id", "stakes", reference="r", reason="ERASE paid")
    await studio.correct_rating("ERASE-id", 7, reason="ERASE complained")
    await studio.rename("ERASE-id", "ERASE new", reason="ERASE name")
    table = await gone.create()
    for player in (friend, *others):
        await player.join(table)
    table = await api.start_all([gone, friend, *others])
    await gone.GetGame(game_id=table.game_id)
    await gone.SendChat(table_id=table.id, text="ERASE said")
    await friend.SendChat(table_id=table.id, text="a friend's words")
    await friend.ReportChat(table_id=table.id, chat_line_id=1)
    await friend.ReportPlayer(player_id=gone.id, kind=lobby_pb2.REPORT_KIND_NAME, comment="ERASE is rude")
    await gone.ReportPlayer(player_id=friend.id, kind=lobby_pb2.REPORT_KIND_NAME, comment="ERASE wrote")
    await studio.mute("ERASE-id", reason="ERASE muted", until=None)

    text = await studio.export_player("ERASE-id")
    document = json.loads(text)
    held = ("-id", " new", " note", " phone", " said", " wrote", " muted", " complained", " paid")
    assert all(f"ERASE{it}" in text for it in held) and "a friend's words" not in text
    assert "is rude" not in text
    assert (document["profile"]["rating"], document["games"][0]["game_id"]) == (1407, table.game_id)
    assert all(document[it] for it in ("friends", "blocked", "admissions", "rating_history", "events", "acts"))
    assert b"ERASE".hex() in await api.every_row_in_hex()

    if by == "the player":
        await api.end_game(table)
        await gone.DeleteAccount()
        assert b"ERASE-id".hex() in await api.every_row_in_hex()
    else:
        if "down" in by:
            await api.stack.stop("engine")
        for _ in range(2):
            await studio.delete_player("ERASE-id", request_id="once")
        if "down" in by:
            await api.stack.start("engine")
        await api.events("player_left", 1)
    await api.run_jobs()  # The other lobby learns of the revocation at its next poll.
    assert await reason(gone.GetMySeat()) == "TOKEN_INVALID"
    assert len(await api.events("admission_released", 1)) == 1
    if by == "the player":
        api.clock.advance(30 * 86_400)
    await api.run_jobs()
    await eventually(lambda: api.sql(f"SELECT deleted FROM rating.players WHERE id = '{gone.id}'"))
    everything = await api.every_row_in_hex()
    assert not [it for it in (b"ERASE", b"erase") if it.hex() in everything]
    assert (await api.user("ERASE-id")).id != gone.id
