"""A clock that moves only when a test says so."""

import asyncio
import time

from okey101_runtime.clock import Clock


class ManualTimer:
    def __init__(self, timers, when, callback):
        self.timers, self.when, self.callback = timers, when, callback

    def cancel(self):
        self.timers.pop(self, None)

    def fire(self):
        if self in self.timers:
            self.cancel()
            self.callback()


class ManualClock(Clock):
    def __init__(self):
        self._now = float(int(time.time()))
        self._stepped = 0
        self._timers = {}

    def now(self):
        return self._now

    def monotonic(self):
        return self._now - self._stepped

    def call_at(self, when, callback):
        timer = ManualTimer(self._timers, when, callback)
        self._timers[timer] = None
        if when <= self._now:
            asyncio.get_running_loop().call_soon(timer.fire)
        return timer

    def advance(self, seconds):
        """Jumps ahead and fires the timers that fall due."""
        self._now += seconds
        for timer in sorted(self._timers, key=lambda timer: timer.when):
            if timer.when <= self._now:
                timer.fire()

    def step(self, seconds):
        """Sets the time of day, as an operator or NTP would. No time passes, so each timer is as far away as it was."""
        self._now += seconds
        self._stepped += seconds
        for timer in self._timers:
            timer.when += seconds

    def has_due_timer(self):
        return any(timer.when <= self._now for timer in self._timers)
