"""Which replica owns which game, and the forwarding of calls to the owner."""
