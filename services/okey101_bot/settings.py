"""The bot service's settings."""

from pydantic import Field

from okey101_runtime.settings import Section


class BotSettings(Section):
    """The bot service."""

    bot_workers: int = Field(1, ge=1)
    """Processes that choose moves. Give each a core."""
    bot_worker_timeout_seconds: float = Field(10, gt=0)
    """How long a worker may take over one job before it counts as frozen, and is replaced."""
