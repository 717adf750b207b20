"""Who is let in, and from where."""

import ipaddress

import grpc
import jwt
import pytest

from okey101.v1.engine_pb2 import ComeBackRequest, GetGameRequest, WatchGameRequest
from okey101_runtime.rpc.calls import PLAYER_HEADER, client_address
from tests.support.stacks import SERVICE_TOKEN, TOKEN_SECRET, bearer, refusal
from tests.support.stub_service import read_to_end

NEW_SECRET = "another-secret-that-only-tests-use-0123456789"
MISSING, INVALID, EXPIRED = (
    (grpc.StatusCode.UNAUTHENTICATED, f"TOKEN_{name}", {}) for name in ("MISSING", "INVALID", "EXPIRED")
)


async def test_a_call_without_a_bearer_token_is_refused_unless_it_is_open_to_all(service):
    for headers in [(), (("authorization", "Bearer"),), (("authorization", "Basic YTpi"),)]:
        assert await refusal(service.get(headers)) == MISSING
    assert await refusal(read_to_end(service.public.WatchGame(WatchGameRequest()))) == MISSING
    assert await refusal(service.internal.ComeBack(ComeBackRequest())) == MISSING
    await service.public.ComeBack(ComeBackRequest())
    await service.get((("authorization", f"bearer {service.stack.token('a')}"),))
    assert [player for player, _ in service.calls] == ["", "a"]


async def test_a_token_that_we_did_not_issue_is_refused(service):
    claims = {"sub": "a", "aud": "okey101", "exp": int(service.stack.clock.now()) + 60}

    def signed(claims=claims, secret=TOKEN_SECRET, algorithm="HS256", key_name="test"):
        return jwt.encode(claims, secret, algorithm, headers={"kid": key_name} if key_name else None)

    await service.get(bearer(signed()))
    for token in [
        "nonsense",
        "a.b.c",
        SERVICE_TOKEN,
        signed()[:-5],
        signed(secret=NEW_SECRET),
        signed(secret=None, algorithm="none"),
        signed(key_name="unknown"),
        signed(key_name=None),
        signed(claims | {"aud": "another product"}),
        *(signed({name: claims[name] for name in claims if name != lacking}) for lacking in claims),
    ]:
        assert await refusal(service.get(bearer(token))) == INVALID
    assert len(service.calls) == 1


async def test_a_token_expires_also_when_it_has_been_seen_before(service):
    headers = service.headers(seconds=60)
    service.stack.clock.advance(59)
    await service.get(headers)
    service.stack.clock.advance(1)
    assert await refusal(service.get(headers)) == EXPIRED


async def test_a_rotated_key_verifies_until_it_is_dropped(new_stub_service):
    both = await new_stub_service(token_keys=f"new:{NEW_SECRET}, test:{TOKEN_SECRET}")
    only_new = await new_stub_service(token_keys=f"new:{NEW_SECRET}")
    old, new = both.headers(), bearer(both.host.guard.tokens.issue("a", both.stack.clock.now() + 60))
    await both.get(old)
    await both.get(new)
    await only_new.get(new)
    assert await refusal(only_new.get(old)) == INVALID


async def test_the_internal_port_takes_each_listed_service_token_and_no_players_token(new_stub_service):
    service = await new_stub_service(service_token=f"{NEW_SECRET},{SERVICE_TOKEN}")
    for token in (NEW_SECRET, SERVICE_TOKEN):
        await service.internal.GetGame(GetGameRequest(), metadata=bearer(token))
    for token in (service.stack.token("a"), SERVICE_TOKEN[:-1], f"{NEW_SECRET},{SERVICE_TOKEN}"):
        assert await refusal(service.internal.GetGame(GetGameRequest(), metadata=bearer(token))) == INVALID
    assert len(service.calls) == 2


async def test_only_a_service_may_call_on_a_players_behalf(service):
    await service.get((*service.headers("a"), (PLAYER_HEADER, "b")))
    await service.stack.peer("engine").call(service.internal.GetGame, GetGameRequest(), player_id="b")
    assert [player for player, _ in service.calls] == ["a", "b"]


@pytest.mark.parametrize(
    ("proxies", "believed"),
    [([], "127.0.0.1"), ("10.0.0.0/8", "127.0.0.1"), ("127.0.0.1", "10.0.0.7"), ("127.0.0.1, 10.0.0.0/8", "192.0.2.2")],
)
async def test_a_forwarded_address_is_believed_only_from_trusted_proxies(new_stub_service, proxies, believed):
    service = await new_stub_service(trusted_proxies=proxies)
    await service.get((*service.headers(), ("x-forwarded-for", "192.0.2.1, 192.0.2.2,10.0.0.7")))
    assert service.calls == [("a", believed)]


async def test_a_proxys_own_header_outranks_one_that_the_caller_sent(new_stub_service):
    service = await new_stub_service(trusted_proxies="127.0.0.1")
    await service.get((*service.headers(), ("x-forwarded-for", "192.0.2.1"), ("x-forwarded-for", "192.0.2.2")))
    assert service.calls == [("a", "192.0.2.2")]


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("10.0.0.1", "", "10.0.0.1"),
        ("10.0.0.1", "192.0.2.1, unknown", "10.0.0.1"),
        ("10.0.0.1", "unknown, 192.0.2.1", "192.0.2.1"),
        ("::ffff:10.0.0.1", "2001:DB8:0::1", "2001:db8::1"),
        ("::ffff:192.0.2.9", "192.0.2.1", "192.0.2.9"),
        ("10.0.0.1", "192.0.2.1:50000", "192.0.2.1"),
        ("10.0.0.1", "[2001:db8::1]:50000", "2001:db8::1"),
    ],
)
def test_an_address_has_one_spelling(peer, forwarded, address):
    assert client_address(peer, forwarded, [ipaddress.ip_network("10.0.0.0/8")]) == address
