"""The limit on open files. Each connection takes one, and containers often start with 1,024."""

import resource

_ENOUGH = 1 << 20


def raise_open_file_limit() -> int:
    """Raises the soft limit as far as the system lets it go, and returns it."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = hard if 0 <= hard < _ENOUGH else _ENOUGH
    while 0 <= soft < wanted:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return wanted
        except (ValueError, OSError):
            wanted //= 2  # macOS reports no hard limit, but has one.
    return soft if soft >= 0 else _ENOUGH
