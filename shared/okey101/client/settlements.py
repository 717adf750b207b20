"""What `Studio.settlements` yields."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from okey101.v1 import studio_pb2 as pb


class Settlements(NamedTuple):
    """Stakes to settle in one transaction: all those of one game, or one that is refunded."""

    admissions: Sequence[pb.Admission]
    """Each has its `reference` and its `settlement`. A reference may come more than once: settle it only once."""
    cursor: int | None
    """Store it in the same transaction, and pass it as `after` at the next start."""

    def payouts(self, stakes: Mapping[str, int]) -> dict[str, int]:
        """Returns what to pay for each of these stakes. `stakes` has the amounts that you hold, by reference.

        A reference that is not in `stakes` was settled before, and is left out. The winners share the won and lost
        stakes equally, and the first of them get any odd chips. With no winner, the lost stakes stay with you.
        """
        held = {it.reference: it.settlement for it in self.admissions if it.reference in stakes}
        paid = {reference: stakes[reference] if how == pb.SETTLEMENT_REFUND else 0 for reference, how in held.items()}
        pot = sum(stakes[reference] for reference, how in held.items() if how != pb.SETTLEMENT_REFUND)
        winners = [reference for reference, how in held.items() if how == pb.SETTLEMENT_WON]
        for index, reference in enumerate(winners):
            paid[reference] = pot // len(winners) + (index < pot % len(winners))
        return paid
