"""Whether a choice was a mistake, by what its player knew.

A short lookahead picks the best other move. The best of many is partly just lucky, so a longer one then sets it beside
the played move in fresh deals, and only that counts.
"""

from collections import deque
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from optcg.engine.core.codes import PASS, Ask, Ending
from optcg.engine.core.ids import is_attack
from optcg.engine.core.rng import Rng
from optcg.engine.core.state import State
from optcg.engine.rules.machine import apply
from optcg.simulations.agents.moves import Move
from optcg.simulations.agents.search.evaluator import CERTAIN, NAT, Evaluator
from optcg.simulations.agents.search.lookahead import Follower, Line, Lookahead
from optcg.simulations.coach.review.choices import Choice
from optcg.simulations.coach.review.findings import Kind
from optcg.simulations.results.intervals import Z_95

_LOWEST_PRIOR = -12 * NAT
_ROUNDS = ((10, 8), (3, 24))  # so many other moves, in so many deals
_PROMISING = CERTAIN // 50
_TURNS_AHEAD = 3
_DEALS = (48, 272)  # the second batch only if the first leaves a mistake possible
_LEAST_LOSS = 0.06
_LEAST_LOSS_OF_A_GAME = 0.02  # where the game was there to be won or saved
_SURE = 3.0  # standard errors: a game has a hundred decisions, so 95% would not do
_LETHAL = 0.85
_MUCH_MORE_OFTEN = 0.3


class Fault(NamedTuple):
    kind: Kind
    better: Move
    loss: float
    margin: float


class _Trial:
    """A move's playouts: the chance at the end of each, and how many of them the game's end cut short in this turn."""

    def __init__(self, choice: Choice) -> None:
        self.chances: list[float] = []
        self.wins_now = 0
        self.losses_now = 0
        self._turn = choice.state.turn

    def add(self, chance: int, end: State) -> None:
        self.chances.append(chance / CERTAIN)
        if end.ending != Ending.NOT_YET and end.turn == self._turn:
            self.wins_now += chance == CERTAIN
            self.losses_now += chance == 0


def fault_in(choice: Choice, judge: Evaluator, rng: Rng) -> Fault | None:
    rival = _best_other_move(choice, judge, rng)
    if rival is None:
        return None
    lookahead = Lookahead(judge, choice.state, rng, _TURNS_AHEAD)
    better, as_we_would, as_planned = (_Trial(choice) for _ in range(3))
    for deals in _DEALS:
        for _ in range(deals):
            dealt = lookahead.deal()
            for trial, move in ((better, rival), (as_we_would, choice.move)):
                trial.add(lookahead.play_out(end := dealt.clone(), move), end)
            _follow_players_plan(choice, dealt, judge)
            as_planned.add(lookahead.play_on(dealt), dealt)
        # The player may have had a plan that the network does not see, so the move counts for the better of the two.
        played = max(as_we_would, as_planned, key=lambda trial: sum(trial.chances))
        gains = [one - other for one, other in zip(better.chances, played.chances, strict=True)]
        loss, error = fmean(gains), stdev(gains) / sqrt(len(gains))
        decisive = _decisive_kind(better, played)
        least = _LEAST_LOSS if decisive is None else _LEAST_LOSS_OF_A_GAME
        if loss + error < least:
            return None
    if loss < max(least, _SURE * error):
        return None
    return Fault(decisive or _kind_of(choice, rival), rival, loss, Z_95 * error)


def _best_other_move(choice: Choice, judge: Evaluator, rng: Rng) -> Move | None:
    played = Line(choice.move)
    candidates = (each.move for each in judge.candidates(choice.state, _LOWEST_PRIOR))
    others = [Line(move) for move in candidates if (move.option, move.gifts) != (played.move.option, played.move.gifts)]
    if not others:
        return None
    lookahead = Lookahead(judge, choice.state, rng)
    for width, deals in _ROUNDS:
        others = others[:width]
        for _ in range(deals):
            lookahead.try_lines([played, *others])
        others.sort(key=lambda line: -line.total)
    return others[0].move if others[0].total - played.total >= _PROMISING * len(played.chances) else None


def _follow_players_plan(choice: Choice, dealt: State, judge: Evaluator) -> None:
    """Make the move, and then the seat's real moves for as long as this deal allows them."""
    seat, turn = dealt.decider, dealt.turn
    plan = deque((each.state.asking, each.option) for each in choice.sequel if each.option is not None)
    own, other = Follower(judge), Follower(judge)
    apply(dealt, own.start(dealt, choice.move))
    while dealt.ending == Ending.NOT_YET and dealt.turn == turn:
        if dealt.decider != seat or own.is_under_way(dealt):
            apply(dealt, (own if dealt.decider == seat else other).choose(dealt))
            continue
        while plan and dealt.asking == Ask.MAIN and plan[0][0] != Ask.MAIN:
            plan.popleft()
        if plan and plan[0][0] == dealt.asking and dealt.offers(plan[0][1]):
            apply(dealt, plan.popleft()[1])
        elif plan and dealt.asking != Ask.MAIN:
            apply(dealt, own.choose(dealt))
        else:
            return


def _decisive_kind(better: _Trial, played: _Trial) -> Kind | None:
    deals = len(better.chances)
    if better.wins_now >= _LETHAL * deals and better.wins_now - played.wins_now >= _MUCH_MORE_OFTEN * deals:
        return "missed lethal"
    return "missed defence" if played.losses_now - better.losses_now >= _MUCH_MORE_OFTEN * deals else None


def _kind_of(choice: Choice, better: Move) -> Kind:
    played, asking = choice.move, choice.state.asking
    if asking == Ask.COUNTER:
        if played.option == PASS:
            return "no Counter"
        return "needless Counter" if better.option == PASS else "choice of Counter"
    if asking != Ask.MAIN:
        return "block" if asking == Ask.BLOCK else "mulligan" if asking == Ask.MULLIGAN else "use of an effect"
    if played.option == PASS:
        return "ended the turn early"
    if played.option == better.option or (played.gifts and not is_attack(better.option)):
        return "DON!! on an attack"
    return "choice of attack" if is_attack(played.option) else "choice of play"
