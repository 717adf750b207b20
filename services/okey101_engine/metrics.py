"""The engine's own metrics."""

from collections.abc import Callable

from okey101.v1 import game_pb2
from okey101_engine.model.steps import Step
from okey101_runtime.telemetry.metrics import Metrics

_ACTORS = {
    game_pb2.ACTOR_PLAYER: "player",
    game_pb2.ACTOR_BOT: "bot",
    game_pb2.ACTOR_SERVER: "server",
    game_pb2.ACTOR_UNSPECIFIED: "none",
}


class EngineMetrics:
    """The counters and gauges that docs/monitoring.md lists for the engine."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        steps = metrics.counter("steps", "Committed steps, by who moved; `none` is a deal or a seat's change.", "actor")
        self._steps = {actor: steps.labels(name) for actor, name in _ACTORS.items()}
        self._timeouts = metrics.counter("turn_timeouts", "Turns that the server ended for a player.")
        self._ended = metrics.counter("games_ended", "Games that finished or were aborted.")
        self.commit_seconds = metrics.histogram("commit_seconds", "Time to commit one batch of steps.")
        self.commit_failures = metrics.counter("commit_failures", "Steps whose commit failed or was fenced off.")
        self.takeovers = metrics.counter("takeovers", "Running games loaded after a drain, a crash or a failed commit.")
        self.lost_leases = metrics.counter("lost_leases", "Times that this replica was taken for dead.")
        self.refused_games = metrics.counter("games_refused", "New games refused because every replica was full.")
        self.bot_failures = metrics.counter("bot_failures", "Bots' turns that were played as on a timeout.")

    def watch_games(self, count: Callable[[], int], limit: int) -> None:
        """Exports the number of running games, and its limit."""
        self._metrics.callback_gauge("games", "Games that this replica runs.", count)
        self._metrics.callback_gauge("games_limit", "This replica's OKEY101_MAX_GAMES.", lambda: limit)

    def watch_replicas(self, count_silent: Callable[[], int]) -> None:
        """Exports the number of other replicas that this one cannot reach."""
        self._metrics.callback_gauge("unreachable_engines", "Live replicas that do not answer this one.", count_silent)

    def count_step(self, step: Step) -> None:
        """Counts a committed step."""
        self._steps[step.actor].inc()
        if step.actor == game_pb2.ACTOR_SERVER:
            number = step.before.seat_in_turn
            if number is not None and not step.before.seats[number].played_by_bot:
                self._timeouts.inc()
        if step.after.is_over:
            self._ended.inc()
