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


async def test_a_guest_with_no_name_whose_answer_was_lost_leaves_no_orphan(lobby):
    secret = "0123456789abcdef"
    tries = await asyncio.gather(*(lobby.nobody.SignInAsGuest(retry_secret=secret) for _ in range(6)))
    assert [session.player for session in tries] == [tries[0].player] * 6
    assert await lobby.sql("SELECT count(*) FROM lobby.players") == 1
    assert (await lobby.nobody.SignInAsGuest(retry_secret=secret[::-1])).player.id != tries[0].player.id
    lobby.clock.advance(600)
    assert (await lobby.nobody.SignInAsGuest(retry_secret=secret)).player.id != tries[0].player.id


async def test_a_registered_players_old_name_is_held_for_her_for_14_days(new_api):
    lobby = await new_api(access_token_seconds=10**7)
    kemal = lobby.person(await lobby.nobody.Register(name="Kemal", password="correct horse"))
    stranger = await lobby.guest()
    await kemal.ChangeName(name="Kemal Usta")
    await kemal.ChangeName(name="Kemal")
    await kemal.ChangeName(name="Usta")
    lobby.clock.advance(14 * 86_400 - 1)
    await lobby.run_jobs()
    for name in ("kemal", CYRILLIC_KEMAL, "Kemal Usta"):
        calls = (
            lobby.guest(name),
            lobby.nobody.Register(name=name, password="correct horse"),
            stranger.ChangeName(name=name),
            stranger.UpgradeGuest(name=name, password="correct horse"),
        )
        assert await outcomes(*calls) == ["NAME_TAKEN"] * 4
    lobby.clock.advance(1)
    await stranger.ChangeName(name="Kemal")


async def test_a_stranger_who_races_a_rename_on_another_replica_never_gets_the_old_name(lobby):
    for number in range(6):
        name = f"Kemal {number}"
        owner = lobby.person(await lobby.nobody.Register(name=name, password="correct horse"))
        grabs = [lobby.nobody.SignInAsGuest(1, name=name) for _ in range(3)]
        assert await outcomes(*grabs, owner.ChangeName(0, name=f"Usta {number}")) == ["NAME_TAKEN"] * 3 + ["OK"]


async def test_a_name_that_a_moderator_took_away_stays_away_from_that_player_alone(new_studio_api):
    api = await new_studio_api(access_token_seconds=10**8)
    rude = await api.guest("Kemal")
    await api.studio.rename(rude.session.player, "Player 1")
    api.clock.advance(300 * 86_400)
    await api.run_jobs()
    for name in ("Kemal", "KEMAL", CYRILLIC_KEMAL):
        assert await reason(rude.ChangeName(name=name)) == "NAME_NOT_ALLOWED"
        assert await reason(rude.UpgradeGuest(name=name, password="correct horse")) == "NAME_NOT_ALLOWED"
    await (await api.guest("Kemal")).ChangeName(name="Somebody")
    await api.studio.rename(rude.session.player, "Kemal")
    await rude.ChangeName(name="Other")
    await rude.ChangeName(name="Kemal")


async def test_a_muted_player_cannot_talk_by_renaming_themselves(new_studio_api):
    api = await new_studio_api()
    muted = await api.guest("Quiet")
    await api.studio.mute(muted.session.player, reason="abuse", until=api.after(60))
    assert await reason(muted.ChangeName(name="you all stink")) == "PLAYER_MUTED"
    assert await reason(muted.UpgradeGuest(name="you all stink", password="correct horse")) == "PLAYER_MUTED"
    assert (await muted.UpgradeGuest(password="correct horse")).player.name == "Quiet"
    api.clock.advance(60)
    await muted.ChangeName(name="Sorry")


async def test_a_studios_user_gets_round_neither_rule_through_the_studios_own_app(new_studio_api):
    api = await new_studio_api()

    async def name_after_sign_in(name):
        return (await api.studio.sign_in_player("user", name=name)).player.name

    await name_after_sign_in("Rude")
    await api.studio.rename("user", "Player 1")
    assert [await name_after_sign_in(name) for name in ("Rude", "RUDE", "Polite")] == ["Player 1"] * 2 + ["Polite"]
    await api.studio.mute("user", reason="abuse", until=None)
    assert await name_after_sign_in("you all stink") == "Polite"


async def test_a_guest_whose_answer_was_lost_gets_the_same_account_by_retrying(lobby):
    secret = "0123456789abcdef"
    first, again = await asyncio.gather(*(lobby.nobody.SignInAsGuest(name="Ece", retry_secret=secret) for _ in "12"))
    assert first.player == again.player
    assert await reason(lobby.nobody.SignInAsGuest(name="Ece", retry_secret=secret[::-1])) == "NAME_TAKEN"
    assert await reason(lobby.nobody.SignInAsGuest(name="Ece", retry_secret="short")) == "INVALID_FIELD"
    lobby.clock.advance(600)
    assert await reason(lobby.nobody.SignInAsGuest(name="Ece", retry_secret=secret)) == "NAME_TAKEN"


async def test_a_studios_user_cannot_keep_a_player_from_her_held_name(new_studio_api):
    lobby = await new_studio_api()
    ayse = lobby.person(await lobby.nobody.Register(name="Ayşe", password="correct horse"))
    await ayse.ChangeName(name="Ayşe K")
    await lobby.user("stranger", name="Ayşe")
    assert await outcomes(ayse.ChangeName(name="Ayşe")) == ["OK"]


async def test_a_name_that_was_taken_away_does_not_come_back_in_another_spelling(new_studio_api):
    api = await new_studio_api()
    player = await api.guest("Katil Şükrü")
    await api.studio.rename(player.session.player, "Player 1")
    for name in ("Katil Sukru", "Katil Şükrü.", "Katil_Şükrü", "KatilŞükrü", "K4til Şükrü", "Katil Şükrü 2"):
        assert await reason(player.ChangeName(name=name)) == "NAME_NOT_ALLOWED"
    await player.ChangeName(name="Şükrü")


async def test_a_muted_user_cannot_talk_through_their_picture(new_studio_api):
    lobby = await new_studio_api()
    await lobby.user("user", avatar_url="https://example.com/face.png")
    await lobby.studio.mute("user", reason="abuse", until=None)
    again = await lobby.user("user", avatar_url="https://example.com/insult.png")
    assert again.session.player.avatar_url.endswith("face.png")
