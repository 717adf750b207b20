"""The studio API, for an app's own server. docs/studio.md is its guide."""

import contextlib
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, Unpack

from okey101.client.errors import NotFoundError, RefusedError
from okey101.client.methods import StudioService
from okey101.client.options import Level, Rules, level_to_wire, rules_to_wire
from okey101.client.pages import PAGE_SIZE, list_all
from okey101.client.settlements import Settlements
from okey101.client.studio_base import PlayerLike, player_ref
from okey101.client.studio_staff import StudioStaff
from okey101.v1 import studio_pb2 as pb
from okey101.v1.accounts_pb2 import Player
from okey101.v1.lobby_pb2 import Salon
from okey101.v1.rules_pb2 import BOT_LEVEL_UNSPECIFIED
from okey101.v1.status_pb2 import ServerStatus
from okey101.wire.times import datetime_to_wire

_SETTLING_KINDS = ("game_ended", "admission_released", "database_restored")
# For each refusal of a cursor, the figure that says where to go on.
_NEXT_CURSORS = {"CURSOR_TOO_OLD": "oldest_cursor", "CURSOR_UNKNOWN": "last_id"}


class Bot(NamedTuple):
    """A bot, for a seat at a reserved table."""

    level: Level = "normal"


class Studio(StudioStaff):
    """Use it as `async with Studio(address, key=key) as studio`. The other options are those of `Client`.

    Retries within a call never do anything twice. To be safe across a restart too, pass a `request_id` that you have
    stored. Acts are recorded under the key's name. With an admin key, `actor` names the person who acts.
    """

    async def sign_in_player(
        self,
        external_id: str,
        *,
        name: str = "",
        avatar_url: str | None = None,
        metadata: Mapping[str, str] | None = None,
        request_id: str = "",
    ) -> pb.SignInPlayerResponse:
        """Finds or creates the user's player. Their app passes the `refresh_token` to `Client.restore`."""
        request = pb.SignInPlayerRequest(
            request_id=request_id, external_id=external_id, name=name, avatar_url=avatar_url, metadata=metadata
        )
        return await self._connection.call(StudioService.SignInPlayer, request)

    async def reserve_table(
        self,
        seats: Sequence[PlayerLike | Bot],
        *,
        reference: str = "",
        salon: str = "",
        start_seconds: int = 0,
        no_show_bot: Level | None = None,
        unseat: bool = False,
        request_id: str = "",
        **rules: Unpack[Rules],
    ) -> str:
        """Seats all four or none, and returns the table's id. One `game_ended` or `table_cancelled` event follows.

        With `no_show_bot`, a bot of that level plays for whoever does not come. `unseat` takes the players from any
        other table at which they are waiting.
        """
        request = pb.CreateReservedTableRequest(
            request_id=request_id,
            reference=reference,
            seats=map(_seat, seats),
            salon_id=salon,
            rules=rules_to_wire(rules),
            start_seconds=start_seconds,
            no_show_bot_level=level_to_wire(no_show_bot) if no_show_bot else BOT_LEVEL_UNSPECIFIED,
            unseat=unseat,
        )
        return (await self._connection.call(StudioService.CreateReservedTable, request)).table_id

    async def cancel_table(self, table_id: str, *, reason: str = "", request_id: str = "") -> None:
        """Closes a reserved table whose game has not begun."""
        request = pb.CancelReservedTableRequest(request_id=request_id, table_id=table_id, reason=reason)
        await self._connection.call(StudioService.CancelReservedTable, request)

    async def unseat(self, player: PlayerLike, *, reason: str = "", request_id: str = "") -> None:
        """Frees a player's seat at a waiting table, if they have one."""
        request = pb.UnseatPlayerRequest(request_id=request_id, player=player_ref(player), reason=reason)
        await self._connection.call(StudioService.UnseatPlayer, request)

    async def admit(
        self,
        player: PlayerLike,
        salon: str,
        *,
        reference: str,
        until: datetime | None = None,
        reason: str = "",
        request_id: str = "",
    ) -> pb.Admission:
        """Lets a player take one seat in that salon, until then or for an hour.

        `reference` is your id for the stake, and no other admission may have it. `settlements` says how it ends.
        """
        request = pb.AdmitPlayerRequest(
            request_id=request_id,
            player=player_ref(player),
            salon_id=salon,
            reference=reference,
            expire_time=datetime_to_wire(until),
            reason=reason,
        )
        return (await self._connection.call(StudioService.AdmitPlayer, request)).admission

    async def admission(self, reference: str) -> pb.Admission:
        """Returns the admission with that reference, in any state. Raises NotFoundError if none is kept."""
        request = pb.GetAdmissionRequest(reference=reference)
        return (await self._connection.call(StudioService.GetAdmission, request)).admission

    async def settlements(
        self, *, after: int | None, held: Callable[[], Awaitable[Iterable[str]]]
    ) -> AsyncGenerator[Settlements, None]:
        """Yields how each stake is settled, for as long as it is read. `after` is the last cursor that you stored.

        `held` returns the references of the stakes that you have yet to settle, and whose `admit` was answered. They
        are looked up whenever events may have been lost, as after a restore. One that the server does not know is
        refunded.
        """
        stored, may_have_missed = after, after is None
        while True:
            if may_have_missed:
                # These keep the old cursor, so a crash in the middle of them repeats the lookups.
                for reference in list(await held()):
                    if admissions := await self._settled_with(reference):
                        yield Settlements(admissions, stored)
                if after != stored:
                    yield Settlements((), stored := after)
            may_have_missed = True
            try:
                async with contextlib.aclosing(self.watch_events(after=after, kinds=_SETTLING_KINDS)) as events:
                    async for event in events:
                        after = event.id
                        if event.HasField("database_restored"):
                            break
                        is_release = event.HasField("admission_released")
                        admissions = [event.admission_released] if is_release else event.game_ended.admissions
                        yield Settlements(admissions, stored := after)
            except RefusedError as refusal:
                if refusal.reason not in _NEXT_CURSORS:
                    raise
                after = int(refusal.figures[_NEXT_CURSORS[refusal.reason]])

    async def _settled_with(self, reference: str) -> Sequence[pb.Admission]:
        """Returns that admission with any others of its game, or nothing while it is undecided."""
        try:
            admission = await self.admission(reference)
        except NotFoundError:
            return [pb.Admission(reference=reference, settlement=pb.SETTLEMENT_REFUND)]
        if not admission.settlement:
            return []
        games = [game async for game in self.games(reference=reference) if game.game_id == admission.game_id]
        return games[0].admissions if games else [admission]

    async def withdraw(self, admission_id: int, *, reason: str = "", request_id: str = "") -> pb.Admission:
        """Releases an admission, and frees any seat that holds it. Raises ConflictError if a game has used it."""
        request = pb.WithdrawAdmissionRequest(request_id=request_id, admission_id=admission_id, reason=reason)
        return (await self._connection.call(StudioService.WithdrawAdmission, request)).admission

    def admissions(
        self, *, player: PlayerLike | None = None, salon: str = "", include_ended: bool = False
    ) -> AsyncGenerator[pb.Admission, None]:
        """Yields the open admissions that fit, newest first. With `player`, `include_ended` adds the settled ones."""
        request = pb.ListAdmissionsRequest(player=player_ref(player), salon_id=salon, include_ended=include_ended)
        return list_all(self._connection, StudioService.ListAdmissions, request, lambda page: page.admissions)

    async def events(
        self, *, after: int | None = None, kinds: Sequence[str] = (), wait_seconds: int = 0
    ) -> AsyncGenerator[pb.StudioEvent, None]:
        """The events after that id, or from the oldest kept, until there are no more for now: all, or those kinds.

        If there is none yet, it waits up to `wait_seconds` (25 at most) for the first.
        """
        while True:
            request = pb.ListEventsRequest(cursor=after, page_size=PAGE_SIZE, kinds=kinds, wait_seconds=wait_seconds)
            timeout = self._connection.settings.timeout + max(wait_seconds, 0)
            page = await self._connection.call(StudioService.ListEvents, request, timeout=timeout)
            if not page.events:
                return
            for event in page.events:
                yield event
            after, wait_seconds = page.next_cursor, 0

    async def watch_events(
        self, *, after: int | None = None, kinds: Sequence[str] = ()
    ) -> AsyncGenerator[pb.StudioEvent, None]:
        """As `events`, and then each new one: once and in order, across broken connections."""
        stream = self._connection.stream(
            StudioService.WatchEvents, lambda: pb.WatchEventsRequest(cursor=after, kinds=kinds)
        )
        async with contextlib.aclosing(stream):
            async for response in stream:
                if response.HasField("event"):
                    after = response.event.id
                    yield response.event

    async def maintenance(self) -> ServerStatus:
        """Returns the notice, the pause and the lowest client version, with how many games still run."""
        return (await self._connection.call(StudioService.GetMaintenance, pb.GetMaintenanceRequest())).status

    async def set_maintenance(
        self,
        *,
        notice: Mapping[str, str] | None = None,
        new_games_paused: bool | None = None,
        min_client_version: str | None = None,
        reason: str = "",
        request_id: str = "",
    ) -> ServerStatus:
        """Changes what is given. The notice is by language; an empty one, or an empty version, clears it."""
        request = pb.SetMaintenanceRequest(
            request_id=request_id,
            notice=None if notice is None else pb.Notice(texts=notice),
            new_games_paused=new_games_paused,
            min_client_version=min_client_version,
            reason=reason,
        )
        return (await self._connection.call(StudioService.SetMaintenance, request)).status

    async def set_player_fields(
        self, player: PlayerLike, fields: Mapping[str, str], *, reason: str = "", request_id: str = ""
    ) -> Player:
        """Sets fields that everyone sees on a player. An empty value removes its key, and other keys stay.

        Only a call with a `reason` is recorded as an act.
        """
        request = pb.SetPlayerFieldsRequest(
            request_id=request_id, player=player_ref(player), fields=fields, reason=reason
        )
        return (await self._connection.call(StudioService.SetPlayerFields, request)).player

    async def set_salon_fields(
        self, salon: str, fields: Mapping[str, str], *, reason: str = "", request_id: str = ""
    ) -> Salon:
        """Sets fields that everyone sees on a salon. An empty value removes its key, and other keys stay."""
        request = pb.SetSalonFieldsRequest(request_id=request_id, salon_id=salon, fields=fields, reason=reason)
        return (await self._connection.call(StudioService.SetSalonFields, request)).salon

    async def send_message(
        self,
        kind: str,
        *,
        table_id: str = "",
        player: PlayerLike | None = None,
        sender: PlayerLike | None = None,
        text: str = "",
        data: Mapping[str, str] | None = None,
        request_id: str = "",
    ) -> pb.SendMessageResponse:
        """Sends a small message of your own to a table's chat or, without `table_id`, to `player` alone.

        The answer's `blocked` is true if `player` has blocked `sender`, and so does not get the message.
        """
        request = pb.SendMessageRequest(
            request_id=request_id,
            table_id=table_id,
            player=player_ref(player),
            sender=player_ref(sender),
            kind=kind,
            text=text,
            data=data,
        )
        return await self._connection.call(StudioService.SendMessage, request)


def _seat(player: PlayerLike | Bot) -> pb.ReservedSeat:
    return (
        pb.ReservedSeat(bot_level=level_to_wire(player.level))
        if isinstance(player, Bot)
        else pb.ReservedSeat(player=player_ref(player))
    )
