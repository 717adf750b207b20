"""What a worker process runs as it starts. It imports nothing of the server, so that it starts quickly."""

import importlib
import multiprocessing
import os
import signal
import threading


def warm_up() -> None:
    """Imports the strategies, which build their tables as they load."""
    importlib.import_module("okey101.bots")


def exit_with_parent() -> None:
    """Makes this process end when its parent does, however that ends, and ignore Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def end_with_parent() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
