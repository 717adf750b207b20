"""Stakes go to those who played, and the studio can find out how each one ended."""

import pytest

from okey101.v1 import game_pb2
from tests.support.raw_api import outcomes, reason
from tests.support.raw_games import RawGame
from tests.support.stakes import SALONS, admit, settlements, staked_game
from tests.support.studio_api import refused

ALL_REFUNDED = {f"r{seat}": "REFUND" for seat in range(4)}


@pytest.fixture
async def api(new_studio_api):
    return await new_studio_api("engine", "rating", salons=[*SALONS, {"id": "plain", "admission": True}])


async def play_without(game: RawGame, absent, timeouts):
    """Everyone draws and discards, but the absent seat's first turns time out. Its player never stays away."""
    while (view := await game.view()).status == game_pb2.GAME_STATUS_PLAYING:
        if view.round.turn.seat == absent and timeouts:
            timeouts -= 1
            await game.pass_deadline()
            await outcomes(game.call("ComeBack", game.players[absent]))
        else:
            await game.play_turn()
    return view


@pytest.mark.parametrize(("timeouts", "outcome"), [(2, "WON"), (4, "LOST")])
async def test_a_player_wins_only_if_they_made_half_of_their_discards(api, timeouts, outcome):
    table, _ = await staked_game(api, rounds=1)
    game = api.engine(table)
    absent = ((await game.view()).round.turn.seat + 1) % 4
    view = await play_without(game, absent, timeouts)

    # Nobody has opened, so all four tie for the first place.
    assert [seat.place for seat in view.seats] == [1] * 4 and not view.seats[absent].away
    [ended] = await api.events("game_ended", 1)
    assert settlements(ended.game_ended.admissions) == {f"r{it}": outcome if it == absent else "WON" for it in range(4)}
    [round_ended] = [event.round_ended for event in await api.events("round_ended")]
    made = round_ended.result.discards[absent]
    assert (made.by_player, made.by_bot, made.by_clock) == (5 - timeouts, 0, timeouts)
    assert round_ended.unattended_seats == ([absent] if outcome == "LOST" else [])


async def test_an_outsider_who_takes_a_leavers_seat_is_refunded_and_the_leaver_has_lost(api):
    table, (leaver, *_) = await staked_game(api, rounds=1)
    await leaver.GetGame(game_id=table.game_id)
    await api.engine(table).play_turn()
    await admit(api, outsider := await api.user("outsider"), "late")
    await leaver.LeaveTable(table_id=table.id)
    table = (await outsider.TakeOverSeat(table_id=table.id)).table
    assert not (await api.studio.admission("r0")).settlement
    await api.engine(table).throw_to(outsider.id)

    [ended] = await api.events("game_ended", 1)
    found = settlements(ended.game_ended.admissions)
    assert (found["late"], found["r0"]) == ("REFUND", "LOST") and "WON" in found.values()
    assert settlements([await api.studio.admission(reference) for reference in found]) == found
    for reference in ("r0", "late"):
        assert [game async for game in api.studio.games(reference=reference)] == [ended.game_ended]


async def test_a_salon_with_stakes_takes_no_substitutes_unless_it_says_so(api):
    salons = (await (await api.guest()).ListSalons()).salons
    assert {salon.id: salon.substitutes for salon in salons} == {"stakes": True, "free": True, "plain": False}


async def test_two_friends_cannot_cancel_a_bad_deal_by_leaving_unseen(api):
    table, (friend, unseen, *_) = await staked_game(api, rated=False)
    await friend.GetGame(game_id=table.game_id)
    assert await reason(unseen.LeaveTable(table_id=table.id)) == "GAME_JUST_BEGAN"
    api.clock.advance(10.5)
    await unseen.LeaveTable(table_id=table.id)
    assert (await friend.GetGame(game_id=table.game_id)).view.status == game_pb2.GAME_STATUS_PLAYING
    await api.studio.end_game(table.game_id)
    [ended] = await api.events("game_ended", 1)
    assert settlements(ended.game_ended.admissions) == ALL_REFUNDED | {"r1": "LOST"}


async def test_a_reference_names_one_admission_in_any_state(api):
    one, other = await api.guests(2)
    racing = [
        api.raw("AdmitPlayer", replica=it % 2, player={"player_id": one.id}, salon_id="stakes", reference="r")
        for it in range(6)
    ]
    assert await outcomes(*racing) == ["OK", *["REFERENCE_TAKEN"] * 5]
    admission = await api.studio.admission("r")
    assert (admission.player.player_id, admission.settlement) == (one.id, 0)
    await api.studio.withdraw(admission.id)
    assert settlements([await api.studio.admission("r")]) == {"r": "REFUND"}
    assert settlements([it.admission_released for it in await api.events("admission_released")]) == {"r": "REFUND"}
    assert (await refused(admit(api, other, "r"))).reason == "REFERENCE_TAKEN"
    assert (await refused(api.studio.admission("R"))).reason == "ADMISSION_NOT_FOUND"
    for reference in ("", "x" * 129, "two\nlines"):
        assert (await refused(api.studio.admission(reference))).reason == "INVALID_FIELD"


async def test_the_loop_finds_the_stakes_whose_events_were_pruned_and_keeps_a_game_together(api):
    table, _ = await staked_game(api)
    await api.studio.end_game(table.game_id)
    await admit(api, await api.guest(), "open", until=api.after(30 * 86_400))
    await api.events("game_ended", 1)
    api.clock.advance(8 * 86_400)
    await api.run_jobs()

    async def held():
        return ["r2", "open", "never admitted"]

    loop = api.studio.settlements(after=0, held=held)
    game, unknown, end = [await anext(loop) for _ in range(3)]
    assert (settlements(game.admissions), game.cursor) == (ALL_REFUNDED, 0)
    assert (settlements(unknown.admissions), unknown.cursor) == ({"never admitted": "REFUND"}, 0)
    assert not end.admissions and end.cursor > 0
    await api.studio.withdraw((await api.studio.admission("open")).id)
    released = await anext(loop)
    assert settlements(released.admissions) == {"open": "REFUND"} and released.cursor > end.cursor
    await loop.aclose()
