"""The sums about one decision that the rows of its position and of its moves share."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.state import Player, State, Unit
from optcg.engine.rules.abilities import is_live
from optcg.engine.rules.layers import refresh
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.counters import Counters
from optcg.simulations.features.sparse.findings import AbilityStudy
from optcg.simulations.features.sparse.forces import attack_margins, blockers, counter_to_survive, don_to_attack_with


@final
class Offence:
    """A seat's attacks to come, and what stands in their way."""

    def __init__(self, cards: CardIndex, state: State, seat: i64) -> None:
        defender = state.player(seat ^ 1)
        self.margins: Final = attack_margins(state, seat)
        self.don: Final = don_to_attack_with(state, seat)
        self.blockers: Final = blockers(state, defender)
        self.absorbed: Final[i64] = len(defender.life) + self.blockers  # attacks survived with no Counter
        self.needed: Final = counter_to_survive(self.margins, self.don, self.absorbed)
        self.parry: i64 = 0  # the most power that an [On Your Opponent's Attack] effect could still swing
        for unit in defender.field:
            if unit.face.watches or unit.face.reacts:
                for study in cards.study(state, unit.card).on_opponents_attack:
                    if is_live(state, unit, study.ability) and _seems_payable(defender, unit, study):
                        self.parry = max(self.parry, study.swing)


def _seems_payable(player: Player, unit: Unit, study: AbilityStudy) -> bool:
    """As far as the opponent can tell."""
    if (study.discards and not player.hand) or (study.rests_itself and unit.rested):
        return False
    return study.price <= player.don_active


@final
class Outlook:
    def __init__(self, cards: CardIndex, state: State) -> None:
        refresh(state)
        self.cards: Final = cards
        self.state: Final = state
        self.own: Final = Offence(cards, state, state.decider)
        self.opposing: Final = Offence(cards, state, state.decider ^ 1)
        self.counters: Final = Counters(cards, state, state.player(state.decider).field[0].card)
