"""What a change tells others: the studio's events, revocations, and requests to the engine."""
