"""Whether weakening an opposing Character would bring it within the limit of an effect that removes it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import NONE, Category
from optcg.engine.core.ids import owner_of
from optcg.engine.core.state import State, Unit
from optcg.engine.rules.abilities import is_live
from optcg.simulations.features.sparse import families as f
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.findings import AbilityStudy
from optcg.simulations.features.sparse.forces import bare_power, will_attack
from optcg.simulations.features.sparse.rows import Rows, bit


@final
class Reach:
    """The highest cost and power that the effect at hand removes, or another that so many DON!! could still pay for."""

    def __init__(self, cards: CardIndex, state: State, at_hand: AbilityStudy, don: i64) -> None:
        self._state: Final = state
        self._cost: i64 = at_hand.cost_limit
        self._power: i64 = at_hand.power_limit
        if state.turn_player != state.decider:
            return
        player = state.player(state.decider)
        for card in player.hand:
            if state.faces[card].cost <= don:
                study = cards.study(state, card)
                for ability in study.on_play:
                    self._include(ability)
                for ability in study.activated:
                    self._include(ability)
        for unit in player.field:
            if not unit.rested:
                study = cards.study(state, unit.card)
                for ability in study.on_attack:
                    if will_attack(state, state.decider, unit) and ability.ability.don <= unit.don + don:
                        self._include(ability)
                for ability in study.activated:
                    if is_live(state, unit, ability.ability) and ability.price <= don:
                        self._include(ability)

    def _include(self, ability: AbilityStudy) -> None:
        self._cost = max(self._cost, ability.cost_limit)
        self._power = max(self._power, ability.power_limit)

    def add_best(self, rows: Rows, cards: vec[i64], cost_change: i64, power_change: i64) -> None:
        """The dearest of those cards that the change would bring within reach, if any."""
        if (self._cost if cost_change else self._power) == NONE:
            return
        dearest: i64 = NONE
        for card in cards:
            unit = self._state.unit(card)
            if unit is not None and self._is_brought_in(unit, cost_change, power_change):
                dearest = max(dearest, unit.face.cost)
        rows.add(f.BROUGHT_IN_REACH, dearest, bit(cost_change != 0))

    def _is_brought_in(self, unit: Unit, cost_change: i64, power_change: i64) -> bool:
        if unit.face.category != Category.CHARACTER or owner_of(unit.card) == self._state.decider:
            return False
        if cost_change:
            return unit.cost + cost_change <= self._cost < unit.cost
        return bare_power(unit) + power_change <= self._power < bare_power(unit)
