import pytest
from pydantic import ValidationError

from okey101.client import InvalidRequestError
from okey101_lobby.model.salons import Salon


async def test_an_unrated_private_table_may_have_turns_of_ten_minutes(okey):
    started = await okey.start_game(bots=3, private=True, rated=False, turn_seconds=600)
    await okey.advance_clock(1100)
    update = await started.games[0].fetch()
    assert update.my_turn and update.state.round.turn.number == 1


@pytest.mark.parametrize(
    "table",
    [
        {"private": True, "rated": False, "turn_seconds": 601},
        {"private": True, "turn_seconds": 121},
        {"rated": False, "turn_seconds": 121},
    ],
)
async def test_no_other_table_may(okey, table):
    with pytest.raises(InvalidRequestError, match=r"rules\.turn_seconds"):
        await (await okey.guest()).create_table(**table)


async def test_neither_may_quick_play_or_a_salons_defaults(okey):
    with pytest.raises(InvalidRequestError, match=r"rules\.turn_seconds"):
        await (await okey.guest()).quick_play(rated=False, turn_seconds=121)
    with pytest.raises(ValidationError, match="only at a private table"):
        Salon(id="slow", rules={"rated": False, "turn_seconds": 121})
