"""A deployment whose engines reach the database, and are reached by other services, through relays that can be cut."""

from pathlib import Path

from tests.support.processes import Deployment

ENGINES = 3
# An engine tells the others its own port, so the relay in front of it has the same one on another address.
_RELAYS_HOST = "127.0.0.2"


def start_relay(processes, address, target):
    return processes.start(address, target, program=["-P", Path(__file__).with_name("relay.py")])


class RelayedDeployment(Deployment):
    """`primary` is a folder that always holds the socket of the database's primary."""

    def __init__(self, processes, primary, **settings):
        self._socket = f"{primary}/.s.PGSQL.5432"
        url = f"postgresql://okey101@/postgres?host={primary}"
        super().__init__(processes, url, {"engine": ENGINES}, advertised_host=_RELAYS_HOST, **settings)
        self.settings["engine_address"] = self.address("engine", internal=True).replace("127.0.0.1", _RELAYS_HOST)
        self._database_ports = [processes.port() for _ in range(ENGINES)]
        self.to_database = [start_relay(processes, f"127.0.0.1:{port}", self._socket) for port in self._database_ports]
        self.from_peers = [
            start_relay(processes, f"{_RELAYS_HOST}:{port}", f"127.0.0.1:{port}") for _, port in self.ports["engine"]
        ]

    def settings_of(self, name, index):
        own = {"database_url": f"postgresql://okey101@127.0.0.1:{self._database_ports[index]}/postgres"}
        return super().settings_of(name, index) | (own if name == "engine" else {})

    async def start(self, *names, **options):
        for relay in (*self.to_database, *self.from_peers):
            await relay.says("listening")
        return await super().start(*names, **options)
