"""The engine's settings."""

from pydantic import Field

from okey101_runtime.settings import Section


class EngineSettings(Section):
    """The engine."""

    advertised_host: str | None = None
    """The name or IP address at which other engine replicas reach this one. Unset: the address that it listens on,
    or the host's name if that is `0.0.0.0` or `::`."""
    lease_seconds: float = Field(3, ge=0.5)
    """How long a silent replica keeps its games before others take them over."""
    max_games: int = Field(1000, ge=1)
    """One replica's cap. Past it, new games go elsewhere or are refused; a dead replica's games are still taken in.
    The default number of assisted tables took half of one core when it was measured."""
    commit_gap_ms: float = Field(24, ge=0, le=500)
    """The longest that a move waits for others to share its commit, on an engine with 50 games or more. A longer wait
    saves CPU."""
    max_moves_per_request: int = Field(64, ge=1)
    """The longest list of moves in one `Play`."""
    max_moves_per_turn: int = Field(200, ge=2)
    """Accepted moves in one turn, after which it ends as on a timeout."""
    max_stream_backlog: int = Field(128, ge=1)
    """Updates that may wait for a slow reader before its stream is dropped."""
    max_spectators: int = Field(100, ge=0)
    """Streams of one game that are not its players'."""
    score_sheet_seconds: float = Field(10, ge=0)
    """How long the score sheet stands unless everyone present dismisses it."""
    away_limit_seconds: float = Field(600, gt=0)
    """How long a player may be away at a stretch before it counts as leaving. Their own discard ends a stretch."""
    bot_pause_seconds: float = Field(1, ge=0, le=3)
    """A bot's mean pause before its draw, and again before the rest of its turn."""
    bot_timeout_seconds: float = Field(3, gt=0)
    """How long a bot may think before its turn is played as on a timeout."""
    outside_bot_address: str | None = None
    """`HOST:PORT` of a `BotService` of your own, to play instead of ours, which still gives hints. It gets no token."""
    reviews_per_hour: int = Field(20, ge=1)
    """How many games' reviews one player may start in an hour, on one replica. Reading a stored review is free."""
    move_retention_days: float = Field(30, ge=0)
    """How long an ended game's moves are kept, for its record, its replays and its review."""
    result_retention_days: float | None = Field(None, ge=0, le=36_500)
    """How long an ended game's seats and round results are kept. After that it is `GAME_NOT_FOUND`. Unset: for ever."""
