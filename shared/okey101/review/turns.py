"""Judges one turn from the seat's own view, so a hidden tile cannot change the judgement."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from okey101.bots.greedy import greedy_moves
from okey101.bots.hard.board_plays import board_plays
from okey101.bots.hard.models import fitted_models
from okey101.bots.hard.player import draw_beside, weigh
from okey101.bots.hard.turn_choices import Ranking, TurnChoice, choices_of
from okey101.bots.knowledge import Knowledge
from okey101.bots.plans import after
from okey101.judgements import TurnReview
from okey101.review.facts import facts_of
from okey101.review.luck import score_after_average_draw
from okey101.rules import Discard, Draw, Move, Phase, Style, Tile, View
from okey101.solver import best_plan

# A smaller loss is within the networks' own error. docs/bots.md shows how often larger ones are real.
SMALLEST_MISTAKE = 12
_score = itemgetter(0)


class _Decision(NamedTuple):
    """A turn has one decision, or two if the seat draws: whether to draw, and what to do with the new hand."""

    best: tuple[Move, ...]
    best_score: float
    played: TurnChoice
    played_score: float
    is_mistake: bool

    @property
    def loss(self) -> float:
        return self.played_score - self.best_score


def review_turn(view: View, moves: Sequence[Move], drawn: Tile | None = None) -> TurnReview:
    """Judges a whole turn's moves. `view` is the seat's at the start of the turn. Raises IllegalMove."""
    assert view.seat is not None
    moves = tuple(moves)
    cut = moves.index(Draw()) + 1 if Draw() in moves else 0
    first = _judge(view, moves[:cut] or moves)
    best, loss, luck, is_mistake, rest = first.best, first.loss, 0.0, first.is_mistake, view
    if cut:
        rest = after(view, moves[: cut - 1]).after(Draw(), drawn)
        second = _judge(rest, moves[cut:])
        loss += second.loss
        luck = score_after_average_draw(first.played, view.public.stock_size) - second.best_score
        is_mistake = is_mistake or second.is_mistake
        # If the draw itself was the error, the best moves are those that take the discard.
        if not first.is_mistake and (second.is_mistake or second.loss >= first.loss):
            best = (*moves[:cut], *second.best)
    return TurnReview(
        seat=view.seat,
        turn_number=view.public.turn.number,
        hand=view.hand,
        drawn=drawn if cut else None,
        played=moves,
        best=best,
        expected_score=round(first.best_score, 1),
        loss=round(loss, 1),
        luck=round(luck, 1),
        is_mistake=is_mistake,
        facts=facts_of(view, rest, moves[cut:]),
    )


def expected_score(view: View) -> float:
    """Returns the round's expected score for the seat in turn, with the best play."""
    return min(score for score, _ in _choices(view))


def plays_to_try(view: View) -> list[tuple[Move, ...]]:
    """Returns the ways to put tiles on the board that the judge considers, the largest first."""
    if view.public.turn.phase is not Phase.PLAY or view.public.turn.staged:
        return []
    plays = {
        choice.moves[:-1] if isinstance(choice.moves[-1], Discard) else choice.moves for _, choice in _choices(view)
    }
    if len(plays) == 1:  # A finish comes alone, which would give it away.
        known = Knowledge(view)
        plans = filter(None, [best_plan(view, style) for style in Style])
        plays |= {play.moves for plan in plans for play in board_plays(known, plan.moves)[1:]}
    return sorted(plays - {()}, key=lambda play: (len(after(view, play).hand), str(play)))


def _choices(view: View) -> Ranking:
    score = fitted_models().expected_scores
    if view.public.turn.phase is Phase.MUST_DRAW:
        return [draw_beside(view, [], score)]
    found = [scored for ranking in weigh(view, score) for scored in ranking]
    if view.public.turn.phase is Phase.GET:
        return [*found, draw_beside(view, found, score)]
    if found or view.public.turn.owed is not None:
        return found
    return _scored(view, greedy_moves(view))  # Every discard is fined, or breaks a meld.


def _scored(view: View, moves: Sequence[Move]) -> Ranking:
    choices = choices_of(view, moves)
    return list(zip(fitted_models().expected_scores(choices), choices, strict=True))


def _judge(view: View, moves: tuple[Move, ...]) -> _Decision:
    choices = _choices(view)
    played_score, played = min(_alike(view, moves, choices) or _scored(view, moves), key=_score)
    best_score, best = min(choices, key=_score)
    if played_score <= best_score:
        return _Decision(moves, played_score, played, played_score, is_mistake=False)
    # Each network was fitted without a part of the rounds, and one position may be listed under several plans.
    # Where those disagree, the model cannot tell the two choices apart.
    doubtful_score, doubtful = max(_alike(view, best.moves, choices), key=_score)
    losses = fitted_models().estimates([played]) - fitted_models().estimates([doubtful])
    is_mistake = played_score - doubtful_score >= SMALLEST_MISTAKE and losses.min() >= SMALLEST_MISTAKE / 2
    return _Decision(best.moves, best_score, played, played_score, bool(is_mistake))


def _alike(view: View, moves: tuple[Move, ...], choices: Ranking) -> Ranking:
    """Returns the choices that lead to the same position as the moves."""
    outcome = _outcome(view, moves)
    return [each for each in choices if each[1].moves[-1] == moves[-1] and _outcome(view, each[1].moves) == outcome]


def _outcome(view: View, moves: tuple[Move, ...]) -> object:
    end = after(view, [move for move in moves if not isinstance(move, Draw)])
    hand = sorted(end.hand)
    return hand, end.public.fines, end.public.openings, sorted(sorted(laid.meld.tiles) for laid in end.public.board)
