"""The gateway: the public API for browsers, and the web table's files. It holds no game logic."""
