"""The three steps of docs/operating.md, with the replicas restarted one at a time."""

import itertools

import grpc
import pytest

from okey101.client import Client
from okey101.v1.accounts_pb2 import SignInAsGuestRequest
from okey101.v1.accounts_pb2_grpc import AccountServiceStub
from okey101.v1.rating_pb2 import GetProfileRequest
from okey101.v1.rating_pb2_grpc import RatingServiceStub
from okey101_runtime.internal.ratings_pb2 import GetRatingsRequest
from okey101_runtime.internal.ratings_pb2_grpc import RatingControlServiceStub
from tests.support.sdk_games import against_bots, fix_deals, play_out
from tests.support.stacks import SETTINGS, bearer, refusal

OLD = {name: SETTINGS[name] for name in ("token_keys", "service_token")}
NEW = {"token_keys": f"next:{'k' * 32}", "service_token": "t" * 32}
STEPS = [{name: ",".join(it[name] for it in listed) for name in OLD} for listed in ([OLD, NEW], [NEW, OLD], [NEW])]
REPLICAS = {"lobby": 2, "rating": 2}


async def restart(stack, name, replica, secrets):
    await stack.stop(name, replica=replica)
    await stack.start(name, replica=replica, **secrets)


async def sign_in(stack, lobby):
    accounts = AccountServiceStub(stack.channel("lobby", lobby))
    return (await accounts.SignInAsGuest(SignInAsGuestRequest())).access_token


def show_access_token(stack, rating, token):
    return RatingServiceStub(stack.channel("rating", rating)).GetProfile(GetProfileRequest(), metadata=bearer(token))


def show_service_token(stack, rating, caller):
    ratings = RatingControlServiceStub(stack.channel("rating", rating, internal=True))
    return ratings.GetRatings(GetRatingsRequest(), metadata=bearer(caller.service_token))


async def test_no_token_is_refused_at_any_point_of_a_rotation(new_stack, monkeypatch):
    fix_deals(monkeypatch)
    stack = await new_stack(replicas=REPLICAS).start()
    client = Client(stack.address("lobby"), engine=stack.address("engine"), rating=stack.address("rating"))
    async with client:
        player = await client.sign_in_as_guest()
        _, game = await against_bots(client)
        tokens = [await sign_in(stack, 0)]
        for secrets in STEPS:
            if secrets == NEW:
                tokens.clear()  # The last step waits until these have expired.
            for name, replica in list(stack.hosts):
                await restart(stack, name, replica, secrets)
                tokens += [await sign_in(stack, lobby) for lobby in range(2)]
                for rating, token in itertools.product(range(2), [tokens[0], *tokens[-2:]]):
                    await show_access_token(stack, rating, token)
                for rating, caller in itertools.product(range(2), stack.hosts.values()):
                    await show_service_token(stack, rating, caller)

        old_token = stack.token(player.id)
        assert (await refusal(show_access_token(stack, 0, old_token)))[1] == "TOKEN_INVALID"
        # This client still holds such a token, and its refresh token gets it another.
        assert (await play_out(game))[-1].game_over
        assert client.player == player


@pytest.mark.parametrize("secret", OLD)
async def test_a_rotation_that_skips_the_first_step_does_refuse_tokens(new_stack, secret):
    stack = await new_stack().start("lobby", "rating")
    await restart(stack, "lobby", 0, {secret: STEPS[1][secret]})
    if secret == "token_keys":
        call = show_access_token(stack, 0, await sign_in(stack, 0))
    else:
        call = show_service_token(stack, 0, stack.hosts["lobby", 0])
    assert await refusal(call) == (grpc.StatusCode.UNAUTHENTICATED, "TOKEN_INVALID", {})
