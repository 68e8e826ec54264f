"""Handlers for OP06."""

from optcg.effects import atoms as a
from optcg.handlers import Context, define, handler
from optcg.handlers.sets._phrases import (
    CHARACTER,
    COUNTER,
    MAIN,
    ON_PLAY,
    ONCE_PER_TURN,
    RESTED,
    YOUR_LEADER,
    YOUR_TURN,
    ability,
    any_number,
    cost_at_most,
    exactly,
    for_each_affected,
    in_hand,
    in_trash,
    named,
    opponent_picks,
    power,
    theirs,
    typed,
    up_to,
    when,
    yours,
)


@define("OP06-033", "1")
def vander_decken_ix() -> a.Ability:
    """Discard a Fish-Man card, or trash The Ark Noah from hand or field, to K.O. a rested opposing Character.

    Its cost nests one "or" in another.
    """
    noah = yours(named("The Ark Noah"), zones=("characters", "stage", "hand"))
    price = a.Either((exactly(1, in_hand(typed("Fish-Man"))), exactly(1, noah)))
    return ability(ON_PLAY, pay=a.Trash(price), do=a.KO(up_to(1, theirs(RESTED))))


@define("OP06-044", "1")
def gion() -> a.Ability:
    """The opponent's first Event in your turn makes them put a card from hand under their deck.

    No other card says "must".
    """
    bury = a.ToDeck(opponent_picks(1, theirs(zones=("hand",))))
    return ability(YOUR_TURN, ONCE_PER_TURN, when("event_activated", "opponent"), do=bury)


@handler("OP06-086", "1", when=ON_PLAY, does=a.Play(up_to(2, in_trash(CHARACTER, cost_at_most(4)))))
def gecko_moria(ctx: Context) -> None:
    """Bring back two Characters from your trash, costing at most 4 and at most 2. The second to arrive is rested.

    No atom lets the player say which of two picks is which. A lone card arrives active (ruling OP06-086#1).
    """
    large = ctx.find(in_trash(CHARACTER, cost_at_most(4)))
    picked = ctx.choose(large, up_to=True, prompt="Bring back one that costs 4 or less.")
    small = [card for card in large if card.cost <= 2 and card not in picked]
    picked += ctx.choose(small, up_to=True, prompt="Bring back one that costs 2 or less.")
    active = ctx.choose(picked, prompt="Which is played active?")
    ctx.play(active)
    ctx.play([card for card in picked if card not in active], rested=True)


@define("OP06-095", "1")
def shadows_asgard() -> a.Ability:
    """Your Leader gains 1000 for the turn, and 1000 more for each Thriller Bark Pirate of cost 2 or less that you K.O.

    It counts the Characters that it has K.O.'d.
    """
    sacrifice = a.KO(any_number(yours(typed("Thriller Bark Pirates"), cost_at_most(2))))
    return ability(
        MAIN,
        COUNTER,
        do=(power(YOUR_LEADER, 1000, "turn"), sacrifice, power(YOUR_LEADER, for_each_affected(1000), "turn")),
    )
