from okey101.bots import Level, choose_moves
from okey101.rules import Options, Round
from okey101.rules.deals import shuffled_deal


def first_turn_that_differs():
    """A view in which `hard` and `normal` play differently."""
    views = (Round.start(shuffled_deal(bytes([key]), first_seat=0), Options()).view(0) for key in range(50))
    return next(view for view in views if choose_moves(view, Level.HARD) != choose_moves(view))
