"""For the tests of a client: a server in test mode, and its controls. docs/testing.md is the guide.

Under pytest, the fixtures `okey101_server` and `okey` give a `Server` and a `Sandbox`.
"""

from okey101.testing.sandbox import Sandbox, StartedGame
from okey101.testing.servers import Server, ServerStartError, running_server

__all__ = ["Sandbox", "Server", "ServerStartError", "StartedGame", "running_server"]
