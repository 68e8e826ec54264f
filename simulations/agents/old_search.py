"""Information-set Monte Carlo search: each line is tried in the same deals of the cards that the seat cannot see.

The heuristic plays both sides for two turns, and `evaluation` judges where that leads. Lines that fall behind are
dropped, so that the budget goes to the close ones.
"""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import DON_POWER, PASS, Ask, Ending, Main
from optcg.engine.core.ids import attacker_slot, is_attack, target_slot
from optcg.engine.core.rng import Rng
from optcg.engine.core.state import State
from optcg.engine.rules.machine import apply
from optcg.engine.seat.dealing import determinize
from optcg.simulations.agents.evaluation import winning_odds
from optcg.simulations.agents.heuristic.agent import HeuristicAgent
from optcg.simulations.agents.heuristic.deciding.defence import Defence
from optcg.simulations.agents.heuristic.deciding.moves import MOST_ACTIVATIONS, Move
from optcg.simulations.agents.heuristic.worth.forces import own_power
from optcg.simulations.agents.heuristic.worth.outlook import FIRST_ATTACKING_TURN, Outlook
from optcg.simulations.agents.heuristic.worth.points import GAME
from optcg.simulations.agents.heuristic.worth.weights import Weights
from optcg.simulations.agents.native import NativeAgent

DEFAULT_ITERATIONS: Final = 100
_TURNS_AHEAD: Final = 2
_LONGEST_PLAYOUT: Final = 400
_FIRST_DEALS: Final = 2
_TRUST: Final = 250  # the lead over the heuristic's own line, summed over all deals, that another must have


class Line:
    """A move, and the weights by which the rest of the turn is played."""

    def __init__(self, move: Move, style: Weights) -> None:
        self.move = move
        self.style = style
        self.total: i64 = 0
        self.deals: i64 = 0


def _styles() -> list[Weights]:
    """The heuristic as it is; then going for the Leader, going for the field, and holding back."""
    racing = Weights()
    racing.strike_share *= 2
    racing.all_in_odds = 0
    clearing = Weights()
    clearing.strike_character_share *= 2
    wary = Weights()
    wary.exposure_share *= 3
    wary.blocker_stays_share *= 3
    wary.reserve_event *= 2
    wary.hold_per_counter *= 2
    wary.all_in_odds = 100
    wary.all_in_desperation = 0
    return [Weights(), racing, clearing, wary]


_STYLES: Final = _styles()
_USUAL: Final = _STYLES[0]


def plain_line(option: i64) -> Line:
    return Line(Move(option), _USUAL)


def try_lines(state: State, lines: list[Line], rng: Rng) -> None:
    """Play each line out once, all in one new deal."""
    seat = state.decider
    dealt = determinize(state, seat, rng.next_seed())
    for line in lines:
        line.total += _play_out(dealt.clone(), seat, line)
        line.deals += 1


def _play_out(state: State, seat: i64, line: Line) -> i64:
    own = HeuristicAgent(line.style)
    usual = HeuristicAgent(_USUAL)
    turn = state.turn
    horizon = max(turn, 2) + _TURNS_AHEAD
    if state.asking == Ask.COUNTER and line.move.option != PASS:
        own.defends = state.attacker
    apply(state, own.start(state, line.move))
    for _ in range(_LONGEST_PLAYOUT):
        if state.ending != Ending.NOT_YET or (state.turn >= horizon and state.asking == Ask.MAIN):
            break
        apply(state, (own if state.decider == seat and state.turn == turn else usual).choose(state))
    return winning_odds(state, seat, _USUAL)


class SearchAgent(NativeAgent):
    """`iterations` is the number of playouts for a decision in the Main Phase; lesser decisions take fewer."""

    def __init__(self, iterations: i64 = DEFAULT_ITERATIONS) -> None:
        super().__init__()
        self.iterations = iterations
        self.guide = HeuristicAgent(_USUAL)

    def begin(self, seat: i64, seed: i64) -> None:
        super().begin(seat, seed)
        self.guide = HeuristicAgent(_USUAL)

    def choose(self, state: State) -> i64:
        guide = self.guide
        if state.turn != self.turn:
            guide.weights = _USUAL
        if self.is_going_in_circles(state):
            return PASS
        if not _is_worth_searching(state) or guide.is_under_way(state):
            return guide.choose(state)
        lines = self._main_lines(state) if state.asking == Ask.MAIN else self._other_lines(state)
        best = self._best(state, lines, min(self.iterations, self.iterations * len(lines) // 6))
        guide.weights = best.style
        return guide.start(state, best.move)

    def _best(self, state: State, lines: list[Line], budget: i64) -> Line:
        """Sequential halving, in which the heuristic's own line, the first, always stays."""
        usual = lines[0]
        rounds: i64 = 1
        while len(lines) >> rounds > 1:
            rounds += 1
        while len(lines) > 1 and rounds:
            deals = max(budget // (rounds * len(lines)), _FIRST_DEALS if budget > 0 and not usual.deals else 1)
            for _ in range(deals):
                try_lines(state, lines, self.rng)
            budget -= deals * len(lines)
            rounds -= 1
            rivals = sorted([line for line in lines if line.total != usual.total], key=_shortfall)
            lines = [usual] + rivals[: max(len(rivals) // 2, 1)]
        return lines[1] if len(lines) > 1 and lines[1].total > usual.total + _TRUST else usual

    def _main_lines(self, state: State) -> list[Line]:
        style = self.guide.weights
        outlook = Outlook(style, state, state.decider)
        first = self.guide.planner.next_move(outlook)
        lines = [Line(first, style)]
        for other in _STYLES:
            if other is not style and state.turn >= FIRST_ATTACKING_TURN:
                lines.append(Line(self.guide.planner.next_move(Outlook(other, state, state.decider)), other))
        lowest = Main.ACTIVATE if state.activations < MOST_ACTIVATIONS else Main.PLAY
        for option in state.options:
            if is_attack(option):
                if not is_attack(first.option) and first.option != PASS:
                    continue  # the styles stand for attacking first
                for move in _attacks(outlook, option, first):
                    lines.append(Line(move, style))
            elif option != first.option and (option == PASS or option >= lowest):
                lines.append(Line(Move(option), style))
        return lines

    def _other_lines(self, state: State) -> list[Line]:
        first = self.guide.choose(state)
        if state.asking != Ask.COUNTER:
            return [plain_line(first)] + [plain_line(option) for option in state.options if option != first]
        other = _first_of_full_defence(state) if first == PASS else PASS
        return [plain_line(first)] if other == first else [plain_line(first), plain_line(other)]


def _shortfall(line: Line) -> int:
    return -line.total


def _is_worth_searching(state: State) -> bool:
    asking = state.asking
    if asking == Ask.ORDER_CARDS or asking == Ask.TAKE_DON or asking == Ask.COUNTER_TARGET:
        return False
    return asking != Ask.ORDER_EFFECTS and state.turn > 0


def _attacks(outlook: Outlook, option: i64, planned: Move) -> list[Move]:
    """The attack with just enough DON!! to hit, and with two more."""
    slot = attacker_slot(option)
    lacking = own_power(outlook.foe.field[target_slot(option)]) - outlook.power(outlook.me.field[slot])
    fewest = max((lacking + DON_POWER - 1) // DON_POWER, 0)
    moves: list[Move] = []
    for extra in range(2):
        gifts = fewest + 2 * extra
        if gifts <= outlook.me.don_active and (option != planned.option or gifts != planned.gifts):
            moves.append(Move(option, gifts))
    return moves


def _first_of_full_defence(state: State) -> i64:
    attacker = state.unit_at(state.attacker)
    target = state.unit_at(state.defender)
    if attacker is None or target is None:
        return PASS
    outlook = Outlook(_USUAL, state, state.decider)
    defence = Defence(outlook, attacker, target)
    defence.settle(outlook.power(attacker) - outlook.power(target), GAME)
    return defence.option_for(defence.first)
