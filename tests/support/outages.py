"""Players whose streams of their games a test opens and cuts."""

from tests.support.raw_games import begin
from tests.support.stacks import eventually


class Streams:
    """The streams at one engine. Each method returns once the engine has noticed."""

    def __init__(self, stack):
        self._stack, self._open = stack, {}

    async def connect(self, game, *players):
        for player in players:
            self._open[player] = game.watch(player)
            await self._open[player].next()
        await game.until(lambda view: all(view.seats[game.players.index(it)].connected for it in players), "watcher")

    async def cut(self, *players):
        for player in players:
            self._open.pop(player).call.cancel()

        async def have_ended():
            return not set(players) & set(self._stack.hosts["engine", 0].guard.streams.player_ids())

        await eventually(have_ended)

    async def game(self, prefix="p", players=4, **rules):
        """Begins a game whose players are all connected, and are named by the prefix and their seat."""
        player_ids = [f"{prefix}{seat}" if seat < players else "" for seat in range(4)]
        game = await begin(self._stack, player_ids, **{"rounds": 11} | rules)
        await self.connect(game, *filter(None, player_ids))
        return game


async def run_clock(stack, seconds, step=30):
    """Moves the clock in steps, and lets the engine do all that falls due at each."""
    for done in range(0, seconds, step):
        stack.clock.advance(min(step, seconds - done))
        await eventually(lambda: _is_idle(stack))


async def _is_idle(stack):
    tasks = [task for (name, _), host in stack.hosts.items() if name == "engine" for task in host.jobs.unfinished()]
    return not tasks and not stack.clock.has_due_timer()


def seconds_of_wait(view):
    """How much longer the game may wait, or None if it is not waiting."""
    if not view.HasField("wait_end_time"):
        return None
    return (view.wait_end_time.ToMicroseconds() - view.server_time.ToMicroseconds()) / 1e6
