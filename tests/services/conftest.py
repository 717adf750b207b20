import uvloop


def pytest_asyncio_loop_factories():
    """The event loop that the services really run on. It is also faster."""
    return {"uvloop": uvloop.new_event_loop}
