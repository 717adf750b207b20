"""Exact answers about a hand and a turn: pure, like the rules."""

from okey101.solver.melds import BestMelds, best_melds
from okey101.solver.pairs import best_pairs
from okey101.solver.timeouts import timeout_move
from okey101.solver.turns import Plan, best_plan, find_finish

__all__ = ["BestMelds", "Plan", "best_melds", "best_pairs", "best_plan", "find_finish", "timeout_move"]
