"""Puts the bot service together."""

from okey101_bot.handlers import ASSISTANT_SERVICE, BOT_SERVICE, BotHandlers
from okey101_bot.settings import BotSettings
from okey101_bot.workers import Workers
from okey101_runtime.host import Host, Service
from okey101_runtime.rpc.ports import unlimited


async def install(host: Host) -> None:
    """Starts the worker processes and mounts the handlers."""
    settings = host.section(BotSettings)
    workers = Workers(settings.bot_workers, settings.bot_worker_timeout_seconds, host.jobs)
    host.cleanup.callback(workers.close)
    await workers.ready()
    for service in (BOT_SERVICE, ASSISTANT_SERVICE):
        host.internal.mount(service, BotHandlers(workers), unlimited(service))


SERVICE = Service("bot", install)
