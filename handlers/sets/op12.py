"""Handlers for OP12."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    ACTIVATE_MAIN,
    CHARACTER,
    EVENT,
    IT,
    MAIN,
    NO_MORE_DON_THAN_OPPONENT,
    ON_PLAY,
    ONCE_PER_TURN,
    REST_TO_BOTTOM,
    THIS,
    THIS_IN_HAND,
    YOUR_TURN,
    ability,
    cost_at_least,
    cost_at_most,
    exactly,
    look_at_top,
    looked_at,
    named,
    power,
    provided,
    theirs,
    there_is,
    typed,
    up_to,
    when,
    your_fighters,
    yours,
)


@define("OP12-001", "1")
def silvers_rayleigh() -> a.Ability:
    """Bars cards that cost 5 or more from the deck.

    It is a deck-building rule of its own.
    """
    return ability(do=a.DeckExcludes((cost_at_least(5),)))


@define("OP12-006", "1")
def shakuyaku() -> a.Ability:
    """Dig 5 deep for a Luffy of any colour or a red Event.

    Its second alternative repeats the count without "up to".
    """
    wanted = a.AnyOf(((named("Monkey.D.Luffy"),), (EVENT, a.HasColor(("red",)))))
    return ability(ON_PLAY, do=(look_at_top(5), a.ToHand(up_to(1, looked_at(wanted)), reveal=True), REST_TO_BOTTOM))


@define("OP12-016", "1")
def to_never_doubt_that_is_power() -> a.Ability:
    """Give a Rayleigh 2 active DON!!, and his attacks cannot be blocked this turn.

    It refers back to the card in its cost.
    """
    give = a.GiveDon(exactly(1, your_fighters(named("Silvers Rayleigh"))), 2, source="active")
    return ability(MAIN, pay=give, do=a.Apply(IT, (a.GainKeyword("unblockable"),), "turn"))


@define("OP12-020", "1")
def roronoa_zoro() -> a.Ability:
    """With 3 DON!!, stand up again after battling a Character, but leave alone those of base cost 7 or less for the
    turn.

    It asks about a battle earlier in the turn (ruling OP16-080#1).
    """
    has_battled = a.Happened(a.Event("battles", "self", (a.IsThis(),), (CHARACTER,)))
    spare_the_small = a.Apply(THIS, (a.CannotAttack((CHARACTER, a.StatIs("base_cost", "<=", 7))),), "turn")
    return ability(
        a.DonGiven(3), ACTIVATE_MAIN, ONCE_PER_TURN, do=provided(has_battled, a.SetActive(THIS), spare_the_small)
    )


@define("OP12-036", "1")
def roronoa_zoro_036() -> a.Ability:
    """From hand, it can only be paid for: no effect can play it.

    No other card forbids that.
    """
    return ability(do=a.Apply(THIS_IN_HAND, (a.NotPlayableByEffects(),)))


@define("OP12-073", "1")
def trafalgar_law() -> a.Ability:
    """Unless you lead in DON!!, add an active one, and give your Rosinantes and Heart Pirates 1000 through the
    opponent's next turn.

    A name and a type share one noun.
    """
    crew = yours(a.AnyOf(((named("Donquixote Rosinante"),), (typed("Heart Pirates"),))))
    boost = power(crew, 1000, "end_of_opponents_next_end_phase")
    return ability(ON_PLAY, do=provided(NO_MORE_DON_THAN_OPPONENT, a.AddDon(1, up_to=True), boost))


@define("OP12-081", "2")
def koala() -> a.Ability:
    """Once a turn, you may make the opponent take a Life card when they play a Character of base cost 8 or more, or one
    by a Character's effect.

    No other timing asks what played a card.
    """
    large = a.Event("played", "opponent", (CHARACTER, a.StatIs("base_cost", ">=", 8)))
    summoned = a.Event("played", "opponent", (CHARACTER,), cause=a.Cause("effect", source=(CHARACTER,)))
    return ability(ONCE_PER_TURN, a.When((large, summoned)), a.Declinable(), do=a.ToHand(a.Top("opponent", "life")))


@define("OP12-096", "1")
def ursa_shock() -> a.Ability:
    """K.O. an opposing Character of cost 4 or less, or 6 or less if you have one of cost 8 or more.

    Its second sentence rewrites the first one's target.
    """
    larger, smaller = (a.KO(up_to(1, theirs(cost_at_most(limit)))) for limit in (6, 4))
    return ability(MAIN, do=a.If(there_is(yours(cost_at_least(8))), (larger,), (smaller,)))


@define("OP12-099", "1")
def kalgara() -> a.Ability:
    """In your turn, either player's loss of a Life card draws you one, and ends your drawing by effects for the turn.

    No other card forbids drawing.
    """
    return ability(
        YOUR_TURN, when("life_removed", "any"), do=(a.Draw(1), a.Impose("self", a.NoOwnEffect("draw"), "turn"))
    )
