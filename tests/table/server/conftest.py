import pytest

from game.table.server.running import PAGES, Server
from tests.table.guests import new_table
from tests.table.lines import LOOPBACK, QUICK, Network


@pytest.fixture
def network():
    network = Network()
    yield network
    network.close()


@pytest.fixture
def serve():
    """Gives a server, with its `table` and its `url`. It must end with no error of its own."""
    servers = []

    def served(table=None, pictures=None, pages=PAGES, **bounds):
        table = table or new_table()
        servers.append(server := Server(table, LOOPBACK, 0, pictures, QUICK._replace(**bounds), pages))
        server.table, server.url, server.root = table, server.url_at(LOOPBACK), f"http://{LOOPBACK}:{server.port}/"
        return server

    yield served
    for server in servers:
        server.stop()
    for server in servers:
        for error in server.faults.seen.values():
            raise error
