import asyncio
import hashlib

import grpc
import pytest

from okey101.client import AuthenticationError
from okey101.v1 import studio_pb2 as pb
from okey101.wire.errors import unpack_details
from okey101_runtime.errors import StartupError
from tests.support.raw_api import RawPlayer, reason
from tests.support.stacks import SERVICE_TOKEN, refusal
from tests.support.studio_api import KEY, SERVICE, refused

NEW_KEY = "the-studio-key-that-comes-next-0123456789"
# Written out apart from the lobby's table, so that a new call must be placed twice. All other calls need an admin key.
READING = {
    *(name for name in SERVICE.methods_by_name if name.startswith(("Get", "List", "Watch", "Preview"))),
    "ExportFigures",
} - {"ListKeys"}
SUPPORTING = {
    *("MutePlayer", "UnmutePlayer", "BanPlayer", "UnbanPlayer", "RenamePlayer", "UnseatPlayer", "EndGame"),
    *("ClaimReport", "ResolveReport", "DismissSuspicion", "CorrectRating", "VoidGame", "VoidPlayerGames"),
    *("WithdrawAdmission", "CreateResetCode", "SignOutPlayer", "ExportPlayer", "DeletePlayer"),
}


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


async def test_each_role_may_make_exactly_its_calls_and_a_refusal_changes_nothing(studio_api):
    allowed = {"viewer": READING, "support": READING | SUPPORTING, "admin": set(SERVICE.methods_by_name)}
    for role, names in allowed.items():
        secret, let_in = (await studio_api.studio.create_key(role, role)).secret, set()
        before = await studio_api.everything_stored()
        for method in SERVICE.methods:
            call = studio_api.raw(method.name, secret)
            try:
                await (call.read() if method.server_streaming else call)
                call.cancel()
            except grpc.aio.AioRpcError as error:
                why, figures = unpack_details(error)
                assert why not in ("TOKEN_INVALID", "INTERNAL"), method.name
                if why == "ROLE_TOO_LOW":
                    assert (error.code(), figures["have"]) == (
                        grpc.StatusCode.PERMISSION_DENIED,
                        f"KEY_ROLE_{role.upper()}",
                    )
                    continue
            let_in.add(method.name)
        assert let_in == names
        assert role != "viewer" or await studio_api.everything_stored() == before


async def test_a_key_works_on_every_replica_at_once_and_only_its_hash_is_stored(lobby):
    request = {"request_id": "r", "name": "Ayşe", "role": pb.KEY_ROLE_SUPPORT}
    made = await lobby.raw("CreateKey", replica=0, **request)
    assert (await lobby.raw("GetOwnKey", made.secret, replica=1)).key == made.key
    assert await lobby.raw("CreateKey", replica=1, **request) == made
    assert [key async for key in lobby.studio.list_keys()] == [made.key]
    stored = await lobby.everything_stored()
    assert hashlib.sha256(made.secret.encode()).hexdigest() in stored
    assert made.secret[12:] not in stored and made.secret.encode().hex() not in stored
    # Another admin who repeats the request must not learn the secret.
    other = await lobby.studio.create_key("Can", "admin")
    assert await reason(lobby.raw("CreateKey", other.secret, **request)) == "INVALID_FIELD"
    assert await reason(lobby.raw("GetOwnKey", made.secret[:-1])) == "TOKEN_INVALID"


async def test_a_revoked_key_stops_on_every_replica_and_its_streams_and_long_polls_end(lobby):
    made, kept = [await lobby.studio.create_key(name, "viewer") for name in ("Ayşe", "Can")]
    streams = [lobby.raw("WatchEvents", key.secret, replica) for key in (made, kept) for replica in (0, 1)]
    poll = asyncio.ensure_future(reason(lobby.raw("ListEvents", made.secret, wait_seconds=25)))
    for stream in streams:
        await stream.read()
    assert (await lobby.studio.revoke_key(made.key.id)).HasField("revoke_time")
    async with asyncio.timeout(5):
        for replica in (0, 1):
            assert await reason(lobby.raw("ListGames", made.secret, replica)) == "TOKEN_INVALID"
            assert (await refusal(streams[replica].read()))[1] == "TOKEN_INVALID"
        assert await poll == "TOKEN_INVALID"
    assert not any(stream.done() for stream in streams[2:])
    assert (await refused(lobby.studio.revoke_key(0))).reason == "KEY_NOT_FOUND"


async def test_two_keys_cannot_look_alike_but_a_revoked_keys_name_is_free(lobby):
    first = await lobby.studio.create_key("Ali", "viewer")
    for name in ("Ali", " ali ", "Аli", "Settings"):
        assert (await refused(lobby.studio.create_key(name, "admin"))).reason == "KEY_NAME_TAKEN"
    await lobby.studio.revoke_key(first.key.id)
    assert (await lobby.studio.create_key("Ali", "admin")).key.id != first.key.id


async def test_an_act_records_its_key_and_only_an_admin_key_can_name_somebody_else(lobby):
    await lobby.user("user")
    secrets = [
        (await lobby.studio.create_key(name, role)).secret for name, role in [("Ayşe", "support"), ("backend", "admin")]
    ]
    for secret, actor in [(secrets[0], "the boss"), (secrets[1], "Can"), (secrets[1], ""), (KEY, "")]:
        await lobby.raw("UnmutePlayer", secret, player={"external_id": "user"}, actor=actor)
    acts = [(act.key_name, act.actor) async for act in lobby.studio.acts(player="user")]
    assert acts[::-1] == [("Ayşe", "Ayşe"), ("backend", "Can"), ("backend", "backend"), ("settings", "")]
    assert [act.actor async for act in lobby.studio.acts(key_name="backend")] == ["backend", "Can"]


async def test_no_role_sees_the_tiles_of_a_running_game(studio_api):
    table, _ = await studio_api.game()
    for name, fields in [("GetGameRecord", {}), ("GetEndedGame", {}), ("ListPositions", {"round_number": 1})]:
        assert await reason(studio_api.raw(name, game_id=table.game_id, **fields)) == "GAME_RUNNING"
    await studio_api.end_game(table)
    [deal] = [position async for position in studio_api.studio.replay(table.game_id, 1)]
    assert sorted(len(hand.tiles) for hand in deal.hands) == [21, 21, 21, 22]


async def test_an_agents_reset_code_opens_no_running_game_and_ends_with_their_key(studio_api):
    made, (table, [player, *_]) = await studio_api.studio.create_key("Ayşe", "support"), await studio_api.game()

    async def use_new_code(before):
        code = await studio_api.raw("CreateResetCode", made.secret, player={"player_id": player.id})
        await before()
        return await player.ResetPassword(reset_code=code.reset_code, new_password="a new password")

    assert await reason(use_new_code(lambda: asyncio.sleep(0))) == "GAME_RUNNING"
    assert (await use_new_code(lambda: studio_api.end_game(table))).player.id == player.id
    assert await reason(use_new_code(lambda: studio_api.studio.revoke_key(made.key.id))) == "WRONG_CREDENTIALS"


async def test_made_up_keys_use_up_their_addresss_limit_and_a_key_in_use_goes_on_working(new_studio_api):
    studio_api = await new_studio_api(address_request_burst=3)
    secret = (await studio_api.studio.create_key("Ayşe", "viewer")).secret
    await studio_api.raw("GetOwnKey", secret, replica=0)
    refusals = [await reason(studio_api.raw("GetOwnKey", f"{secret}{number}", 0)) for number in range(3)]
    assert refusals == ["TOKEN_INVALID", "TOKEN_INVALID", "RATE_LIMITED"]
    await studio_api.raw("GetOwnKey", secret, replica=0)
