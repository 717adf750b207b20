"""Mounts the studio API on the lobby's public port, behind the studio's keys."""

from datetime import timedelta

from okey101.runtime.calls import Call
from okey101.runtime.host import Host, unlimited
from okey101.runtime.settings import listed_secrets
from okey101.runtime.tokens import check_secret
from okey101.v1 import studio_pb2
from okey101_lobby.accounts import Accounts
from okey101_lobby.edits import Editor
from okey101_lobby.games import Games
from okey101_lobby.revoker import Revoker
from okey101_lobby.salons import Salons
from okey101_lobby.settings import LobbySettings
from okey101_lobby.studio import event_store
from okey101_lobby.studio.bans import Bans
from okey101_lobby.studio.feed import EventFeed
from okey101_lobby.studio.handlers import StudioHandlers
from okey101_lobby.studio.moderation import Moderation
from okey101_lobby.studio.players import Players
from okey101_lobby.studio.records import Records
from okey101_lobby.studio.requests import Requests
from okey101_lobby.studio.reservations import Reservations
from okey101_lobby.studio.settings import StudioSettings

_BAN_POLL_SECONDS = 2.0


async def mount_studio(
    host: Host, editor: Editor, games: Games, accounts: Accounts, salons: Salons, revoker: Revoker
) -> None:
    settings = host.section(StudioSettings)
    keys = [] if settings.studio_keys is None else listed_secrets(settings.studio_keys)

    def admit(call: Call) -> None:
        check_secret(call.bearer_token(), keys)

    requests, rating_service = Requests(editor), host.peer("rating")
    bans = Bans(editor, games, revoker)
    host.jobs.every(_BAN_POLL_SECONDS, "bans", bans.carry_out_older)
    async with editor.database.transaction() as connection:
        await event_store.skip_ids_if_restored(connection)
    handlers = StudioHandlers(
        Players(requests, accounts),
        Reservations(requests, games, rating_service, salons, host.section(LobbySettings).start_seconds),
        EventFeed(host, editor.database, timedelta(hours=settings.event_retention_hours)),
        Moderation(requests, games, bans, rating_service),
        Records(editor.database, host.settings.max_page_size),
        host.settings.max_page_size,
    )
    service = studio_pb2.DESCRIPTOR.services_by_name["StudioService"]
    host.public.mount(service, handlers, unlimited(service), dict.fromkeys(service.methods_by_name, admit))
