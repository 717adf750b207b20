"""The lobby: accounts, salons, tables, seats, bans, chat and the studio API."""

from pathlib import Path

from okey101.v1 import accounts_pb2, lobby_pb2
from okey101_lobby.accounts.registration import Accounts
from okey101_lobby.api.accounts import ACCOUNT_COSTS, AccountHandlers, account_authenticators
from okey101_lobby.api.inbox import InboxHandlers
from okey101_lobby.api.lobby import LOBBY_COSTS, LobbyHandlers
from okey101_lobby.api.presence import Presence
from okey101_lobby.chat.messages import Chat
from okey101_lobby.events.revocations import TokenRevoker
from okey101_lobby.model.deadlines import Deadlines
from okey101_lobby.model.salons import Salons
from okey101_lobby.salons.queries import LobbyQueries
from okey101_lobby.salons.streams import TableStreams
from okey101_lobby.seating.seats import Seating
from okey101_lobby.seating.timeouts import Upkeep
from okey101_lobby.seating.waiting_room import WaitingRoom
from okey101_lobby.settings import LobbySettings
from okey101_lobby.studio.service import mount_studio
from okey101_lobby.transactions.intents import IntentRunner
from okey101_lobby.transactions.requests import Commands
from okey101_lobby.transactions.tables import TableTransactions
from okey101_runtime.db.migrations import Schema
from okey101_runtime.db.outbox import Outbox
from okey101_runtime.host import Host, Service, unlimited
from okey101_runtime.internal import facts_pb2, presence_pb2
from okey101_runtime.rpc.revocation_sync import RevocationStore
from okey101_runtime.thresholds import RatingThresholds

SCHEMA = Schema("lobby", Path(__file__).parent / "migrations")


async def install(host: Host) -> None:
    settings = host.section(LobbySettings)
    thresholds = host.section(RatingThresholds).thresholds
    database = await host.open_database(SCHEMA)
    transactions = TableTransactions(database, host.clock, Deadlines(settings))
    games = IntentRunner(host, settings, transactions)
    commands = Commands(transactions, games, host.peer("rating"))
    salons = Salons(settings.salons)
    queries = LobbyQueries(transactions, salons)
    outbox = Outbox(host, database, ["engine", "rating"])
    revocations = await RevocationStore.open(host, database)
    revoker = TokenRevoker(host, settings.access_token_seconds, revocations, outbox)
    presence = Presence(database)
    accounts = Accounts(host, settings, database, commands, outbox, revoker)
    account_handlers = AccountHandlers(accounts, host.settings.max_page_size)
    lobby = LobbyHandlers(
        Seating(commands, salons, thresholds),
        WaitingRoom(commands),
        Chat(commands, settings),
        queries,
        TableStreams(host, database, queries),
        host.settings.max_page_size,
    )
    account_service = accounts_pb2.DESCRIPTOR.services_by_name["AccountService"]
    host.public.mount(account_service, account_handlers, ACCOUNT_COSTS, account_authenticators(host.guard))
    host.public.mount(lobby_pb2.DESCRIPTOR.services_by_name["LobbyService"], lobby, LOBBY_COSTS)
    for service, handlers in (
        (facts_pb2.DESCRIPTOR.services_by_name["LobbyInboxService"], InboxHandlers(games, database)),
        (facts_pb2.DESCRIPTOR.services_by_name["RevocationService"], revocations),
        (presence_pb2.DESCRIPTOR.services_by_name["PresenceService"], presence),
    ):
        host.internal.mount(service, handlers, unlimited(service))
    await mount_studio(host, transactions, games, accounts, salons, revoker)
    await Upkeep(host, transactions, games, presence).start()


SERVICE = Service("lobby", install, SCHEMA)
