"""What playing a card or activating an ability would take and bring."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from optcg.engine.core.codes import NONE, By, Category, Flag, Main, On
from optcg.engine.rules.playing import needs_room, price_of
from optcg.simulations.agents.heuristic.deciding.ranks import Rank
from optcg.simulations.agents.heuristic.reading.lookups import plan_of, profile_of
from optcg.simulations.agents.heuristic.worth.card_moves import fodder_worth, room_loss
from optcg.simulations.agents.heuristic.worth.forecast import ability_worth, timed_worth
from optcg.simulations.agents.heuristic.worth.hand import CHEAP, holding_worth
from optcg.simulations.agents.heuristic.worth.outlook import FIRST_ATTACKING_TURN, Outlook
from optcg.simulations.agents.heuristic.worth.points import clamp, share

_MOST_DON: Final = 20  # that a turn is planned with


@mypyc_attr(free_list_len=1)
class Use:
    """A play or an activation, whose effect the outlook has just forecast."""

    def __init__(self, outlook: Outlook, option: i64, worth: i64, rank: i64) -> None:
        self.option = option
        self.don = min(outlook.don_paid, spendable_don(outlook))
        self.worth = worth
        self.rank = rank

        # What it adds to an all-out attack.
        self.new_attacker = outlook.new_attacker  # its power
        self.attack_power = outlook.attack_power
        self.blockers_cleared = outlook.blockers_cleared

    def helps_an_attack(self) -> bool:
        return self.new_attacker != NONE or self.blockers_cleared != 0 or self.attack_power > 0


def spendable_don(outlook: Outlook) -> i64:
    return clamp(outlook.me.don_active, 0, _MOST_DON)


def appraise_play(outlook: Outlook, option: i64) -> Use:
    weights = outlook.weights
    card = option - Main.PLAY
    face = outlook.state.faces[card]
    on_play = profile_of(face).on_play
    price = price_of(outlook.state, card)
    outlook.start_forecast(card, price)
    worth = -holding_worth(outlook, face)
    rank = Rank.PLAY + price
    if on_play:
        effect = timed_worth(outlook, on_play, card, 0)
        worth += share(effect, weights.effect_share) if effect else -weights.hold_wasted_effect
        plan = plan_of(on_play[0])
        if plan.prepares and not plan.best_used_last:
            rank = Rank.PREPARE - price
    use = Use(outlook, option, worth + weights.don * (outlook.don_paid - price), rank)
    if face.category == Category.EVENT:
        use.worth += outlook.trash_worth(outlook.seat) + outlook.echo_worth(On.EVENT_ACTIVATED, By.RULE)
    else:
        _add_staying(outlook, card, use)
    return use


def _add_staying(outlook: Outlook, card: i64, use: Use) -> None:
    """What a Character or Stage brings besides its [On Play]."""
    weights = outlook.weights
    face = outlook.state.faces[card]
    profile = profile_of(face)
    use.worth += outlook.body_worth(face) + fodder_worth(outlook, face) - room_loss(outlook, face)
    if face.activated:
        outlook.start_forecast(card, use.don)
        use.worth += share(max(timed_worth(outlook, face.activated, card, 0), 0), weights.prompt_ability_share)
    if profile.may_rush and outlook.state.turn >= FIRST_ATTACKING_TURN:
        swing = share(outlook.swing_worth(outlook.seat, face.power), weights.rush_share)
        use.worth += swing if face.keywords & Flag.RUSH else swing // 2
    if face.keywords & Flag.RUSH:
        use.new_attacker = face.power
    elif not profile.on_play and needs_room(outlook.state, card):
        use.rank = Rank.AFTERWARDS  # so that the Character that makes room attacks first


def appraise_activation(outlook: Outlook, option: i64) -> Use:
    unit = outlook.me.field[(option - Main.ACTIVATE) // Main.ABILITIES]
    ability = unit.face.activated[(option - Main.ACTIVATE) % Main.ABILITIES]
    outlook.start_forecast(NONE, 0)
    worth = ability_worth(outlook, ability, outlook.state.scope_of(unit.card)) - outlook.weights.activation
    plan = plan_of(ability)
    lacks_rested_don = outlook.me.characters > 0 and plan.gives > max(outlook.me.don_rested + outlook.don_gained, 0)
    rank: i64 = Rank.ACTIVATE
    if outlook.attacks_forgone:
        worth += outlook.attacks_forgone
        rank = Rank.AFTERWARDS  # so that the Characters that it gives up attack first
    elif plan.prepares and not plan.best_used_last and not lacks_rested_don:
        rank = Rank.PREPARE - CHEAP - 1 if plan.discards else Rank.PREPARE
    elif plan.plays_from_hand and not plan.best_used_last:
        rank = Rank.FREE_PLAY
    return Use(outlook, option, worth + outlook.weights.don * outlook.don_paid, rank)
