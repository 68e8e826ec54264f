"""The Main Phase: sharing out the turn's DON!! among plays, effects and attacks, and choosing which to do next."""

from typing import Final

from mypy_extensions import i64

from optcg.engine.core.codes import PASS, Category, Main
from optcg.engine.core.ids import is_attack
from optcg.simulations.agents.heuristic.deciding.attacks import Attacks
from optcg.simulations.agents.heuristic.deciding.finishing import finishing_move, is_within_reach
from optcg.simulations.agents.heuristic.deciding.knapsack import Knapsack
from optcg.simulations.agents.heuristic.deciding.lethal import odds_of_losing
from optcg.simulations.agents.heuristic.deciding.ranks import Rank
from optcg.simulations.agents.heuristic.deciding.uses import Use, appraise_activation, appraise_play, spendable_don
from optcg.simulations.agents.heuristic.reading.lookups import profile_of
from optcg.simulations.agents.heuristic.worth.hand import defence_stock
from optcg.simulations.agents.heuristic.worth.outlook import Outlook
from optcg.simulations.agents.heuristic.worth.points import share
from optcg.simulations.agents.moves import Move
from optcg.simulations.features.sparse.moves import MOST_ACTIVATIONS

_NO_USES: Final[list[Use]] = []
_LEAST_EVENT_POWER: Final = 2000
_USUAL_EVENT_POWER: Final = 3000


class Planner:
    """It plans the whole turn again after every move, since each changes the position."""

    def __init__(self) -> None:
        self._knapsack: Final = Knapsack()
        self._attacks: Final = Attacks()

    def next_move(self, outlook: Outlook) -> Move:
        outlook.danger = odds_of_losing(outlook)
        self._knapsack.empty(spendable_don(outlook))
        self._attacks.offered = 0
        may_finish = is_within_reach(outlook)
        openers = _NO_USES
        for option in outlook.state.options:
            if option >= Main.PLAY or (option >= Main.ACTIVATE and outlook.state.activations < MOST_ACTIVATIONS):
                use = self._pack_use(outlook, option)
                if may_finish and (use.helps_an_attack() or not use.don):
                    openers = [*openers, use]
            elif is_attack(option):
                self._attacks.offered |= 1 << (option - Main.ATTACK)
        if self._attacks.offered or openers:
            stock = defence_stock(outlook, outlook.seat ^ 1)
            finisher = finishing_move(outlook, self._attacks, openers, stock) if may_finish else None
            if finisher is not None:
                return finisher
            self._attacks.survey(outlook, stock)
        self._pack_field(outlook)
        self._pack_reserves(outlook)
        return self._knapsack.first_move()

    def _pack_use(self, outlook: Outlook, option: i64) -> Use:
        use = appraise_play(outlook, option) if option >= Main.PLAY else appraise_activation(outlook, option)
        self._knapsack.add(use.don, use.worth, use.rank, option)
        if option >= Main.PLAY and use.worth > 0:  # copies of a card share one option
            played = option - Main.PLAY
            face = outlook.state.faces[played]
            for card in outlook.me.hand:
                if card != played and outlook.state.faces[card] is face:
                    self._knapsack.add(use.don, use.worth * 3 // 4, use.rank, option)
        return use

    def _pack_field(self, outlook: Outlook) -> None:
        """Each card's attack, or DON!! given to it only for an ability's sake."""
        slot: i64 = 0
        for unit in outlook.me.field:
            if self._attacks.targets_of(slot):
                self._attacks.pack(outlook, unit, slot, self._knapsack)
            elif unit.face.category != Category.STAGE:
                lacking = profile_of(unit.face).wants_don - unit.don
                if lacking > 0:
                    worth = outlook.weights.don_ability
                    self._knapsack.add(lacking, worth, Rank.ACTIVATE - 1, Main.GIVE + slot, lacking - 1)
            slot += 1

    def _pack_reserves(self, outlook: Outlook) -> None:
        """DON!! left active for Counter Events and for abilities that work in the opponent's turn."""
        if outlook.state.turn <= 1 or not self._knapsack.don:
            return
        weights = outlook.weights
        urgency = 100 + 2 * outlook.danger
        for card in outlook.me.hand:
            face = outlook.state.faces[card]
            if face.counter_event is not None and face.cost:
                power = max(profile_of(face).counter_power, _LEAST_EVENT_POWER)
                worth = share(weights.reserve_event, urgency) * power // _USUAL_EVENT_POWER
                self._knapsack.add(face.cost, worth, Rank.END, PASS)
                urgency = urgency * 2 // 3
        for unit in outlook.me.field:
            for _ in range(profile_of(unit.face).guard_don):
                self._knapsack.add(1, share(weights.reserve_ability, 100 + outlook.danger), Rank.END, PASS)
