"""`okey101 solve`: the most points, and the most pairs, in each hand."""

from okey101.rules import Lay, okey_for
from okey101.rules.deals import HAND_SIZE, check_copies
from okey101.solver import best_melds, best_pairs
from okey101_cli.cases.answers import CaseFile, answer_cases
from okey101_cli.cases.models import CaseError, HandCase

_LARGEST_HAND = HAND_SIZE + 1


def command(file: CaseFile) -> None:
    """Solve each case's hand: print its most points, the melds that make them, and its most pairs."""
    answer_cases(file, HandCase, _solved)


def _solved(case: HandCase) -> dict[str, object]:
    indicator, hand = case.indicator, case.hand
    okey = okey_for(indicator)
    if len(hand) > _LARGEST_HAND:
        raise CaseError(f"a hand has at most {_LARGEST_HAND} tiles, not {len(hand)}")
    check_copies((indicator, *hand))
    points, melds = best_melds(hand, okey, case.using)
    return {"points": points, "pairs": len(best_pairs(hand, okey)), "melds": str(Lay(melds)) if melds else None}
