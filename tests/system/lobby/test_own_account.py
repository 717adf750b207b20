"""A player's password, name and sign-ins, and guests who are out of reach."""

import asyncio

import pytest

from okey101.v1.lobby_pb2 import REPORT_KIND_NAME
from okey101_lobby.accounts.passwords import PasswordHasher
from tests.support.raw_api import outcomes, reason
from tests.support.stacks import eventually, refusal

OLD, NEW = "correct horse", "battery staple"
CHANGE = {"old_password": OLD, "new_password": NEW}


@pytest.fixture
async def devices(lobby):
    phone = lobby.person(await lobby.nobody.Register(name="Ece", password=OLD, device_name="Phone"))
    lobby.clock.advance(10)
    return phone, lobby.person(await lobby.nobody.SignIn(name="Ece", password=OLD))


def refresh(api, player, **fields):
    return api.nobody.RefreshToken(refresh_token=player.session.refresh_token, **fields)


async def test_a_new_password_takes_the_old_and_ends_the_other_sign_ins(lobby, devices):
    phone, laptop = devices
    assert await reason(phone.ChangePassword(old_password=NEW, new_password=NEW)) == "WRONG_CREDENTIALS"
    assert (await refusal(phone.ChangePassword(old_password=OLD, new_password="x")))[2]["field"] == "new_password"
    for replica in (0, 1):
        await phone.ChangePassword(replica, request_id="once", **CHANGE)
    assert await reason(phone.ChangePassword(request_id="once", old_password=OLD, new_password=OLD)) == "INVALID_FIELD"
    assert await outcomes(refresh(lobby, laptop), laptop.ListSalons()) == ["TOKEN_INVALID"] * 2
    await refresh(lobby, phone)
    assert await reason(lobby.nobody.SignIn(name="Ece", password=OLD)) == "WRONG_CREDENTIALS"
    await lobby.nobody.SignIn(name="Ece", password=NEW)
    assert await reason((await lobby.guest()).ChangePassword(**CHANGE)) == "NO_PASSWORD"


async def test_of_two_changes_at_once_one_holds(lobby, devices):
    calls = [
        it.ChangePassword(index, old_password=OLD, new_password=NEW + str(index)) for index, it in enumerate(devices)
    ]
    assert await outcomes(*calls) == ["OK", "WRONG_CREDENTIALS"]


async def test_a_sign_in_whose_password_is_changed_as_it_is_checked_fails(lobby, devices, monkeypatch):
    matches = PasswordHasher.matches

    async def match_and_lose_the_race(*arguments):
        monkeypatch.undo()
        await devices[0].ChangePassword(**CHANGE)
        return await matches(*arguments)

    monkeypatch.setattr(PasswordHasher, "matches", match_and_lose_the_race)
    assert await reason(lobby.nobody.SignIn(name="Ece", password=OLD)) == "WRONG_CREDENTIALS"


async def test_deleting_takes_the_password_and_a_stolen_token_cannot_guess_it(new_api):
    lobby = await new_api(wrong_passwords_per_account=2)
    player = lobby.person(await lobby.nobody.Register(name="Ece", password=OLD))
    assert (await refusal(player.DeleteAccount()))[2]["field"] == "password"
    assert await reason(player.DeleteAccount(password=NEW)) == "WRONG_CREDENTIALS"
    await player.ChangeName(name="Another")
    assert await reason(player.ChangePassword(old_password=NEW, new_password=NEW)) == "WRONG_CREDENTIALS"
    assert await reason(player.DeleteAccount(password=OLD)) == "RATE_LIMITED"
    lobby.clock.advance(300)
    await player.DeleteAccount(password=OLD)
    assert not await lobby.sql("SELECT count(*) FROM lobby.players")


async def test_sign_ins_are_listed_and_only_ones_own_can_be_ended(lobby, devices):
    phone, laptop = devices
    lobby.clock.advance(10)
    await refresh(lobby, laptop, device_name="Laptop")
    other, own = (await phone.ListSignIns()).sign_ins
    assert [(it.device_name, it.current) for it in (other, own)] == [("Laptop", False), ("Phone", True)]
    assert [lobby.clock.now() - it.ToSeconds() for it in (other.create_time, other.last_use_time)] == [10, 0]
    await (await lobby.guest()).EndSignIn(sign_in_id=other.id)
    await refresh(lobby, laptop)
    await phone.EndSignIn(sign_in_id=other.id)
    assert await reason(refresh(lobby, laptop)) == "TOKEN_INVALID"
    assert list((await phone.ListSignIns()).sign_ins) == [own]


async def test_a_new_name_keeps_the_id_and_the_rating_frees_the_old_one_and_is_limited(new_api):
    api = await new_api("rating", access_token_seconds=10**6)
    guest, other = await api.guest("Eski"), await api.guest("Kemal")
    await api.rate(guest, 1500)
    table = await guest.create()
    assert await reason(guest.ChangeName(name="KemaI")) == "NAME_TAKEN"
    for name in ("Bir", "Bir", "İki", "Üç"):
        assert (await guest.ChangeName(name=name)).player.id == guest.id
    assert await reason(guest.ChangeName(name="Dört")) == "RATE_LIMITED"
    seen, profile = await other.look(table), (await other.GetProfile(player_id=guest.id)).profile
    assert (seen.seats[0].player.name, profile.rating) == ("Üç", 1500) and seen.version > table.version
    await other.ChangeName(name="Eski")
    api.clock.advance(86_400)
    await guest.ChangeName(name="Dört")


async def test_of_several_who_race_for_a_name_one_gets_it(lobby):
    names = ["Kemal", "KemaI", "kemal", "Kernal"]
    calls = [it.ChangeName(name=name) for it, name in zip(await lobby.guests(4), names, strict=True)]
    assert await outcomes(*calls) == ["NAME_TAKEN"] * 3 + ["OK"]


async def test_nobody_takes_the_name_of_a_studios_user_who_is_named_by_the_studio_alone(studio_api):
    user, guest = await studio_api.user("one", name="Kemal"), await studio_api.guest()
    await studio_api.user("two", name="Kemal")
    calls = [
        studio_api.guest("KEMAL"),
        studio_api.nobody.Register(name="KemaI", password=OLD),
        guest.ChangeName(name="Kernal"),
        guest.UpgradeGuest(name="Kemal", password=OLD),
    ]
    assert await outcomes(*calls) == ["NAME_TAKEN"] * 4
    assert await reason(user.ChangeName(name="Other")) == "STUDIO_ONLY"
    for external_id in ("one", "two"):
        await studio_api.user(external_id, name="Deniz")
    assert await outcomes(studio_api.guest("Kemal"), studio_api.guest("Deniz")) == ["NAME_TAKEN", "OK"]


async def test_a_made_up_name_is_found_when_every_short_number_is_taken(lobby):
    await lobby.sql("""
        INSERT INTO lobby.players (id, name, name_key, name_skeletons, created_at)
        SELECT n, 'Guest ' || n, 'guest ' || n, ARRAY['guest ' || n], now() FROM generate_series(0, 9999) AS n
    """)
    assert len({it.session.player.name for it in await lobby.guests(100)}) == 100


async def test_only_guests_who_never_played_and_whom_no_token_reaches_are_cleared_away(new_api):
    api = await new_api("engine", "rating", refresh_token_days=200, access_token_seconds=10**8)
    table, [played] = await api.game(bots=3)
    await api.end_game(table)
    signed_out, expired, reachable, reported = [await api.guest(name) for name in ("Out", "Old", "Here", "Rude")]
    member = api.person(await api.nobody.Register(name="Member", password=OLD))
    await reachable.ReportPlayer(player_id=reported.id, kind=REPORT_KIND_NAME)
    everyone = [played, signed_out, expired, reachable, reported, member]
    leaving = (played, signed_out, reported, member)
    await asyncio.gather(*(api.nobody.SignOut(refresh_token=it.session.refresh_token) for it in leaving))

    async def gone_after(seconds):
        api.clock.advance(seconds)
        await api.run_jobs()
        kept = {it.id for it in (await reachable.BatchGetPlayers(player_ids=[it.id for it in everyone])).players}
        return [it for it in everyone if it.id not in kept]

    assert await gone_after(599) == []
    assert await gone_after(2) == [signed_out]
    assert await gone_after(100 * 86_400) == [signed_out, reported]
    await refresh(api, reachable)
    assert await gone_after(101 * 86_400) == [signed_out, expired, reported]
    await api.guest("Old")
    await eventually(lambda: api.sql("SELECT count(*) = 3 FROM rating.players WHERE deleted"))
