import asyncio

import pytest

from okey101_lobby.model.look_alikes import skeletons
from tests.support.raw_api import outcomes, reason
from tests.support.stacks import refusal

CYRILLIC_KEMAL = "K\u0435m\u0430l"


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Kemal", CYRILLIC_KEMAL),
        ("Kemal", "Kemal\u180b"),
        ("Kemal", "Ke\u17b4mal\U000e0fff"),
        ("Kemal", "KemaI"),
        ("Kemal", "Kema1"),
        ("Kemal", "Kernal"),
        ("kemal", "\u041a\u0415\u041c\u0410L"),
        ("Kemal", "\U0001d40aemal"),
        ("Okan", "0kan"),
        ("ismail", "\u0406SMA\u0399L"),
        ("İsmail", "\u0456smail"),
        ("Ayşe", "Ay\u0219e"),
        ("Göktürk", "G\u04e7ktürk"),
        ("Ali Can", "Ali\u2800Can"),
    ],
)
def test_look_alikes_share_a_skeleton(name, other):
    assert set(skeletons(name)) & set(skeletons(other))


def test_turkish_letters_and_different_names_stay_apart():
    names = ["Işıl", "Isil", "Ali", "All", "Can", "Çan", "Gül", "Gul", "Dağ", "Dag", "Öz", "Oz", "Nil", "Nii", "Иван"]
    found = [skeleton for name in names for skeleton in skeletons(name)]
    assert len(found) == len(set(found))


async def test_a_name_that_looks_taken_is_refused_on_every_way_to_one(lobby):
    await lobby.guest("Kemal")
    guest = await lobby.guest()
    for name in (CYRILLIC_KEMAL, "Kemal\u180b"):
        calls = (
            lobby.guest(name),
            lobby.nobody.Register(name=name, password="correct horse"),
            guest.UpgradeGuest(name=name, password="correct horse"),
        )
        assert await outcomes(*calls) == ["NAME_TAKEN"] * 3
    assert await outcomes(lobby.guest("Işıl"), lobby.guest("Isil")) == ["OK"] * 2


async def test_of_look_alikes_asked_for_at_once_on_two_replicas_one_is_given(lobby):
    names = ["Kemal", CYRILLIC_KEMAL, "KemaI", "Kernal", "Kema1", "\u039aemal", "Kem\u0251l", "Kemal\u180c"]
    assert await outcomes(*map(lobby.guest, names)) == ["NAME_TAKEN"] * 7 + ["OK"]


async def test_what_draws_nothing_does_not_count(lobby):
    for name in ("\u17b4\u17b4", "\u180b\u2800\U000e0001", "\U0001d159\U0001d159", "a\u17b4", " a "):
        assert (await refusal(lobby.guest(name)))[2]["field"] == "name"
    player = await lobby.guest()
    assert await reason(player.SendChat(table_id=(await player.create()).id, text="\u17b4")) == "INVALID_FIELD"


async def test_marks_cannot_be_stacked_high(lobby):
    player = await lobby.guest()
    table = await player.create()
    for marks in ("\u0301" * 5, "\u0301\u200d" * 5, "\u20dd" * 5):
        assert await reason(lobby.guest(f"ab{marks}")) == "INVALID_FIELD"
    assert await reason(player.SendChat(table_id=table.id, text="a" + "\u0301" * 279)) == "INVALID_FIELD"
    for text in ("Tiếng Việt", "བསྒྲུབས", "שָּׁלוֹם", "1️⃣ 🏳️‍🌈", "ที่นี่"):
        await player.SendChat(table_id=table.id, text=text)


async def test_a_guest_whose_answer_was_lost_gets_the_same_account_by_retrying(lobby):
    secret = "0123456789abcdef"
    first, again = await asyncio.gather(*(lobby.nobody.SignInAsGuest(name="Ece", retry_secret=secret) for _ in "12"))
    assert first.player == again.player
    assert await reason(lobby.nobody.SignInAsGuest(name="Ece", retry_secret=secret[::-1])) == "NAME_TAKEN"
    assert await reason(lobby.nobody.SignInAsGuest(name="Ece", retry_secret="short")) == "INVALID_FIELD"
    lobby.clock.advance(600)
    assert await reason(lobby.nobody.SignInAsGuest(name="Ece", retry_secret=secret)) == "NAME_TAKEN"
