"""Handlers for OP15."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    ACTIVATE_MAIN,
    IT,
    ON_PLAY,
    ONCE_PER_TURN,
    PLAYED_THIS_TURN,
    RESTED,
    THIS,
    YOUR_LEADER,
    ability,
    exactly,
    mill,
    named,
    power,
    provided,
    size_of,
    theirs,
    up_to,
    yours,
)


@define("OP15-002", "2")
def lucy() -> a.Ability:
    """Once a turn, draw if you have used an Event of base cost 3 or more in it.

    It asks about an Event earlier in the turn.
    """
    used_event = a.Happened(a.Event("event_activated", "self", (a.StatIs("base_cost", ">=", 3),)))
    return ability(ACTIVATE_MAIN, ONCE_PER_TURN, do=provided(used_event, a.Draw(1)))


@define("OP15-008", "2")
def krieg() -> a.Ability:
    """In the turn that it arrives, each opposing Character loses 1000 power for each DON!! that it holds.

    The amount differs for each target.
    """
    burden = a.Scaled(a.StatOf("given_don", a.Ref("each")), -1000)
    return ability(ACTIVATE_MAIN, ONCE_PER_TURN, do=provided(PLAYED_THIS_TURN, power(theirs(), burden, "turn")))


@define("OP15-015", "1")
def higuma() -> a.Ability:
    """Load an opposing Character with one of their rested DON!!, then take 1000 power from one that holds any.

    Its amount stands before its target.
    """
    weaken = power(up_to(1, theirs(a.StatIs("given_don", ">=", 1))), -1000, "turn")
    return ability(ON_PLAY, do=(a.GiveDon(exactly(1, theirs()), 1, up_to=True), weaken))


@define("OP15-022", "1")
def brook_outlasts_his_deck() -> a.Ability:
    """An empty deck loses you the game only as that turn ends.

    It overrides a rule of the game.
    """
    return ability(do=a.Impose("self", a.EmptyDeck("lose_at_end_of_turn")))


@define("OP15-022", "2")
def brook_mills() -> a.Ability:
    """Once a turn mill 4, and ready a Character if that leaves no deck.

    No other condition asks for an empty deck.
    """
    encore = provided(a.Compare(size_of("deck"), "==", 0), a.SetActive(up_to(1, yours())))
    return ability(ACTIVATE_MAIN, ONCE_PER_TURN, do=(mill(4), encore))


@define("OP15-025", "2")
def kuro() -> a.Ability:
    """Load an opposing Character with up to 2 of their DON!!. As the turn ends, a rested one that holds 3 or more is
    kept from standing up.

    It picks a target inside a delayed effect.
    """
    laden = up_to(1, theirs(RESTED, a.StatIs("given_don", ">=", 3)))
    freeze = a.Later("end_of_turn", (a.Apply(laden, (a.StaysRested(),), "next_refresh"),))
    return ability(ON_PLAY, do=(a.GiveDon(exactly(1, theirs()), 2, up_to=True, source="cost_area"), freeze))


@define("OP15-031", "1")
def purinpurin() -> a.Ability:
    """Pick a rested opposing Character, and K.O. it if it holds as many DON!! as it costs.

    It compares two values of one card.
    """
    balanced = a.Matches(IT, (a.StatIs("cost", "==", a.StatOf("given_don", a.Ref("each"))),))
    return ability(ON_PLAY, do=(a.Select(up_to(1, theirs(RESTED))), provided(balanced, a.KO(IT))))


@define("OP15-058", "1")
def enel_has_six_don() -> a.Ability:
    """You play with 6 DON!! cards.

    It overrides a rule of the game.
    """
    return ability(do=a.DonDeckSize(6))


@define("OP15-058", "2")
def enel_charges() -> a.Ability:
    """From your second turn, once a turn, add an active DON!! and up to 4 rested ones, and give up to 4 rested ones to
    a Character.

    No other card counts its player's turns.
    """
    charge = (
        a.AddDon(1, up_to=True),
        a.AddDon(4, rested=True, up_to=True),
        a.GiveDon(exactly(1, yours()), 4, up_to=True),
    )
    return ability(ACTIVATE_MAIN, ONCE_PER_TURN, do=provided(a.Compare(a.TurnNumber(), ">=", 2), *charge))


@define("OP15-092", "1")
def monkey_d_luffy() -> a.Ability:
    """Grows with your trash: at 10 cards, 9000 base power and 10 more cost; at 20, a 7000 Leader on defence; at 30,
    1000 more power.

    No other card has tiers.
    """
    ten, twenty, thirty = (a.Compare(size_of("trash"), ">=", size) for size in (10, 20, 30))
    return ability(
        do=(
            provided(ten, a.Apply(THIS, (a.BasePower(9000), a.Cost(10)))),
            provided(a.And((twenty, a.IsTurn("opponent"))), a.Apply(YOUR_LEADER, (a.BasePower(7000),))),
            provided(thirty, power(THIS, 1000)),
        )
    )


@define("OP15-093", "1")
def the_risky_brothers() -> a.Ability:
    """Trash this Character; with 15 cards in your trash, a Luffy Character gains Rush: Character and Slash for the
    turn.

    No other card grants an attribute.
    """
    gifts = (a.GainKeyword("rush_character"), a.GainAttribute("slash"))
    arm = a.Apply(up_to(1, yours(named("Monkey.D.Luffy"))), gifts, "turn")
    return ability(ACTIVATE_MAIN, pay=a.Trash(THIS), do=provided(a.Compare(size_of("trash"), ">=", 15), arm))


@define("OP15-119", "2")
def monkey_d_luffy_119() -> a.Ability:
    """An opposing Event or block lets you show your top Life card, for 1000 power this turn for each point of its cost.

    No other amount is a revealed card's cost.
    """
    activation = a.When((a.Event("event_activated", "opponent"), a.Event("blocks", "opponent")))
    boost = power(THIS, a.Scaled(a.StatOf("cost", a.Ref("revealed")), 1000), "turn")
    return ability(activation, do=(a.Reveal(a.Top("self", "life", up_to=True)), boost))
