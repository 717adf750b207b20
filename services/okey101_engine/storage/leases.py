"""A replica's lease on its games: one row, renewed on the database's clock.

Games change hands only when that row is deleted, by a replica that finds it expired or by its owner at a drain. So a
renewal that finds the row proves that no game was lost, however late it comes.
"""

import asyncio
import time
from typing import NamedTuple

from okey101_runtime.clock import Clock
from okey101_runtime.db.errors import detecting_outages
from okey101_runtime.db.pool import Database
from okey101_runtime.ids import new_id

_RENEWALS_PER_LEASE = 6
# A longer silence between renewals is an outage, of this process or of the database.
LATE_SECONDS = 1.0

_REGISTER = """
    INSERT INTO replicas (id, address, room, expires_at, reads_archives)
    VALUES ($1, $2, $3, now() + make_interval(secs => $4), true)
"""
_RENEW = """
    WITH renewed AS (
        UPDATE replicas SET room = $2, renewed_at = now(), expires_at = now() + make_interval(secs => $3),
            reached_others_at = now() - make_interval(secs => $4)
        WHERE id = $1 RETURNING id
    )
    SELECT id, address, room, now() - renewed_at > expires_at - now() AS silent,
        extract(epoch FROM now() - renewed_at)::float8,
        extract(epoch FROM now() - coalesce(reached_others_at, renewed_at))::float8
    FROM replicas WHERE EXISTS (SELECT FROM renewed)
"""
# After the database's clock is stepped back, a dead replica's lease would last for the length of that step.
_FOLLOW_CLOCK_STEP = """
    UPDATE replicas SET renewed_at = now(), reached_others_at = now(), expires_at = now() + (expires_at - renewed_at)
    WHERE id IN (SELECT id FROM replicas WHERE renewed_at > clock_timestamp() FOR UPDATE SKIP LOCKED)
"""
# After the database restarts every lease looks expired, so their holders get one lease's time to renew.
_DELETE_EXPIRED = """
    DELETE FROM replicas WHERE id IN (
        SELECT id FROM replicas
        WHERE id <> $1 AND expires_at < now()
            AND pg_postmaster_start_time() NOT BETWEEN now() - make_interval(secs => $2) AND now()
        FOR UPDATE SKIP LOCKED
    )
    RETURNING id
"""


class Replica(NamedTuple):
    """Another replica's lease, as it was read."""

    id: str
    address: str
    capacity: int
    silent: bool  # for over half of its lease
    seconds_since_renewal: float
    seconds_since_reaching_others: float  # to which it forwards its players' moves


class Renewal(NamedTuple):
    """What a renewal of the lease found."""

    kept: bool  # False if the row was gone, and every game with it
    lost_seconds: float  # the outage that just ended, if any
    others: list[Replica]


class Lease:
    """This replica's lease, and what its renewals tell of outages."""

    def __init__(self, database: Database, address: str, seconds: float, clock: Clock) -> None:
        self.replica_id = ""
        self.is_draining = False  # The replica is stopping: it takes no more games, and renews no more.
        self.renew_seconds = seconds / _RENEWALS_PER_LEASE
        self.replica_silent_at = -float("inf")  # when another replica was last seen to be silent, by `Clock.monotonic`
        # On the monotonic clock: every other replica has reached this one since then, or is known not to.
        self.others_heard_at = float("inf")
        self._database = database
        self._connection = database.dedicated()
        self._address = address
        self._seconds = seconds
        self._clock = clock
        self._renewed = -float("inf")
        self._renewed_on_clock = 0.0
        self._recovered = -float("inf")
        self._expiries: list[float] = []  # of the silent replicas' leases, on the monotonic clock

    @property
    def is_held(self) -> bool:
        """Whether it was renewed so lately that no other replica can have taken a game."""
        return time.monotonic() - self._renewed < self._seconds

    @property
    def is_late(self) -> bool:
        """Whether a renewal is overdue. An outage may then be under way, so nobody must be timed out."""
        return time.monotonic() - self._renewed > self.renew_seconds + LATE_SECONDS

    async def register(self, capacity: int) -> None:
        """Takes a new lease, under a new id."""
        replica_id, sent = new_id("engine"), time.monotonic()
        await self._connection.fetch(_REGISTER, replica_id, self._address, capacity, self._seconds)
        self.replica_id = replica_id
        self._note_renewal(sent)

    async def renew(self, capacity: int, reached_others_at: float) -> Renewal:
        """Extends the lease, and reads the other replicas'. Raises DatabaseUnavailable.

        `reached_others_at` is when this replica last reached them all, on the monotonic clock.
        """
        sent = time.monotonic()
        with detecting_outages():
            async with asyncio.timeout(self._seconds):
                rows = await self._connection.fetch(
                    _RENEW, self.replica_id, capacity, self._seconds, sent - reached_others_at
                )
        if self.is_late:
            self._recovered = time.monotonic()
        if not rows:
            self._renewed = -float("inf")
            return Renewal(False, 0.0, [])
        lost = (
            min(time.monotonic() - self._renewed, self._clock.monotonic() - self._renewed_on_clock)
            if self.is_late
            else 0.0
        )
        self._note_renewal(sent)
        others = [Replica(*row) for row in rows if row["id"] != self.replica_id]
        out_of_touch = [it for it in others if it.silent or it.seconds_since_reaching_others > self._seconds]
        heard = [sent - (0.0 if it in out_of_touch else it.seconds_since_reaching_others) for it in others]
        self.others_heard_at = min(heard, default=float("inf"))
        now = time.monotonic()
        self._expiries = [now + self._seconds - other.seconds_since_renewal for other in others if other.silent]
        if out_of_touch:
            self.replica_silent_at = self._clock.monotonic()
        if any(other.seconds_since_renewal < -LATE_SECONDS for other in others):
            await self._connection.fetch(_FOLLOW_CLOCK_STEP)
        return Renewal(True, lost, others)

    async def delete_expired(self) -> bool:
        """Deletes other replicas' expired leases, which frees their games. Returns whether there were any.

        It skips that during and just after an outage of our own: if it was the database's, the others are alive too.
        """
        # Wait for a lease that would end before the next call, so that its games are freed at once.
        if 0 < (left := min(self._expiries, default=0) - time.monotonic()) < self.renew_seconds / 2:
            await asyncio.sleep(left)
        if self.is_late or time.monotonic() - self._recovered < self.renew_seconds + LATE_SECONDS:
            return False
        if not (self._expiries and await self._database.fetch(_DELETE_EXPIRED, self.replica_id, self._seconds)):
            return False
        self.replica_silent_at = self._clock.monotonic()
        return True

    async def release(self) -> None:
        """Deletes the lease, which frees this replica's games."""
        self._renewed = -float("inf")
        await self._database.execute("DELETE FROM replicas WHERE id = $1", self.replica_id)

    def _note_renewal(self, sent: float) -> None:
        self._renewed, self._renewed_on_clock = sent, self._clock.monotonic()


async def delete_all_leases(database: Database) -> None:
    """Frees every game. Call it only where no engine is running."""
    await database.execute("DELETE FROM replicas")
