"""For the tests of a client: a server in test mode, and its controls. docs/testing.md is the guide.

With `pytest_plugins = ["okey101.testing"]`, tests get the fixtures `okey` and `okey101_server`.
PYTEST_DONT_REWRITE keeps pytest from warning when a test imports this package first.
"""

from okey101.testing.sandbox import Sandbox, StartedGame
from okey101.testing.servers import Server, ServerStartError, running_server

__all__ = ["Sandbox", "Server", "ServerStartError", "StartedGame", "running_server"]

# Named and not imported, so that the rest needs no pytest.
pytest_plugins = ["okey101.testing.fixtures"]
