"""The bots' strategies. They are pure, so a bot's author needs no server."""

from okey101.bots.strategy import Level, choose_moves

__all__ = ["Level", "choose_moves"]
