"""Handlers for OP10."""

from optcg.effects import atoms as a
from optcg.handlers import Context, define, handler
from optcg.handlers.sets._phrases import (
    ACTIVATE_MAIN,
    BY_OPPONENTS_EFFECT,
    CHARACTER,
    IT,
    ON_PLAY,
    ONCE_PER_TURN,
    ONE_DON,
    THIS,
    ability,
    anyones,
    cost_at_least,
    cost_at_most,
    exactly,
    in_hand,
    instead_of,
    may,
    other_than,
    provided,
    there_is,
    typed,
    up_to,
    yours,
)


@define("OP10-022", "1")
def trafalgar_law() -> a.Ability:
    """With a DON!! and 5 cost of Characters, bounce one to show your top Life card, and play it if it is a Supernova of
    cost 5 or less.

    No other condition adds up costs.
    """
    enough = a.Requires(a.Compare(a.StatOf("cost", yours()), ">=", 5))
    supernova = a.Matches(IT, (CHARACTER, typed("Supernovas"), cost_at_most(5)))
    return ability(
        ONE_DON,
        ACTIVATE_MAIN,
        ONCE_PER_TURN,
        enough,
        pay=a.ToHand(exactly(1, yours())),
        do=(a.Reveal(a.Top("self", "life")), provided(supernova, may(a.Play(IT)))),
    )


@define("OP10-032", "1")
def tashigi() -> a.Ability:
    """Resting this Character saves your green Characters, Tashigi aside, from removal by an opposing effect.

    Its event is worded as something that you "have".
    """
    removal = instead_of("removed", CHARACTER, a.HasColor(("green",)), other_than("Tashigi"), cause=BY_OPPONENTS_EFFECT)
    return ability(removal, do=may(a.Rest(THIS)))


@handler(
    "OP10-058",
    "1",
    when=ON_PLAY,
    does=[a.Draw(1), a.Play(up_to(2, in_hand(CHARACTER, typed("Dressrosa"), cost_at_most(7))))],
)
def rebecca(ctx: Context) -> None:
    """With any Character of cost 8 or more about, draw, and play a Dressrosa Character of cost 7 or less and a rested
    one of 4 or less.

    No atom lets the player say which of two picks is which. A lone card arrives active (ruling OP10-058#1).
    """
    if not ctx.holds(there_is(anyones(cost_at_least(8)))):
        return
    ctx.draw(1)
    allies = ctx.find(in_hand(CHARACTER, typed("Dressrosa"), cost_at_most(7), other_than("Rebecca")))
    shown = ctx.choose(allies, count=2, up_to=True, effect="help", prompt="Reveal up to 2 to play.")
    ctx.reveal(shown)
    active = ctx.choose(shown, effect="help", prompt="Which is played active?")
    ctx.play(active)
    ctx.play([card for card in shown if card not in active and card.cost <= 4], rested=True)


@define("OP10-118", "1")
def monkey_d_luffy() -> a.Ability:
    """The first K.O. of this Character by an opposing effect in each turn does not happen.

    It is a replacement effect worded as a prohibition.
    """
    return ability(ONCE_PER_TURN, instead_of("knocked_out", a.IsThis(), cause=BY_OPPONENTS_EFFECT))
