"""The admin port: the studio API over HTTP."""

import asyncio
import contextlib
import json
import socket

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from okey101.v1 import studio_pb2 as pb
from okey101_gateway.proxy import EXPOSED
from okey101_gateway.service import SERVICE as GATEWAY
from okey101_runtime.errors import StartupError
from okey101_runtime.host import Service, serving
from okey101_runtime.rpc.ports import unlimited
from tests.support.gateways import browsing, failure_of, socket_to, stream_socket
from tests.support.stacks import reserve_port
from tests.support.studio_api import KEY, SERVICE

AUTHORIZED = {"authorization": f"Bearer {KEY}"}
WATCH_EVENTS = "StudioService/WatchEvents"
USER = {"player": {"externalId": "u"}}


class StandInLobby:
    """Answers every studio call with `answer`."""

    def __init__(self, answer):
        self.answer = answer
        self.service = Service("lobby", self.install)

    async def install(self, host):
        anyone = dict.fromkeys(SERVICE.methods_by_name, host.guard.allow_anyone)
        host.public.mount(SERVICE, self, unlimited(SERVICE), anyone)

    def __getattr__(self, name):
        return self.answer


@pytest.fixture
async def new_admin(new_stack):
    """An HTTP client for the studio API, with the key. Its `gateway` has no key."""
    async with contextlib.AsyncExitStack() as cleanup:

        async def start(answer=None, **settings):
            stack = new_stack(studio_keys=KEY)
            await (stack.start("lobby", service=StandInLobby(answer).service) if answer else stack.start("lobby"))
            running = await cleanup.enter_async_context(contextlib.AsyncExitStack())
            gateway, _ = await running.enter_async_context(browsing(stack, **settings))
            url = f"http://{gateway.admin_address}/{SERVICE.full_name}/"
            http = httpx.AsyncClient(base_url=url, headers=AUTHORIZED, trust_env=False, timeout=20)
            http.gateway, http.stop_gateway = gateway, running.aclose
            return await cleanup.enter_async_context(http)

        yield start


@pytest.fixture
async def admin(new_admin):
    return await new_admin()


def refusal(answer):
    info = answer.json()["details"][0]["debug"]
    return answer.status_code, info["reason"], info["metadata"]


async def test_calls_work_as_json_and_as_binary(admin):
    answer = await admin.post("SignInPlayer", json={"external_id": "u", "name": "Işıl"})
    assert '"name": "Işıl"' in answer.text and answer.json()["player"]["guest"] is False
    request = pb.SignInPlayerRequest(external_id="u").SerializeToString()
    binary = await admin.post("SignInPlayer", content=request, headers={"content-type": "application/proto"})
    assert pb.SignInPlayerResponse.FromString(binary.content).player.id == answer.json()["player"]["id"]


async def test_errors_show_their_reason_and_figures(admin):
    answer = await admin.post("SignInPlayer", json={})
    assert refusal(answer) == (400, "INVALID_FIELD", {"field": "external_id", "limit": "1", "have": "0"})
    for header, reason in [("", "TOKEN_MISSING"), (KEY, "TOKEN_MISSING"), ("Bearer wrong", "TOKEN_INVALID")]:
        assert refusal(await admin.post("ListEvents", headers={"authorization": header})) == (401, reason, {})
    for body in (b"cursor=0", b'{"cursr": 0}', b"null", b"\xff", b"[" * 100_000):
        assert refusal(await admin.post("ListEvents", content=body)) == (400, "MALFORMED_REQUEST", {})


async def test_the_usual_slips_of_a_hand_written_request_are_forgiven(admin):
    empty_page = {"events": [], "nextCursor": "0"}
    for body in (b"", b"[]", b'{"cursor": 0}', b'{"cursor": "0", "page_size": 5}', b'\xef\xbb\xbf{"pageSize": 5}'):
        assert (await admin.post("ListEvents", content=body)).json() == empty_page
    for kind in ("application/x-www-form-urlencoded", "text/plain", "Application/JSON; charset=utf-8"):
        assert (await admin.post("ListEvents", content=b"{}", headers={"content-type": kind})).json() == empty_page


async def test_a_wrong_verb_path_or_kind_of_call_is_explained(admin):
    for answer, status, words in [
        (await admin.get("ListEvents"), 405, "Use POST"),
        (await admin.post("listevent"), 404, f"Did you mean /{SERVICE.full_name}/ListEvents?"),
        (await admin.post(f"http://{admin.gateway.admin_address}/"), 404, "POST /okey101.v1.StudioService/METHOD"),
        (await admin.post("WatchEvents", json={}), 415, "ListEvents with waitSeconds"),
    ]:
        assert answer.status_code == status and words in answer.json()["message"]


async def test_neither_port_serves_the_other_ports_methods(admin):
    gateway = admin.gateway
    for address, services in [(gateway.web_address, [SERVICE]), (gateway.admin_address, EXPOSED)]:
        for path in [f"{service.name}/{method.name}" for service in services for method in service.methods]:
            assert (await admin.post(f"http://{address}/okey101.v1.{path}", json={})).status_code == 404
            with pytest.raises(InvalidStatus, match="404"):
                await socket_to(address, path)


async def test_no_other_origin_is_allowed(new_admin):
    admin = await new_admin(cors_origins="*")
    origin = {"origin": "https://app.example"}
    preflight = await admin.options("ListEvents", headers=origin | {"access-control-request-method": "POST"})
    for answer in (preflight, await admin.post("ListEvents", headers=origin)):
        assert not [name for name in answer.headers if name.startswith("access-control")]
    with pytest.raises(InvalidStatus, match="403"):
        await socket_to(admin.gateway.admin_address, WATCH_EVENTS, **origin)


async def test_events_come_on_a_websocket_until_the_gateway_stops(admin):
    address, request = admin.gateway.admin_address, pb.WatchEventsRequest(kinds=["player_muted"])
    async with stream_socket(address, WATCH_EVENTS, "wrong", request) as refused:
        assert (await failure_of(refused)).reason == "TOKEN_INVALID"
    async with stream_socket(address, WATCH_EVENTS, KEY, request, origin=f"http://{address}") as events:
        assert pb.WatchEventsResponse.FromString(await events.recv()).HasField("heartbeat")
        await admin.post("SignInPlayer", json=USER["player"])
        await admin.post("MutePlayer", json=USER | {"reason": "spam"})
        while not (response := pb.WatchEventsResponse.FromString(await events.recv())).HasField("event"):
            pass
        assert response.event.player_muted.player.external_id == "u"
        await admin.stop_gateway()
        assert (await failure_of(events)).reason == "UNAVAILABLE"


async def test_a_call_may_take_ten_minutes_and_outlast_the_deadline_for_requests(new_admin):
    began, release = asyncio.Queue(), asyncio.Event()

    async def answer(request, call):
        began.put_nowait(call.time_remaining())
        await release.wait()
        return pb.ListEventsResponse(next_cursor=request.wait_seconds)

    admin = await new_admin(answer, web_request_seconds=0.5)
    waiting = asyncio.ensure_future(admin.post("ListEvents", json={"waitSeconds": 25}))
    assert await began.get() > 600
    # A connection that is opened later, and stays silent, shows when the deadline for requests has passed.
    reader, writer = await asyncio.open_connection(*admin.gateway.admin_address.split(":"))
    with contextlib.suppress(ConnectionError), contextlib.closing(writer):
        await reader.read()
    release.set()
    assert (await waiting).json()["nextCursor"] == "25"


async def test_a_large_export_arrives_whole(new_admin):
    document = json.dumps([{"name": 'Işıl "🀄" \\', "game": n} for n in range(120_000)], ensure_ascii=False, indent=1)

    async def answer(request, call):
        return pb.ExportPlayerResponse(document=document)

    assert len(document) > 4 * 1024 * 1024
    assert (await (await new_admin(answer)).post("ExportPlayer", json=USER)).json() == {"document": document}


async def test_players_who_fill_their_port_do_not_shut_the_studio_out(new_admin):
    admin = await new_admin(max_web_connections=1)
    async with socket_to(admin.gateway.web_address, "LobbyService/WatchMe") as player:
        assert (await admin.post("ListEvents")).status_code == 200
        await (await player.ping())


@contextlib.asynccontextmanager
async def gateway_alone(**settings):
    with reserve_port() as unused:
        nobody = f"127.0.0.1:{unused.getsockname()[1]}"
        addresses = {f"{name}_public_address": nobody for name in ("lobby", "engine", "rating")}
        async with serving([GATEWAY], {"port": 0, "internal_port": 0} | addresses | settings) as host:
            yield host


async def test_it_listens_on_loopback_unless_its_own_setting_says_otherwise():
    async def is_reached(address):
        with contextlib.suppress(ConnectionRefusedError):
            (await asyncio.open_connection("127.0.0.2", address.rpartition(":")[2]))[1].close()
            return True
        return False

    async with gateway_alone(host="0.0.0.0") as host:
        assert (await is_reached(host.web_address), await is_reached(host.admin_address)) == (True, False)
    async with gateway_alone(admin_host="0.0.0.0") as host:
        assert (await is_reached(host.web_address), await is_reached(host.admin_address)) == (False, True)


@pytest.fixture
def grpc_port():
    """A port that is reserved together with the four above it."""
    while True:
        with contextlib.ExitStack() as held:
            port = held.enter_context(reserve_port()).getsockname()[1]
            try:
                for offset in range(1, 5):
                    above = held.enter_context(socket.socket())
                    above.bind(("127.0.0.1", port + offset))
                    above.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            except (OSError, OverflowError):
                continue
            yield port
            return


async def test_the_port_is_the_grpc_port_plus_4_and_the_error_for_a_taken_one_names_the_setting(grpc_port):
    taken = f"cannot listen on 127.0.0.1:{grpc_port + 4}: is the port in use. Set OKEY101_ADMIN_PORT"
    async with gateway_alone(port=grpc_port) as host:
        assert host.admin_address == f"127.0.0.1:{grpc_port + 4}"
    for setting in ("web_port", "internal_port"):
        with pytest.raises(StartupError, match=taken):
            async with gateway_alone(port=grpc_port, **{setting: grpc_port + 4}):
                pass
    for setting in ("admin_port", "web_port"):
        async with gateway_alone(port=grpc_port, **{setting: 0}) as host:
            assert host.admin_address != f"127.0.0.1:{grpc_port + 4}"
