"""Puts the bot service together."""

from okey101_bot.handlers import ASSISTANT_SERVICE, BOT_SERVICE, REVIEWER_SERVICE, BotHandlers
from okey101_bot.settings import BotSettings
from okey101_bot.workers import Workers
from okey101_runtime.host import Host, Service
from okey101_runtime.rpc.ports import unlimited

# A round takes a fraction of a second, but on a busy machine its process gets very little of the CPU.
_REVIEW_TIMEOUT_SECONDS = 60.0


async def install(host: Host) -> None:
    """Starts the worker processes and mounts the handlers."""
    settings = host.section(BotSettings)
    workers = Workers(settings.bot_workers, settings.bot_worker_timeout_seconds, host.jobs)
    host.cleanup.callback(workers.close)
    reviewers = Workers(1, _REVIEW_TIMEOUT_SECONDS, host.jobs, in_background=True)
    host.cleanup.callback(reviewers.close)
    await workers.ready()
    for service in (BOT_SERVICE, ASSISTANT_SERVICE, REVIEWER_SERVICE):
        host.internal.mount(service, BotHandlers(workers, reviewers), unlimited(service))


SERVICE = Service("bot", install)
