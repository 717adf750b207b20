import asyncio
import threading

import pytest

from okey101_lobby.accounts.passwords import PasswordHasher
from okey101_lobby.model.texts import name_key
from okey101_lobby.settings import LobbySettings
from okey101_runtime.errors import ApiError, StartupError
from okey101_runtime.rpc.calls import address_limit_key
from okey101_runtime.settings import load_section
from tests.support.raw_api import next_of, outcomes, reason
from tests.support.stacks import eventually, refusal

PASSWORD = "çok gizli parola"


def from_address(address):
    return {"headers": [("x-forwarded-for", address)]}


@pytest.mark.parametrize(
    "names",
    [
        ("Işık", "IŞIK", "ışık", "is\u0327ık"),
        ("İpek", "ipek", "İPEK", "i\u0307pek", "IPEK"),
        ("Straße", "STRASSE"),
        ("Ali Can", " ali  can ", "A\u200bli\u00a0Can", "Ａｌｉ Can"),
    ],
)
def test_names_that_differ_only_in_case_or_invisibly_are_the_same(names):
    assert len(set(map(name_key, names))) == 1


def test_letters_with_marks_stay_apart():
    assert len(set(map(name_key, ["sok", "şok", "sök", "çok", "cok"]))) == 5


async def test_names_in_any_script_come_back_unchanged_and_are_unique(lobby):
    names = ["Işıl İnce", "ليلى", "👨‍👩‍👧🀄", 'O\'Neil "%s" 100%', "<script>x</script>", "e\u0301" * 12, "ﷺ" * 24]
    players = [await lobby.guest(name) for name in names]
    found = await players[0].BatchGetPlayers(player_ids=["unknown", *(player.id for player in players)])
    assert [player.name for player in found.players] == names
    assert (await players[4].create()).seats[0].player.name == names[4]
    assert await reason(lobby.guest("IŞIL ince")) == "NAME_TAKEN"
    assert await outcomes(*(lobby.guest(name) for name in ("Can", "CAN", "can"))) == ["NAME_TAKEN"] * 2 + ["OK"]


async def test_access_tokens_are_short_and_refresh_until_signing_out(new_api):
    lobby = await new_api(access_token_seconds=900)
    first = lobby.person(await lobby.nobody.Register(name="Ayşe", password=PASSWORD))
    second, third = [lobby.person(await lobby.nobody.SignIn(name="AYŞE", password=PASSWORD)) for _ in range(2)]
    assert second.session.player == first.session.player and not first.session.player.guest
    stored = await lobby.sql("SELECT string_agg(p::text || r::text, '') FROM lobby.players p, lobby.refresh_tokens r")
    token = first.session.refresh_token
    assert "$argon2id$" in stored and not any(it in stored for it in (PASSWORD, token, token.encode().hex()))

    def refresh(player):
        return lobby.nobody.RefreshToken(refresh_token=player.session.refresh_token)

    lobby.clock.advance(900)
    assert await reason(first.GetMySeat()) == "TOKEN_EXPIRED"
    await lobby.person(await refresh(first)).GetMySeat()
    for _ in range(2):
        await lobby.nobody.SignOut(refresh_token=token)
    assert await outcomes(refresh(first), refresh(second)) == ["OK", "TOKEN_INVALID"]
    await lobby.nobody.SignOut(refresh_token=second.session.refresh_token, everywhere=True)
    assert await reason(refresh(third)) == "TOKEN_INVALID"
    idle = await lobby.guest()
    lobby.clock.advance(365 * 86_400)
    assert await reason(refresh(idle)) == "TOKEN_INVALID"


async def test_a_guest_who_registers_keeps_their_rating_and_seat(api):
    guest, _ = await api.guest(), await api.guest("Taken")
    await api.rate(guest, 1500)
    stream = guest.WatchTable(table_id=(await guest.create()).id)
    await next_of(stream, "table")
    assert await reason(guest.UpgradeGuest(name="taken", password=PASSWORD)) == "NAME_TAKEN"
    for _ in range(2):
        player = (await guest.UpgradeGuest(name="Deniz", password=PASSWORD, request_id="up")).player
    assert (await next_of(stream, "table")).seats[0].player == player
    assert await reason(guest.UpgradeGuest(password="another one")) == "ALREADY_REGISTERED"
    again = api.person(await api.nobody.SignIn(name="deniz", password=PASSWORD))
    assert (again.id, (await again.GetProfile()).profile.rating) == (guest.id, 1500)


async def test_deleting_an_account_erases_name_tokens_and_chat_and_unlists_the_profile(api):
    leaver, other = await api.guest("Silinecek"), await api.guest()
    table = await other.join(await leaver.create())
    await leaver.SendChat(table_id=table.id, text="erase me")
    await other.SendChat(table_id=table.id, text="keep me")

    async def profile_is(outcome):
        return await outcomes(other.GetProfile(player_id=leaver.id)) == [outcome]

    await eventually(lambda: profile_is("OK"))
    assert await reason(leaver.DeleteAccount()) == "ALREADY_SEATED"
    await leaver.LeaveTable(table_id=table.id)
    await asyncio.gather(*(leaver.DeleteAccount(request_id="gone") for _ in range(2)))
    await eventually(lambda: profile_is("PLAYER_NOT_FOUND"))
    assert not (await other.BatchGetPlayers(player_ids=[leaver.id])).players
    calls = leaver.create(), api.nobody.RefreshToken(refresh_token=leaver.session.refresh_token)
    assert await outcomes(*calls) == ["TOKEN_INVALID"] * 2
    assert await api.sql("SELECT array_agg(text) FROM lobby.chat_lines") == ["keep me"]
    await api.guest("Silinecek")


async def test_wrong_passwords_slow_an_account_and_an_address_across_replicas(new_api):
    lobby = await new_api(wrong_passwords_per_account=2, wrong_passwords_per_address=2, trusted_proxies="127.0.0.1")
    await lobby.nobody.Register(name="Ece", password=PASSWORD)

    def sign_in(address, name="Ece", password="wrong"):
        return lobby.nobody.SignIn(name=name, password=password, **from_address(address))

    await sign_in("192.0.2.1", password=PASSWORD)
    assert await outcomes(*(sign_in("192.0.2.1") for _ in range(4))) == ["RATE_LIMITED"] * 2 + ["WRONG_CREDENTIALS"] * 2
    refused = await refusal(sign_in("192.0.2.2", "ECE", PASSWORD))
    assert refused[1:] == ("RATE_LIMITED", {"limit": "2", "retry_after_ms": "300000"})
    assert await reason(sign_in("192.0.2.1", "Nobody")) == "RATE_LIMITED"
    assert await reason(sign_in("192.0.2.2", "Nobody")) == "WRONG_CREDENTIALS"
    lobby.clock.advance(300)
    await sign_in("192.0.2.1", password=PASSWORD)


async def test_new_guests_are_limited_by_address_which_only_a_trusted_proxy_may_forward(new_api):
    lobby = await new_api(new_players_per_hour=3)
    calls = [lobby.nobody.SignInAsGuest(**from_address(f"192.0.2.{host}")) for host in range(5)]
    assert await outcomes(*calls) == ["OK"] * 3 + ["RATE_LIMITED"] * 2
    assert await reason(lobby.nobody.Register(name="Ece", password=PASSWORD)) == "RATE_LIMITED"
    lobby.clock.advance(3600)
    await lobby.guest()


def test_an_ipv6_subscriber_counts_as_one_address():
    assert (
        address_limit_key("2001:db8::1")
        == address_limit_key("2001:db8::ffff:2")
        != address_limit_key("2001:db8:0:1::1")
    )
    assert address_limit_key("192.0.2.1") != address_limit_key("192.0.2.2")


async def test_passwords_past_the_pools_queue_are_refused_at_once(monkeypatch):
    release = threading.Event()
    monkeypatch.setattr("argon2.PasswordHasher.hash", lambda self, password: release.wait(10))
    passwords = PasswordHasher(threads=1, queue=1)
    admitted = asyncio.gather(passwords.hash("a"), passwords.hash("b"))
    await asyncio.sleep(0)
    with pytest.raises(ApiError, match="its limit"):
        await passwords.hash("c")
    release.set()
    await admitted
    await passwords.hash("c")
    passwords.close()


@pytest.mark.parametrize(
    "salons",
    [
        "not json",
        "[]",
        '[{"id": "a"}, {"id": "a"}]',
        '[{"id": "a", "rules": {"rounds": 22}}]',
        '[{"id": "a", "rules": {"round": 2}}]',
        '[{"id": "a", "min_rating": 2, "max_rating": 1}]',
    ],
)
def test_bad_salons_stop_the_start_and_name_the_variable(salons, monkeypatch):
    monkeypatch.setenv("OKEY101_SALONS", salons)
    with pytest.raises(StartupError, match="OKEY101_SALONS"):
        load_section(LobbySettings, {})
