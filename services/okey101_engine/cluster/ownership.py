"""Which games this replica owns, and where the others are. It loads, takes over and hands over games."""

import asyncio
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from okey101.v1 import errors_pb2 as reasons
from okey101.v1.game_pb2 import ABORT_CAUSE_ABANDONED
from okey101.wire.keepalive import HEARTBEAT_SECONDS
from okey101.wire.table_rules import UnknownRuleError
from okey101_engine.cluster.replicas import RemoteReplica, Replicas
from okey101_engine.live.context import EngineContext
from okey101_engine.live.game import Game, game_changing_servers
from okey101_engine.live.players import PlayerLookup
from okey101_engine.model import seating
from okey101_engine.model.audience import game_not_found
from okey101_engine.model.views import heartbeat
from okey101_engine.storage.game_store import Claim
from okey101_engine.storage.loading import LostGame, load
from okey101_runtime.db.errors import DatabaseUnavailable
from okey101_runtime.errors import ApiError, unavailable
from okey101_runtime.internal.control_pb2 import BeginGameRequest
from okey101_runtime.telemetry.logs import log

HEARTBEAT_CHECK_SECONDS = 1.0
_TAKEOVER_BATCH = 32
_DAMAGED = "a game's stored log is damaged, so it ends as a server fault"


@dataclass
class _Loading:
    """The game is being looked up, begun or loaded."""

    task: "asyncio.Task[Game | RemoteReplica]"
    is_new: bool  # It is being begun, so it counts toward this replica's cap already.
    may_be_ours: bool  # The database may name this replica as its owner.


class _Dropped:
    """The game is not in memory, but may still be ours in the database, where no other replica would look for it."""


class Ownership:
    """Each game that this replica deals with has one state: loading, running (the `Game` itself) or dropped."""

    def __init__(self, replicas: Replicas, players: PlayerLookup, context: EngineContext) -> None:
        self._players = players
        self._replicas = replicas
        self._context = context
        self._store = context.store
        self._lease = context.lease
        self._states: dict[str, _Loading | Game | _Dropped] = {}
        self._giving_way: set[Game] = set()  # abandoned games whose abort is being committed
        self._too_new: set[str] = set()  # running games with a rule that this version does not know

    def running(self) -> list[Game]:
        """Returns the games that run here. Another thread may call it, because it loops over a copy."""
        return [state for state in list(self._states.values()) if isinstance(state, Game)]

    @property
    def capacity(self) -> int:
        """How many more games this replica will begin. When it is full, that is the number of abandoned games."""
        if self._lease.is_draining:
            return 0
        return self._free_places() or sum(1 for _ in self._abandoned())

    def count_games(self) -> int:
        """Returns the number of games that are in memory, or are being loaded."""
        return len(self._states)

    async def find(self, game_id: str, *, may_forward: bool) -> Game | RemoteReplica:
        """Returns the game, loaded if need be, or the replica that owns it."""
        state = self._states.get(game_id)
        if not isinstance(state, Game) and may_forward and (owner := self._replicas.remembered_owner(game_id)):
            return owner
        if isinstance(state, _Loading):
            # That lookup's answer may be older than this call: "no such game", say, of one that has since begun.
            await asyncio.wait([state.task])
            state = self._states.get(game_id)
        if isinstance(state, Game):
            if not self._lease.is_held:
                raise game_changing_servers()  # This copy may be stale, and even a refusal must not rest on that.
            return state
        found = await asyncio.shield(self._load_once(game_id))
        if isinstance(found, RemoteReplica) and not may_forward:
            raise game_changing_servers()
        return found

    async def begin(self, request: BeginGameRequest, *, may_forward: bool) -> RemoteReplica | None:
        """Begins the game here, or returns a replica with capacity for it. Raises ENGINE_FULL if there is none."""
        game_id = request.game_id
        while isinstance(state := self._states.get(game_id), _Loading):
            await asyncio.wait([state.task])
        if isinstance(state, Game):
            return None
        has_room = self._free_places() and not self._lease.is_draining
        if not has_room and may_forward and (other := self._replicas.with_most_capacity()):
            other.capacity -= 1
            return other
        if self._lease.is_draining:
            raise game_changing_servers()
        if has_room or self._abort_an_abandoned_game():
            await asyncio.shield(self._load_once(game_id, request))
            return None
        # Withdrawn, so that a duplicate of this call cannot begin what the lobby was told is refused.
        await self._store.withdraw(game_id)
        if await self._store.locate(game_id) is None:
            self._context.metrics.refused_games.inc()
            limit = self._context.settings.max_games
            raise ApiError(reasons.ERROR_REASON_ENGINE_FULL, "no engine has room for another game", limit=limit)
        return None

    async def renew_lease(self) -> None:
        """Renews the lease. If it was lost, closes every game and registers as a new replica."""
        if self._lease.is_draining:
            return
        try:
            renewal = await self._lease.renew(self.capacity, self._replicas.reached_at)
        except DatabaseUnavailable:
            if not self._lease.is_held:
                self._close_all()  # Others may have them by now, and our readers would never learn of it.
            raise
        if not renewal.kept and not self._lease.is_draining:
            self._context.metrics.lost_leases.inc()
            log.warning("the lease was lost, and with it this replica's games", games=len(self.running()))
            self._close_all()
            await self._lease.register(self.capacity)
            return
        self._replicas.update(renewal.others)
        if renewal.lost_seconds > 0:
            for game in self.running():
                game.extend_deadlines(renewal.lost_seconds)

    async def take_over(self) -> None:
        """Frees and loads the games of replicas whose lease has expired, and loads those that this replica dropped."""
        if self._lease.is_draining or not self._lease.is_held:
            return
        has_freed_games = await self._lease.delete_expired()
        dropped = [game_id for game_id, state in self._states.items() if isinstance(state, _Dropped)]
        for first in range(0, len(dropped), _TAKEOVER_BATCH):  # Leaves the pool free for the games that are called.
            await self._load_all(dropped[first : first + _TAKEOVER_BATCH])
        if has_freed_games:
            await self.load_unowned()

    async def load_unowned(self) -> None:
        """Loads the games that have no owner, so that their clocks run even if nobody calls."""
        while self._lease.is_held and not self._lease.is_draining:
            if not await self._load_all(await self._store.unowned_games(_TAKEOVER_BATCH, but=self._too_new)):
                return

    async def drain(self) -> None:
        """Hands every game over at once."""
        self._lease.is_draining = True
        if loads := [state.task for state in self._states.values() if isinstance(state, _Loading)]:
            await asyncio.wait(loads)
        games = self.running()
        # The host ends the streams after this. Readers who were sent away sooner would find no new owner yet.
        for game in games:
            game.stop_taking_steps()
        for game in games:
            await game.wait_for_steps()
        await self._store.store_log_lengths(self._lease.replica_id)
        await self._lease.release()

    async def send_heartbeats(self) -> None:
        """Sends a heartbeat on each stream that has been idle for long enough, and has idle games look at the clock."""
        message = heartbeat(self._context.clock.now())
        for game in self.running():
            game.follow_clock()
            game.watchers.send_heartbeat(message, round(HEARTBEAT_SECONDS / HEARTBEAT_CHECK_SECONDS))

    def _free_places(self) -> int:
        taken = sum(isinstance(it, Game) or (isinstance(it, _Loading) and it.is_new) for it in self._states.values())
        return max(0, self._context.settings.max_games - taken)

    def _abandoned(self) -> Iterator[Game]:
        return (game for game in self.running() if game.is_abandoned and game not in self._giving_way)

    def _abort_an_abandoned_game(self) -> bool:
        """Returns False if there is none. It does not wait, so that no other new game can take the freed place."""
        if game := next(self._abandoned(), None):
            self._giving_way.add(game)
            aborting = game.take_step(lambda state, now: seating.abort(state, ABORT_CAUSE_ABANDONED, now))
            self._context.jobs.spawn(aborting, game_id=game.id)
        return game is not None

    async def _load_all(self, game_ids: Collection[str]) -> bool:
        """Returns whether any was loaded."""
        loads = [self._load_once(it) for it in game_ids if not isinstance(self._states.get(it), Game)]
        if loads:
            await asyncio.wait(loads)
        return any(not load.cancelled() and load.exception() is None for load in loads)

    def _load_once(self, game_id: str, new: BeginGameRequest | None = None) -> asyncio.Task[Game | RemoteReplica]:
        state = self._states.get(game_id)
        if not isinstance(state, _Loading):
            task = self._context.jobs.spawn(self._load(game_id, new), game_id=game_id)
            is_new = new is not None
            state = self._states[game_id] = _Loading(task, is_new, may_be_ours=is_new or isinstance(state, _Dropped))
        return state.task

    async def _load(self, game_id: str, new: BeginGameRequest | None) -> Game | RemoteReplica:
        """Takes the game from loading to its next state."""
        loading = self._states[game_id]
        assert isinstance(loading, _Loading)
        try:
            if new is not None:
                await self._store.begin(new, self._lease.replica_id, self._context.clock.datetime())
            found = await self._locate_and_load(game_id, loading)
        except BaseException as error:
            del self._states[game_id]
            is_refusal = isinstance(error, ApiError) and error.is_refusal
            if loading.may_be_ours and not is_refusal and game_id not in self._too_new:
                self._states[game_id] = _Dropped()
            raise
        del self._states[game_id]
        if isinstance(found, Game) and not found.state.is_over:
            self._states[game_id] = found
        return found

    async def _locate_and_load(self, game_id: str, loading: _Loading) -> Game | RemoteReplica:
        for _ in range(2):  # A claim that fails has lost a race, and the second lookup shows to whom.
            location = await self._store.locate(game_id)
            if location is None:
                raise game_not_found()
            if location.stage != "running":
                return await self._read(game_id, Claim())
            if location.owner and location.address and location.owner != self._lease.replica_id:
                return self._replicas.remember(game_id, location.owner, location.address)
            if game_id in self._too_new:
                raise _needs_newer_engine()
            if self._lease.is_draining or not self._lease.is_held:
                break
            replica_id, loading.may_be_ours = self._lease.replica_id, True
            if claim := await self._store.claim(game_id, replica_id):
                return await self._start(await self._read(game_id, claim), replica_id)
        raise game_changing_servers()

    async def _read(self, game_id: str, claim: Claim) -> Game:
        try:
            loaded = await load(self._store, game_id)
        except UnknownRuleError as error:
            if claim.fence:
                await self._store.release(game_id, claim.fence)
                self._too_new.add(game_id)
                log.error("a game is left for a newer engine", game_id=game_id, cause=str(error))
            raise _needs_newer_engine() from None
        except LostGame:
            if await self._store.end_as_lost(game_id, self._context.clock.datetime()):
                log.error(_DAMAGED, game_id=game_id, damage="its set-up is corrupt")
            raise ApiError(reasons.ERROR_REASON_GAME_NOT_FOUND, "the game was lost to a fault of the server") from None
        game = Game(loaded, claim, self._context)
        if loaded.damage and not game.state.is_over:
            log.error(_DAMAGED, game_id=game_id, damage=loaded.damage)
        await self._players.fill_in(game)
        return game

    async def _start(self, game: Game, claimed_as: str) -> Game:
        await game.start(self._on_close)
        if game.state.is_over:
            return game
        if game.state.sequence > 1:
            self._context.metrics.takeovers.inc()
            log.info("took a game over", sequence=game.state.sequence)
        if game.closed or claimed_as != self._lease.replica_id or not self._lease.is_held:
            game.close()
            raise game_changing_servers()
        return game

    def _on_close(self, game: Game) -> None:
        self._giving_way.discard(game)
        if self._states.get(game.id) is game:
            del self._states[game.id]
            if not game.state.is_over:
                self._states[game.id] = _Dropped()

    def _close_all(self) -> None:
        for game in self.running():
            game.close()


def _needs_newer_engine() -> ApiError:
    return unavailable("the game has a rule that this engine does not know: only a newer one can serve it")
