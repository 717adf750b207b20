"""Limits on requests, and how failures reach the caller."""

import asyncio

import grpc
import pytest
from google.protobuf.message import DecodeError
from grpc import StatusCode
from grpc_status import rpc_status

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.engine_pb2 import GetGameRequest, WatchGameRequest
from okey101.wire.errors import WireError
from okey101.wire.fragments import nested
from okey101_runtime.errors import ApiError
from tests.support.stacks import SERVICE_TOKEN, bearer, refusal
from tests.support.stub_service import ENGINE, read_to_end

GET_GAME = f"/{ENGINE.full_name}/GetGame"
MALFORMED = (StatusCode.INVALID_ARGUMENT, "MALFORMED_REQUEST", {})


def send(service, encoded):
    return service.channel.unary_unary(GET_GAME)(encoded, metadata=service.headers())


def padded(size):
    """A valid request: an unknown field takes 4 bytes and its content."""
    return nested(15, bytes(size - 4))


def failing_with(error):
    async def fail(request):
        raise error

    return fail


async def test_a_public_request_may_have_64_kib_and_an_internal_one_more(service):
    await send(service, padded(65536))
    figures = {"limit": "65536", "have": "65537"}
    assert await refusal(send(service, padded(65537))) == (StatusCode.RESOURCE_EXHAUSTED, "REQUEST_TOO_LARGE", figures)
    assert (await refusal(send(service, padded(2**20 + 1))))[0] == StatusCode.RESOURCE_EXHAUSTED
    await service.internal.GetGame(GetGameRequest.FromString(padded(65537)), metadata=bearer(SERVICE_TOKEN))
    assert len(service.calls) == 2


async def test_bytes_that_are_no_request_are_refused(service):
    for encoded in (b"\xff\xff\xff", b"\x0a\x05ab", nested(1, b"\xc3\x28")):
        assert await refusal(send(service, encoded)) == MALFORMED
    watch = service.channel.unary_stream(f"/{ENGINE.full_name}/WatchGame")
    assert await refusal(read_to_end(watch(b"\xff", metadata=service.headers()))) == MALFORMED
    assert service.calls == []


async def test_an_id_is_short_and_printable(service):
    await service.get(game_id="ğ" * 64)
    for game_id in ("g" * 65, "a\0", "a\nb"):
        refused = await refusal(service.get(game_id=game_id))
        assert refused == (StatusCode.INVALID_ARGUMENT, "INVALID_FIELD", {"field": "game_id"})


async def test_each_player_gets_a_burst_and_then_a_steady_rate(new_stub_service):
    service = await new_stub_service(request_burst=60)
    limited = (StatusCode.RESOURCE_EXHAUSTED, "RATE_LIMITED", {"limit": "20", "retry_after_ms": "50"})
    for idle_seconds, allowed in [(0, 60), (1, 20), (0.05, 1), (1000, 60)]:
        service.stack.clock.advance(idle_seconds)
        service.host.guard.rate_limit.forget_idle()
        await asyncio.gather(*[service.get() for _ in range(allowed)])
        assert await refusal(service.get()) == limited
    assert await refusal(read_to_end(service.watch())) == limited
    await service.get(service.headers("someone else"))


async def test_an_error_is_a_standard_status_that_any_client_can_read(service):
    service.on_call = failing_with(ApiError(reasons.ERROR_REASON_NOT_YOUR_TURN, "sıra 100% onda", seat=2))
    call = service.get()
    assert await refusal(call) == (StatusCode.FAILED_PRECONDITION, "NOT_YOUR_TURN", {"seat": "2"})
    status = await rpc_status.aio.from_call(call)
    assert (status.code, status.message) == (9, "sıra 100% onda")


async def test_an_error_that_quotes_long_input_still_arrives(service):
    service.on_call = failing_with(WireError("🀄" * 9000, "is unknown"))
    for _ in range(10):  # gRPC drops large trailers at random
        assert (await refusal(service.get()))[:2] == (StatusCode.INVALID_ARGUMENT, "INVALID_FIELD")


@pytest.mark.parametrize("fault", [KeyError("hidden"), DecodeError("hidden")])
async def test_a_fault_of_ours_is_internal_and_its_text_is_withheld(service, fault):
    service.on_call = failing_with(fault)
    call = service.get()
    assert await refusal(call) == (StatusCode.INTERNAL, "INTERNAL", {})
    assert "hidden" not in await call.details()


async def test_a_peers_refusal_keeps_its_reason_and_figures(service):
    service.on_call = failing_with(ApiError(reasons.ERROR_REASON_NOT_YOUR_TURN, "wait", seat=2))
    with pytest.raises(ApiError, match="wait") as caught:
        await service.stack.peer("engine").call(service.internal.GetGame, GetGameRequest())
    error = caught.value
    assert (error.reason, error.metadata, error.is_refusal) == (reasons.ERROR_REASON_NOT_YOUR_TURN, {"seat": "2"}, True)


async def test_a_peer_that_is_slow_down_or_refuses_our_token_is_unavailable(new_stub_service):
    slow, stranger = await new_stub_service(), await new_stub_service(service_token="x" * 32)
    slow.on_call = lambda request: asyncio.Event().wait()

    async def check_unavailable(service):
        with pytest.raises(ApiError) as caught:
            await service.stack.peer("engine").call(service.internal.GetGame, GetGameRequest(), timeout=0.2)
        assert (caught.value.code, caught.value.is_refusal) == (grpc.StatusCode.UNAVAILABLE, False)

    await check_unavailable(slow)
    await check_unavailable(stranger)
    await slow.stack.stop()
    await check_unavailable(slow)


async def test_closing_a_peers_stream_ends_it_at_the_peer(service):
    stream = service.stack.peer("engine").stream(service.internal.WatchGame, WatchGameRequest(), timeout=60)
    await anext(stream)
    assert service.open_streams == 1
    await stream.aclose()
    await service.streams_settle_at(0)
