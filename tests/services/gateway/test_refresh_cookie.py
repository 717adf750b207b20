"""The cookie that keeps a page's refresh token. The HTTP client's cookie jar stands in for the browser's."""

import logging

import pytest

from tests.services.gateway.test_gateway import info_of

PAGE = "http://play.example:8080/"


def asking(url=PAGE):
    """The headers of a page at `url` that asks for the cookie."""
    return {"okey101-cookie": url, "origin": "/".join(url.split("/")[:3])}


async def post(http, method, headers=None, **fields):
    headers = asking() if headers is None else headers
    return await http.post(f"/okey101.v1.AccountService/{method}", json=fields, headers=headers)


async def sign_in(http, name, url=PAGE):
    """Makes a guest, and moves their refresh token to the cookie."""
    guest = (await post(http, "SignInAsGuest", {}, name=name)).json()
    assert (await post(http, "RefreshToken", asking(url), refreshToken=guest["refreshToken"])).is_success
    return guest


async def who(http, headers=None):
    """The name of the player whom the cookie signs in, or the reason why it does not."""
    answer = await post(http, "RefreshToken", headers)
    return answer.json()["player"]["name"] if answer.is_success else info_of(answer.json()).reason


@pytest.fixture
async def http(lobby, gateway):
    return await gateway(lobby.stack, cors_origins="*")


async def test_the_cookie_is_hidden_from_scripts_and_logs_and_each_refresh_renews_it(http, caplog):
    caplog.set_level(logging.DEBUG, "okey101")
    assert await who(http) == "TOKEN_MISSING"
    token = (await sign_in(http, "Ayşe"))["refreshToken"]
    [name] = http.cookies
    answer = await post(http, "RefreshToken")
    assert answer.json()["player"]["name"] == "Ayşe"
    assert answer.headers["set-cookie"] == f"{name}={token}; HttpOnly; Max-Age=34560000; Path=/; SameSite=strict"
    assert token not in answer.text + str([vars(record) for record in caplog.records])


async def test_behind_a_tls_proxy_the_cookie_is_secure_and_bound_to_the_host(http):
    token = (await post(http, "SignInAsGuest")).json()["refreshToken"]
    answer = await post(http, "RefreshToken", asking("https://play.example/okey/"), refreshToken=token)
    cookie = answer.headers["set-cookie"]
    assert cookie.startswith("__Host-okey101-") and cookie.endswith("; Path=/; SameSite=strict; Secure")


async def test_a_request_that_does_not_ask_neither_sets_nor_uses_the_cookie(http):
    bora = (await post(http, "SignInAsGuest", {}, name="Bora")).json()
    assert (await post(http, "RefreshToken", {}, refreshToken=bora["refreshToken"])).is_success
    assert not http.cookies

    await sign_in(http, "Ayşe")
    for method in ("RefreshToken", "SignOut", "DeleteAccount"):
        assert (await post(http, method, {})).is_error
    assert (await post(http, "SignOut", {}, refreshToken=bora["refreshToken"])).is_success
    assert info_of((await post(http, "ChangeName", name="Ece")).json()).reason == "TOKEN_MISSING"
    assert await who(http) == "Ayşe"


@pytest.mark.parametrize("origin", ["http://play.example:8081", "http://play.example", "null", "", None])
async def test_another_origin_can_neither_use_nor_replace_the_cookie(http, origin):
    other = (await post(http, "SignInAsGuest")).json()["refreshToken"]
    await sign_in(http, "Ayşe")
    headers = {"okey101-cookie": PAGE} | ({} if origin is None else {"origin": origin})
    for method in ("RefreshToken", "SignOut", "DeleteAccount"):
        assert info_of((await post(http, method, headers)).json()).reason == "TOKEN_MISSING"
    for method in ("RefreshToken", "SignOut"):
        assert "set-cookie" not in (await post(http, method, headers, refreshToken=other)).headers
    assert await who(http) == "Ayşe"


async def test_cors_never_allows_the_header(http):
    headers = {"origin": "https://app.example", "access-control-request-method": "POST"}
    headers["access-control-request-headers"] = "okey101-cookie"
    answer = await http.options("/okey101.v1.AccountService/RefreshToken", headers=headers)
    assert answer.is_error and "access-control-allow-credentials" not in answer.headers


async def test_each_port_and_path_prefix_of_a_host_has_its_own_cookie(http):
    pages = {"Ayşe": PAGE, "Bora": "http://play.example:8081/", "Ece": f"{PAGE}okey/"}
    for name, url in pages.items():
        await sign_in(http, name, url)
    assert [await who(http, asking(url)) for url in pages.values()] == list(pages)


@pytest.mark.parametrize("method", ["RefreshToken", "SignOut"])
async def test_a_slow_answer_does_not_undo_a_later_sign_in(http, method):
    await sign_in(http, "Ayşe")
    slow_answer = await post(http, method)
    await sign_in(http, "Bora")
    http.cookies.extract_cookies(slow_answer)
    assert await who(http) == "Bora"
    assert len(http.cookies) == 1


@pytest.mark.parametrize("ending", ["sign out", "delete", "delete with the access token"])
async def test_signing_out_and_deleting_end_the_sign_in_and_clear_the_cookie(http, ending):
    guest = await sign_in(http, "Ayşe")
    bearer = {"authorization": f"Bearer {guest['accessToken']}"} if "access" in ending else {}
    assert (await post(http, "SignOut" if ending == "sign out" else "DeleteAccount", asking() | bearer)).is_success
    refused = await post(http, "RefreshToken", refreshToken=guest["refreshToken"])
    assert info_of(refused.json()).reason == "TOKEN_INVALID"
    assert not http.cookies


async def test_bad_input_is_refused_and_leaves_the_cookie(http):
    await sign_in(http, "Ayşe")
    [name] = http.cookies
    headers = asking() | {"content-type": "application/proto"}
    malformed = await http.post("/okey101.v1.AccountService/SignOut", content=b"\xff", headers=headers)
    assert info_of(malformed.json()).reason == "MALFORMED_REQUEST"
    assert (await post(http, "RefreshToken", refreshToken="unknown")).is_error
    assert await who(http, asking() | {"cookie": f'a="; {name}x=1; {name}='.encode() + b"\xfd"}) == "TOKEN_INVALID"
    assert await who(http) == "Ayşe"
