"""Mounts the studio API on the lobby's public port, behind the studio's keys."""

from datetime import timedelta

from okey101.v1 import studio_pb2
from okey101_lobby.accounts.registration import Accounts
from okey101_lobby.accounts.studio_users import Players
from okey101_lobby.events.feed import EventFeed
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.salons import Salons
from okey101_lobby.moderation.interventions import Moderation
from okey101_lobby.moderation.sanctions import Bans
from okey101_lobby.seating.reservations import Reservations
from okey101_lobby.settings import LobbySettings
from okey101_lobby.stores import event_store
from okey101_lobby.studio.handlers import StudioHandlers
from okey101_lobby.studio.lists import Records
from okey101_lobby.studio.settings import StudioSettings
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.studio_requests import Requests
from okey101_lobby.transactions.tables import TableTransactions
from okey101_runtime.host import Host, unlimited
from okey101_runtime.rpc.calls import Call
from okey101_runtime.rpc.tokens import check_secret
from okey101_runtime.settings import listed_secrets

_BAN_POLL_SECONDS = 2.0


async def mount_studio(
    host: Host,
    transactions: TableTransactions,
    games: IntentRunner,
    accounts: Accounts,
    salons: Salons,
    revoker: TokenRevoker,
) -> None:
    settings = host.section(StudioSettings)
    keys = [] if settings.studio_keys is None else listed_secrets(settings.studio_keys)

    def admit(call: Call) -> None:
        check_secret(call.bearer_token(), keys)

    requests, rating_service = Requests(transactions), host.peer("rating")
    bans = Bans(transactions, games, revoker)
    host.jobs.every(_BAN_POLL_SECONDS, "bans", bans.carry_out_older)
    async with transactions.database.transaction() as connection:
        await event_store.skip_ids_if_restored(connection)
    handlers = StudioHandlers(
        Players(requests, accounts),
        Reservations(requests, games, rating_service, salons, host.section(LobbySettings).start_seconds),
        EventFeed(host, transactions.database, timedelta(hours=settings.event_retention_hours)),
        Moderation(requests, games, bans, rating_service),
        Records(transactions.database, host.settings.max_page_size),
        host.settings.max_page_size,
    )
    service = studio_pb2.DESCRIPTOR.services_by_name["StudioService"]
    host.public.mount(service, handlers, unlimited(service), dict.fromkeys(service.methods_by_name, admit))
