"""What all games of a replica share."""

from typing import NamedTuple

from okey101_engine.live.attendance import Attendance
from okey101_engine.live.bots import BotClient
from okey101_engine.live.lobby_outages import LobbyOutages
from okey101_engine.metrics import EngineMetrics
from okey101_engine.model.state import DealSource
from okey101_engine.settings import EngineSettings
from okey101_engine.storage.commits import Committer
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.leases import Lease
from okey101_runtime.clock import Clock
from okey101_runtime.jobs import Jobs


class EngineContext(NamedTuple):
    """The settings and services that a game uses."""

    settings: EngineSettings
    clock: Clock
    jobs: Jobs
    store: GameStore
    committer: Committer
    lease: Lease
    attendance: Attendance
    lobby_outages: LobbyOutages
    bots: BotClient
    deals: DealSource
    metrics: EngineMetrics
