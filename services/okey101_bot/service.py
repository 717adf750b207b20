"""Puts the bot service together."""

from okey101.runtime.host import Host, Service
from okey101_bot.assistant import ASSISTANT_SERVICE, AssistantHandlers
from okey101_bot.handlers import BOT_SERVICE, BotHandlers
from okey101_bot.settings import BotSettings
from okey101_bot.workers import Workers


async def install(host: Host) -> None:
    workers = Workers(host.section(BotSettings).bot_workers)
    host.cleanup.push_async_callback(workers.close)
    await workers.ready()
    host.internal.mount(BOT_SERVICE, BotHandlers(workers))
    host.internal.mount(ASSISTANT_SERVICE, AssistantHandlers(workers))


SERVICE = Service("bot", install)
