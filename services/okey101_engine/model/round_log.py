"""The running round's steps, for viewers who resume. They would be half of a game's memory if they were kept whole."""

from collections.abc import Iterable, Sequence

from okey101_engine.model.state import GameState, Result
from okey101_engine.model.steps import Step, redo
from okey101_runtime.internal.log_pb2 import LogEntry

_ENTRIES_PER_STATE = 16


class RoundLog:
    """Keeps each step's encoded entry, and every so often the state from which the next ones can be redone."""

    def __init__(self, steps: Iterable[Step]) -> None:
        self._stretches: list[tuple[GameState, list[bytes]]] = []
        for step in steps:
            self.add(step, step.to_entry().SerializeToString())

    def add(self, step: Step, entry: bytes) -> None:
        """Adds a step. One that starts a round replaces the others."""
        if step.starts_round:
            self._stretches = []
        if not self._stretches or len(self._stretches[-1][1]) == _ENTRIES_PER_STATE:
            self._stretches.append((step.before, []))
        self._stretches[-1][1].append(entry)

    def steps_after(self, sequence: int, results: Sequence[Result]) -> list[Step] | None:
        """Returns the steps after that sequence number, or None if some are from an earlier round."""
        if sequence < self._stretches[0][0].sequence:
            return None
        steps = []
        for state, entries in self._stretches:
            for entry in entries if state.sequence + len(entries) > sequence else ():
                steps.append(redo(state, LogEntry.FromString(entry), results))
                state = steps[-1].after
        return [step for step in steps if step.after.sequence > sequence]
