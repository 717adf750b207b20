import pytest

from okey101.client import AuthenticationError, Studio
from okey101_runtime.errors import StartupError
from tests.lobby.people import Person, reason
from tests.studio.offices import KEY, SERVICE
from tests.support.stacks import SERVICE_TOKEN

NEW_KEY = "the-studio-key-that-comes-next-0123456789"


async def reasons_on_every_call(office, token):
    calls = [(office.raw(method.name, token), method) for method in SERVICE.methods]
    return {await reason(call.read() if method.server_streaming else call) for call, method in calls}


async def test_no_token_a_players_token_and_a_retired_key_are_refused_on_every_call(new_office):
    office = await new_office(studio_keys=f"{NEW_KEY}, {KEY}")
    player = await office.user("ayse")
    for key in (KEY, NEW_KEY):
        await office.raw("ListEvents", key)
    await office.restart_lobby(studio_keys=NEW_KEY)
    before = office.everything_stored()
    assert await reasons_on_every_call(office, None) == {"TOKEN_MISSING"}
    for token in (player.token, player.session.refresh_token, SERVICE_TOKEN, KEY, f"{NEW_KEY},{KEY}"):
        assert await reasons_on_every_call(office, token) == {"TOKEN_INVALID"}
    assert office.everything_stored() == before
    await office.raw("ListEvents", NEW_KEY)
    assert await reason(Person(office, NEW_KEY).GetMySeat()) == "TOKEN_INVALID"
    with pytest.raises(AuthenticationError):
        await office.studio.sweep()


async def test_with_no_key_set_every_call_is_refused(new_office):
    office = await new_office(studio_keys=None)
    for token in (KEY, "None", SERVICE_TOKEN):
        assert await reasons_on_every_call(office, token) == {"TOKEN_INVALID"}


@pytest.mark.parametrize("keys", ["short", f"{KEY},"])
async def test_a_weak_key_stops_the_start(new_office, keys):
    with pytest.raises(StartupError, match="OKEY101_STUDIO_KEYS"):
        await new_office(studio_keys=keys)


def test_the_sdk_calls_every_rpc():
    used = {
        name for method in vars(Studio).values() if hasattr(method, "__code__") for name in method.__code__.co_names
    }
    assert set(SERVICE.methods_by_name) <= used
