"""Real games whose places do not depend on the deal: each player runs up as many fines as their place needs."""

from okey101.rules import parse_move
from okey101.v1 import game_pb2
from okey101.wire.views import view_from_wire
from tests.support.rating_api import described
from tests.support.raw_api import seated
from tests.support.stacks import eventually

# Worth more than any gap between the scores of a round.
_FINES_A_PLACE = 10


class RiggedGame:
    @classmethod
    async def begin(cls, api, **options):
        return cls(api, *await api.game(collect_fine=True, **options))

    def __init__(self, api, table, players):
        self.api, self.table, self.players = api, table, players
        self.engine = api.engine(table)
        self.id = table.game_id

    async def idle_seat(self):
        """A seat whose turn it is not, so that a bot put there makes no move yet."""
        return ((await self.engine.view()).round.turn.seat + 2) % 4

    async def substitute(self, seat, player):
        self.table = (await player.TakeOverSeat(table_id=self.table.id, seat=seat)).table
        self.engine.players = seated(self.table)

    async def play(self, best_first=(), asleep=(), until=lambda view: False):
        """Plays on to the end, or to a view that passes `until`. Seats that are `asleep` let their time run out."""
        fines = {seat: place * _FINES_A_PLACE for place, seat in enumerate(best_first)}
        while (view := await self.engine.view()).status != game_pb2.GAME_STATUS_FINISHED and not until(view):
            seat = view.round.turn.seat
            if view.status == game_pb2.GAME_STATUS_SCORE_SHEET:
                await self.engine.pass_deadline()
            elif view.seats[seat].away or not view.seats[seat].player_id:
                await self.engine.until(lambda now, view=view, seat=seat: _turn_is_over(now, view.status, seat))
            elif seat in asleep:
                await self.engine.pass_deadline()
            else:
                await self._turn(view.seats[seat].player_id, fines.pop(seat, 0))

    async def lines(self, *players):
        """Each player's history of this game, once they have one."""

        async def lines_of(player):
            return [described(line) for line in (await player.ListHistory(game_id=self.id)).changes]

        return [", ".join(await eventually(lambda player=player: lines_of(player))) for player in players]

    async def delivered(self):
        """Waits until all that the engine had to report has been acknowledged."""

        async def empty():
            return not await self.api.sql("SELECT id FROM engine.outbox")

        await eventually(empty)

    async def _turn(self, player_id, fines):
        if fines:
            _, move = await self.engine.next_move()
            if move == parse_move("draw"):
                await self.engine.play(player_id, move)
            tiles = " ".join(map(str, view_from_wire(await self.engine.view(player_id)).hand[:3]))
            await self.engine.play(player_id, *[f"lay run {tiles}", "collect"] * fines)
        await self.engine.play_turn()


def _turn_is_over(view, status, seat):
    return (view.status, view.round.turn.seat) != (status, seat)


def seats_from(seat):
    return [(seat + step) % 4 for step in range(4)]
