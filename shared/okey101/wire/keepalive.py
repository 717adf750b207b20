"""The heartbeat and keepalive times, on which servers and clients must agree."""

HEARTBEAT_SECONDS = 5.0
KEEPALIVE_MS = 10_000
KEEPALIVE_TIMEOUT_MS = 5_000
# A server hangs up on clients that ping more often than this.
MIN_PING_INTERVAL_MS = KEEPALIVE_MS // 2
