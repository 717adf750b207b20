"""Which games this replica owns, and where the others are. It loads, takes over and hands over games."""

import asyncio
from collections.abc import Collection

from okey101.v1 import errors_pb2 as reasons
from okey101.wire.channels import HEARTBEAT_SECONDS
from okey101_engine.cluster.replicas import RemoteReplica, Replicas
from okey101_engine.live.game import EngineContext, Game, game_changing_servers
from okey101_engine.live.pacing import Pacer
from okey101_engine.model.views import heartbeat
from okey101_engine.storage.game_store import GameStore
from okey101_engine.storage.loading import LostGame, load
from okey101_runtime.errors import OUTAGES, ApiError
from okey101_runtime.internal.control_pb2 import BeginGameRequest
from okey101_runtime.telemetry.logs import log

HEARTBEAT_CHECK_SECONDS = 1.0
_TAKEOVER_BATCH = 32
_DAMAGED = "a game's stored log is damaged, so it ends as a server fault"


class Ownership:
    def __init__(self, store: GameStore, replicas: Replicas, context: EngineContext) -> None:
        self.replicas = replicas
        self._store = store
        self._context = context
        self._lease = context.lease
        self._running: dict[str, Pacer] = {}
        self._loading: dict[str, asyncio.Task[Game | RemoteReplica]] = {}
        self._beginning: list[str] = []
        # Perhaps still ours in the database, where no other replica would look for them.
        self._dropped: set[str] = set()
        self._draining = False

    def __len__(self) -> int:
        return len(self._running)

    @property
    def capacity(self) -> int:
        arriving = {game_id for game_id in self._beginning if game_id not in self._running}
        return 0 if self._draining else self._context.settings.max_games - len(self._running) - len(arriving)

    async def find(self, game_id: str, *, may_forward: bool) -> Game | RemoteReplica:
        """The game, loaded if need be, or the replica that owns it."""
        if pacer := self._running.get(game_id):
            if not self._lease.is_held:
                raise game_changing_servers()  # This copy may be stale, and even a refusal must not rest on that.
            return pacer.game
        if may_forward and (owner := self.replicas.remembered_owner(game_id)):
            return owner
        if earlier := self._loading.get(game_id):
            # What that look finds may be older than this call: "no such game", say, of one that has since begun.
            await asyncio.wait([earlier])
            if game_id in self._running:
                return await self.find(game_id, may_forward=may_forward)
        found = await asyncio.shield(self._load_once(game_id))
        if isinstance(found, RemoteReplica) and not may_forward:
            raise game_changing_servers()
        return found

    async def begin(self, request: BeginGameRequest, *, may_forward: bool) -> RemoteReplica | None:
        """Begins the game here, or returns a replica with room for it."""
        game_id = request.game_id
        if self.capacity > 0:
            self._beginning.append(game_id)
            try:
                await self._store.begin(request, self._lease.replica_id, self._context.clock.datetime())
                await self.find(game_id, may_forward=True)
            finally:
                self._beginning.remove(game_id)
                self._look_again(game_id)
            return None
        if may_forward and (other := self.replicas.with_most_capacity()):
            other.capacity -= 1
            return other
        if self._draining:
            raise game_changing_servers()
        # Withdrawn, so that a duplicate of this call cannot begin what the lobby was told is refused.
        await self._store.withdraw(game_id)
        if await self._store.locate(game_id) is None:
            self._context.metrics.refused_games.inc()
            limit = self._context.settings.max_games
            raise ApiError(reasons.ERROR_REASON_ENGINE_FULL, "no engine has room for another game", limit=limit)
        return None

    async def keep_lease(self) -> None:
        if self._draining:
            return
        try:
            renewal = await self._lease.renew(self.capacity)
        except OUTAGES:
            if not self._lease.is_held:
                self._close_all()  # Others may have them by now, and our readers would never learn of it.
            raise
        if not renewal.kept and not self._draining:
            self._context.metrics.lost_leases.inc()
            log.warning("the lease was lost, and with it this replica's games", games=len(self._running))
            self._close_all()
            await self._lease.register(self.capacity)
            return
        self.replicas.update(renewal.others)
        if renewal.lost_seconds > 0:
            for pacer in list(self._running.values()):
                pacer.give_back(renewal.lost_seconds)

    async def take_over(self) -> None:
        """Loads the games that have no owner, called or not, and those that this replica dropped."""
        if self._draining or not self._lease.is_held:
            return
        await self._lease.delete_expired()
        dropped = list(self._dropped)
        for first in range(0, len(dropped), _TAKEOVER_BATCH):  # Leaves the pool free for the games that are called.
            await self._load_all(dropped[first : first + _TAKEOVER_BATCH])
        while (unowned_games := await self._store.unowned_games(_TAKEOVER_BATCH)) and await self._load_all(
            unowned_games
        ):
            pass

    async def drain(self) -> None:
        """Hands every game over at once."""
        self._draining = True
        if self._loading:
            await asyncio.wait(self._loading.values())
        games = [pacer.game for pacer in self._running.values()]
        # The host ends the streams after this. Readers who were sent away sooner would find no new owner yet.
        for game in games:
            game.seal()
        for game in games:
            await game.settle()
        await self._lease.release()

    async def send_heartbeats(self) -> None:
        message = heartbeat(self._context.clock.now())
        for pacer in self._running.values():
            pacer.game.watchers.beat(message, round(HEARTBEAT_SECONDS / HEARTBEAT_CHECK_SECONDS))

    async def _load_all(self, game_ids: Collection[str]) -> bool:
        """Whether any was loaded."""
        loads = [self._load_once(game_id) for game_id in game_ids if game_id not in self._running]
        if loads:
            await asyncio.wait(loads)
        return any(not load.cancelled() and load.exception() is None for load in loads)

    def _load_once(self, game_id: str) -> asyncio.Task[Game | RemoteReplica]:
        if game_id not in self._loading:
            self._loading[game_id] = self._context.jobs.spawn(self._load(game_id), game_id=game_id)
        return self._loading[game_id]

    async def _load(self, game_id: str) -> Game | RemoteReplica:
        was_dropped = game_id in self._dropped
        self._dropped.discard(game_id)
        try:
            return await self._locate_and_load(game_id)
        except Exception as error:
            if was_dropped and not (isinstance(error, ApiError) and error.is_refusal):
                self._look_again(game_id)
            raise
        finally:
            del self._loading[game_id]

    async def _locate_and_load(self, game_id: str) -> Game | RemoteReplica:
        for _ in range(2):  # A claim that fails has lost a race, and the second look shows to whom.
            where = await self._store.locate(game_id)
            if where is None:
                raise ApiError(reasons.ERROR_REASON_GAME_NOT_FOUND, "no such game has started")
            if where.stage != "running":
                return await self._read(game_id, 0)
            if where.owner and where.address and where.owner != self._lease.replica_id:
                return self.replicas.remember(game_id, where.owner, where.address)
            if self._draining or not self._lease.is_held:
                break
            replica_id = self._lease.replica_id
            self._dropped.add(game_id)  # From the claim on it may be ours, until it runs.
            if (fence := await self._store.claim(game_id, replica_id)) is not None:
                return await self._run(await self._read(game_id, fence), replica_id)
        raise game_changing_servers()

    async def _read(self, game_id: str, fence: int) -> Game:
        try:
            loaded = await load(self._store, game_id)
        except LostGame:
            if await self._store.end_as_lost(game_id, self._context.clock.datetime()):
                log.error(_DAMAGED, game_id=game_id, damage="its set-up is corrupt")
            self._dropped.discard(game_id)
            raise ApiError(reasons.ERROR_REASON_GAME_NOT_FOUND, "the game was lost to a fault of the server") from None
        game = Game(loaded, fence, self._context)
        if loaded.damage and not game.state.is_over:
            log.error(_DAMAGED, game_id=game_id, damage=loaded.damage)
        return game

    async def _run(self, game: Game, claimed_as: str) -> Game:
        pacer = Pacer(game, self._forget)
        await pacer.start()
        if game.state.sequence > 1 and not game.state.is_over:
            self._context.metrics.takeovers.inc()
            log.info("took a game over", game_id=game.id, sequence=game.state.sequence)
        if claimed_as != self._lease.replica_id or not self._lease.is_held:
            game.close()
        if not game.closed:
            self._running[game.id] = pacer
            self._dropped.discard(game.id)
        elif not game.state.is_over:
            raise game_changing_servers()
        return game

    def _forget(self, game: Game) -> None:
        if (pacer := self._running.get(game.id)) and pacer.game is game:
            del self._running[game.id]
        if not game.state.is_over:
            self._look_again(game.id)

    def _look_again(self, game_id: str) -> None:
        if game_id not in self._running:
            self._dropped.add(game_id)

    def _close_all(self) -> None:
        for pacer in list(self._running.values()):
            pacer.game.close()
