import pytest

from okey101.client import AuthenticationError
from okey101_runtime.errors import StartupError
from tests.support.raw_api import RawPlayer, reason
from tests.support.stacks import SERVICE_TOKEN
from tests.support.studio_api import KEY, SERVICE

NEW_KEY = "the-studio-key-that-comes-next-0123456789"


async def reasons_on_every_call(studio_api, token):
    calls = [(studio_api.raw(method.name, token), method) for method in SERVICE.methods]
    return {await reason(call.read() if method.server_streaming else call) for call, method in calls}


async def test_no_token_a_players_token_and_a_retired_key_are_refused_on_every_call(new_studio_api):
    studio_api = await new_studio_api(studio_keys=f"{NEW_KEY}, {KEY}")
    player = await studio_api.user("ayse")
    for key in (KEY, NEW_KEY):
        await studio_api.raw("ListEvents", key)
    await studio_api.restart_lobby(studio_keys=NEW_KEY)
    before = await studio_api.everything_stored()
    assert await reasons_on_every_call(studio_api, None) == {"TOKEN_MISSING"}
    for token in (player.token, player.session.refresh_token, SERVICE_TOKEN, KEY, f"{NEW_KEY},{KEY}"):
        assert await reasons_on_every_call(studio_api, token) == {"TOKEN_INVALID"}
    assert await studio_api.everything_stored() == before
    await studio_api.raw("ListEvents", NEW_KEY)
    assert await reason(RawPlayer(studio_api, NEW_KEY).GetMySeat()) == "TOKEN_INVALID"
    with pytest.raises(AuthenticationError):
        await studio_api.studio.sweep()


async def test_with_no_key_set_every_call_is_refused(new_studio_api):
    studio_api = await new_studio_api(studio_keys=None)
    for token in (KEY, "None", SERVICE_TOKEN):
        assert await reasons_on_every_call(studio_api, token) == {"TOKEN_INVALID"}


@pytest.mark.parametrize("keys", ["short", f"{KEY},"])
async def test_a_weak_key_stops_the_start(new_studio_api, keys):
    with pytest.raises(StartupError, match="OKEY101_STUDIO_KEYS"):
        await new_studio_api(studio_keys=keys)
