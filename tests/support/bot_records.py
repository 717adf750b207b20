"""Records of games that bots played, made without a server."""

from datetime import UTC, datetime

from okey101.bots import Level, choose_moves
from okey101.records import Record
from okey101.records.format import MoveOrigin, RecordedRound, move_checks
from okey101.rules import Options, Round, format_tiles
from okey101.rules.deals import earlier_secret
from okey101.rules.games import deal_round, penalties

TIME = datetime(2026, 1, 1, tzinfo=UTC)
DEFAULT_OPTIONS = Options()


def bot_record(levels=("easy", "normal", "easy", "normal"), rounds=1, options=DEFAULT_OPTIONS, seed=0):
    """The players are called p0 to p3. The record passes `verify`."""
    last_secret, game_id, first_seat, recorded = seed.to_bytes(32), f"game_{seed}", None, []
    for number in range(1, rounds + 1):
        secret = earlier_secret(last_secret, rounds - number)
        deal = deal_round(secret, game_id, number, [b""] * 4, first_seat)
        state, moves, origins, first_seat = Round.start(deal, options), [], [], deal.first_seat
        while (scores := state.scores()) is None:
            seat = state.public.turn.seat
            for move in choose_moves(state.view(seat), Level(levels[seat]), seed):
                state = state.play(move)
                moves.append(move)
                origins.append(MoveOrigin(time=TIME, seat=seat, by="player", player=f"p{seat}"))
        played = RecordedRound(
            number=number,
            secret=secret.hex(),
            indicator=str(deal.indicator),
            hands=[format_tiles(hand) for hand in deal.hands],
            stock=format_tiles(deal.stock),
            moves=[str(move) for move in moves],
            move_checks=list(move_checks(secret, options, moves)),
            move_origins=origins,
            final_hands=[format_tiles(hand) for hand in state.hands],
            scores=[score.total for score in scores],
        )
        recorded.append(played)
    return Record(
        game_id=game_id,
        status="finished",
        round_count=rounds,
        options=options,
        players=[f"p{seat}" for seat in range(4)],
        commitment=earlier_secret(last_secret, rounds).hex(),
        entropy=[""] * 4,
        rounds=recorded,
        penalties=list(penalties(played.scores for played in recorded)),
    )
