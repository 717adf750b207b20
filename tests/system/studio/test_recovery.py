"""The studio gives an account back to its owner."""

from datetime import UTC

import pytest

from okey101.client import Client
from tests.support.raw_api import outcomes, reason
from tests.support.studio_api import refused

OLD, NEW = "correct horse", "battery staple"


@pytest.fixture
async def ece(lobby):
    return lobby.person(await lobby.nobody.Register(name="Ece", password=OLD))


async def new_code(lobby, player, **options):
    return (await lobby.studio.create_reset_code(player.session.player, **options)).reset_code


def reset(lobby, code, replica=None, password=NEW):
    return lobby.nobody.ResetPassword(replica, reset_code=code, new_password=password)


def refresh(lobby, player):
    return lobby.nobody.RefreshToken(refresh_token=player.session.refresh_token)


async def test_a_code_sets_a_new_password_once_and_ends_the_other_sign_ins(lobby, ece):
    code = await new_code(lobby, ece, reason="showed a receipt")
    assert code.replace("-", "") not in await lobby.everything_stored()
    assert await reason(reset(lobby, code, password="short")) == "INVALID_FIELD"
    await refresh(lobby, ece)
    async with Client(lobby.stack.address("lobby")) as client:
        assert (await client.reset_password(f" {code.lower().replace('-', ' ')}\n", NEW)).id == ece.id
        assert len(await client.sign_ins()) == 1
    await lobby.run_jobs()
    assert await outcomes(refresh(lobby, ece), ece.ListSignIns()) == ["TOKEN_INVALID"] * 2
    assert (
        await outcomes(reset(lobby, code), lobby.nobody.SignIn(name="Ece", password=OLD)) == ["WRONG_CREDENTIALS"] * 2
    )
    await lobby.nobody.SignIn(name="Ece", password=NEW)
    assert [(act.actor, act.reason) async for act in lobby.studio.acts()] == [("Deniz", "showed a receipt")]


async def test_of_two_uses_on_two_replicas_one_succeeds(lobby, ece):
    code = await new_code(lobby, ece)
    assert await outcomes(reset(lobby, code, 0), reset(lobby, code, 1)) == ["OK", "WRONG_CREDENTIALS"]


async def test_a_code_expires_and_a_newer_one_replaces_it(lobby, ece):
    replaced = await new_code(lobby, ece)
    newer = await lobby.studio.create_reset_code(ece.session.player)
    assert newer.expire_time.ToDatetime(UTC) == lobby.after(86_400)
    assert await reason(reset(lobby, replaced)) == "WRONG_CREDENTIALS"
    lobby.clock.advance(86_400)
    assert await reason(reset(lobby, newer.reset_code)) == "WRONG_CREDENTIALS"


async def test_a_repeated_request_gives_a_working_code_but_no_second_use(lobby, ece):
    first, second = [await new_code(lobby, ece, request_id="once") for _ in range(2)]
    await reset(lobby, second)
    for code in (first, await new_code(lobby, ece, request_id="once")):
        assert await reason(reset(lobby, code)) == "WRONG_CREDENTIALS"


async def test_a_guest_who_lost_their_device_comes_back_as_a_registered_player(lobby):
    guest = await lobby.guest("Can")
    await lobby.studio.sign_out_player(guest.session.player)
    code = await new_code(lobby, guest)
    lobby.clock.advance(3600)
    await lobby.run_jobs()
    back = (await reset(lobby, code)).player
    assert (back.id, back.guest) == (guest.id, False)


async def test_a_code_is_no_way_round_a_ban_nor_into_a_studios_user(lobby, ece):
    code = await new_code(lobby, ece)
    await lobby.studio.ban(ece.session.player, reason="abuse", until=lobby.after(60))
    assert await reason(reset(lobby, code)) == "PLAYER_BANNED"
    lobby.clock.advance(60)
    await reset(lobby, code)

    guest = await lobby.guest()
    code = await new_code(lobby, guest)
    await lobby.studio.link(guest.id, "user")
    assert await reason(reset(lobby, code)) == "WRONG_CREDENTIALS"
    assert (await refused(lobby.studio.create_reset_code("user"))).reason == "STUDIO_ONLY"


async def test_the_studio_ends_all_sign_ins_on_every_replica_and_a_repeat_spares_a_new_one(lobby, ece):
    laptop = lobby.person(await lobby.nobody.SignIn(name="Ece", password=OLD))
    await lobby.studio.sign_out_player(ece.session.player, request_id="once")
    assert await outcomes(refresh(lobby, ece), refresh(lobby, laptop)) == ["TOKEN_INVALID"] * 2
    await lobby.run_jobs()
    assert await outcomes(ece.ListSignIns(0), laptop.ListSignIns(1)) == ["TOKEN_INVALID"] * 2
    again = lobby.person(await lobby.nobody.SignIn(name="Ece", password=OLD))
    await lobby.studio.sign_out_player(ece.session.player, request_id="once")
    await again.ListSignIns()


async def test_a_code_stops_working_when_the_password_changes_or_the_studio_signs_the_player_out(lobby, ece):
    code = await new_code(lobby, ece)
    await ece.ChangePassword(old_password=OLD, new_password=NEW)
    assert await reason(reset(lobby, code)) == "WRONG_CREDENTIALS"
    code = await new_code(lobby, ece)
    await lobby.studio.sign_out_player(ece.session.player)
    assert await reason(reset(lobby, code)) == "WRONG_CREDENTIALS"
