"""Handlers for OP03."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    CHARACTER,
    LEADER,
    MAIN,
    ON_PLAY,
    PLAYED_THIS_TURN,
    REST_TO_BOTTOM,
    STAGE,
    THIS,
    ability,
    any_number,
    cost_at_most,
    for_each_affected,
    in_hand,
    look_at_top,
    looked_at,
    may,
    mill,
    power,
    provided,
    theirs,
    up_to,
    when,
)


@define("OP03-001", "1")
def portgas_d_ace() -> a.Ability:
    """Attacking or attacked, this Leader gains 1000 for the battle for each Event or Stage that you discard.

    Its timing joins attacking and being attacked.
    """
    battle = a.When((a.Event("attacks", "self", (a.IsThis(),)), a.Event("attacked", "self", (a.IsThis(),))))
    fuel = any_number(in_hand(a.IsCategory(("event", "stage"))))
    return ability(battle, do=(a.Trash(fuel), power(THIS, for_each_affected(1000), "battle")))


@define("OP03-004", "1")
def curiel() -> a.Ability:
    """In the turn that it arrives, Leaders are off limits to this Character.

    No other card limits its targets for that turn alone.
    """
    return ability(do=provided(PLAYED_THIS_TURN, a.Apply(THIS, (a.CannotAttack((LEADER,)),))))


@define("OP03-040", "1")
def nami() -> a.Ability:
    """Running out of deck wins you the game.

    It overrides a rule of the game.
    """
    return ability(do=a.Impose("self", a.EmptyDeck("win")))


@define("OP03-043", "1")
def gaimon() -> a.Ability:
    """Whenever you damage the opponent's Life you may mill 3, which costs you this Character.

    Its timing is damage by the player, not by a card.
    """
    return ability(when("deals_damage", "self"), do=(may(mill(3)), provided(a.Did(), a.Trash(THIS))))


@define("OP03-083", "1")
def corgy() -> a.Ability:
    """Of your top 5 cards, trash up to 2 and put the others under the deck.

    No other card trashes a choice of the cards that it looks at.
    """
    return ability(ON_PLAY, do=(look_at_top(5), a.Trash(up_to(2, looked_at())), REST_TO_BOTTOM))


@define("OP03-096", "1")
def tempest_kick_sky_slicer() -> a.Ability:
    """K.O. one opposing card: a Character that costs 0, or a Stage that costs 3 or less.

    One count covers two differently owned phrases.
    """
    either = a.AnyOf(((CHARACTER, a.StatIs("cost", "==", 0)), (STAGE, cost_at_most(3))))
    return ability(MAIN, do=a.KO(up_to(1, theirs(either, zones=("characters", "stage")))))
