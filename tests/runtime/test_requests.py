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
from tests.runtime.probe import ENGINE, read_to_end
from tests.support.stacks import SERVICE_TOKEN, bearer, refusal

GET_GAME = f"/{ENGINE.full_name}/GetGame"
MALFORMED = (StatusCode.INVALID_ARGUMENT, "MALFORMED_REQUEST", {})


def send(probe, encoded):
    return probe.channel.unary_unary(GET_GAME)(encoded, metadata=probe.headers())


def padded(size):
    """A valid request: an unknown field takes 4 bytes and its content."""
    return nested(15, bytes(size - 4))


def failing_with(error):
    async def fail(request):
        raise error

    return fail


async def test_a_public_request_may_have_64_kib_and_an_internal_one_more(probe):
    await send(probe, padded(65536))
    figures = {"limit": "65536", "have": "65537"}
    assert await refusal(send(probe, padded(65537))) == (StatusCode.RESOURCE_EXHAUSTED, "REQUEST_TOO_LARGE", figures)
    assert (await refusal(send(probe, padded(2**20 + 1))))[0] == StatusCode.RESOURCE_EXHAUSTED
    await probe.internal.GetGame(GetGameRequest.FromString(padded(65537)), metadata=bearer(SERVICE_TOKEN))
    assert len(probe.calls) == 2


async def test_bytes_that_are_no_request_are_refused(probe):
    for encoded in (b"\xff\xff\xff", b"\x0a\x05ab", nested(1, b"\xc3\x28")):
        assert await refusal(send(probe, encoded)) == MALFORMED
    watch = probe.channel.unary_stream(f"/{ENGINE.full_name}/WatchGame")
    assert await refusal(read_to_end(watch(b"\xff", metadata=probe.headers()))) == MALFORMED
    assert probe.calls == []


async def test_an_id_is_short_and_printable(probe):
    await probe.get(game_id="ğ" * 64)
    for game_id in ("g" * 65, "a\0", "a\nb"):
        refused = await refusal(probe.get(game_id=game_id))
        assert refused == (StatusCode.INVALID_ARGUMENT, "INVALID_FIELD", {"field": "game_id"})


async def test_each_player_gets_a_burst_and_then_a_steady_rate(new_probe):
    probe = await new_probe(request_burst=60)
    limited = (StatusCode.RESOURCE_EXHAUSTED, "RATE_LIMITED", {"limit": "20", "retry_after_ms": "50"})
    for idle_seconds, allowed in [(0, 60), (1, 20), (0.05, 1), (1000, 60)]:
        probe.stack.clock.advance(idle_seconds)
        probe.host.guard.rate_limit.forget_idle()
        await asyncio.gather(*[probe.get() for _ in range(allowed)])
        assert await refusal(probe.get()) == limited
    assert await refusal(read_to_end(probe.watch())) == limited
    await probe.get(probe.headers("someone else"))


async def test_an_error_is_a_standard_status_that_any_client_can_read(probe):
    probe.on_call = failing_with(ApiError(reasons.ERROR_REASON_NOT_YOUR_TURN, "sıra 100% onda", seat=2))
    call = probe.get()
    assert await refusal(call) == (StatusCode.FAILED_PRECONDITION, "NOT_YOUR_TURN", {"seat": "2"})
    status = await rpc_status.aio.from_call(call)
    assert (status.code, status.message) == (9, "sıra 100% onda")


async def test_an_error_that_quotes_long_input_still_arrives(probe):
    probe.on_call = failing_with(WireError("🀄" * 9000, "is unknown"))
    for _ in range(10):  # gRPC drops large trailers at random
        assert (await refusal(probe.get()))[:2] == (StatusCode.INVALID_ARGUMENT, "INVALID_FIELD")


@pytest.mark.parametrize("fault", [KeyError("hidden"), DecodeError("hidden")])
async def test_a_fault_of_ours_is_internal_and_its_text_is_withheld(probe, fault):
    probe.on_call = failing_with(fault)
    call = probe.get()
    assert await refusal(call) == (StatusCode.INTERNAL, "INTERNAL", {})
    assert "hidden" not in await call.details()


async def test_a_peers_refusal_keeps_its_reason_and_figures(probe):
    probe.on_call = failing_with(ApiError(reasons.ERROR_REASON_NOT_YOUR_TURN, "wait", seat=2))
    with pytest.raises(ApiError, match="wait") as caught:
        await probe.stack.peer("engine").call(probe.internal.GetGame, GetGameRequest())
    error = caught.value
    assert (error.reason, error.metadata, error.is_refusal) == (reasons.ERROR_REASON_NOT_YOUR_TURN, {"seat": "2"}, True)


async def test_a_peer_that_is_slow_down_or_refuses_our_token_is_unavailable(new_probe):
    slow, stranger = await new_probe(), await new_probe(service_token="x" * 32)
    slow.on_call = lambda request: asyncio.Event().wait()

    async def check_unavailable(probe):
        with pytest.raises(ApiError) as caught:
            await probe.stack.peer("engine").call(probe.internal.GetGame, GetGameRequest(), timeout=0.2)
        assert (caught.value.code, caught.value.is_refusal) == (grpc.StatusCode.UNAVAILABLE, False)

    await check_unavailable(slow)
    await check_unavailable(stranger)
    await slow.stack.stop()
    await check_unavailable(slow)


async def test_closing_a_peers_stream_ends_it_at_the_peer(probe):
    stream = probe.stack.peer("engine").stream(probe.internal.WatchGame, WatchGameRequest(), timeout=60)
    await anext(stream)
    assert probe.open_streams == 1
    await stream.aclose()
    await probe.streams_settle_at(0)
