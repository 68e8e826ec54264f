"""Handlers for OP09."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    ACTIVATE_MAIN,
    CHARACTER,
    COUNTER,
    MAIN,
    ON_PLAY,
    ability,
    cost_at_most,
    discard,
    in_hand,
    mill,
    opponent_picks,
    power,
    provided,
    size_of,
    theirs,
    up_to,
    when,
    your_fighters,
)


@define("OP09-014", "1")
def limejuice() -> a.Ability:
    """One opposing Blocker of 4000 power or less cannot block this turn, however it grows.

    It picks a card with the wording of a rule on the player (ruling OP09-014#1).
    """
    blocker = up_to(1, theirs(a.HasKeyword("blocker"), a.StatIs("power", "<=", 4000)))
    return ability(ON_PLAY, do=a.Apply(blocker, (a.CannotBlock(),), "turn"))


@define("OP09-022", "1")
def lim() -> a.Ability:
    """Your Characters arrive rested.

    It overrides a rule of the game.
    """
    return ability(do=a.Impose("self", a.EnterRested((CHARACTER,))))


@define("OP09-058", "1")
def special_muggy_ball() -> a.Ability:
    """The opponent picks a Character of theirs that costs 6 or less and takes it back into hand.

    The corrected text is not grammatical.
    """
    return ability(MAIN, do=a.ToHand(opponent_picks(1, theirs(cost_at_most(6)))))


@define("OP09-059", "1")
def murder_at_the_steam_bath() -> a.Ability:
    """A Counter of +3000; then discard up to 2 cards and mill as many.

    The second number refers back to the first.
    """
    boost = power(up_to(1, your_fighters()), 3000, "battle")
    return ability(COUNTER, do=(boost, a.Trash(up_to(2, in_hand())), mill(a.Affected())))


@define("OP09-081", "1")
def teach_silences_his_crew() -> a.Ability:
    """Your own On Play effects do nothing.

    No other card negates a timing.
    """
    return ability(do=a.Impose("self", a.TimingNegated("on_play")))


@define("OP09-081", "2")
def teach_silences_the_opponent() -> a.Ability:
    """Discard, and the opponent's On Play effects do nothing through their next turn.

    No other card negates a timing.
    """
    return ability(
        ACTIVATE_MAIN, pay=discard(), do=a.Impose("opponent", a.TimingNegated("on_play"), "end_of_opponents_next_turn")
    )


@define("OP09-118", "2")
def gol_d_roger() -> a.Ability:
    """If the opponent blocks while either player has no Life, you win.

    No other card wins the game outright.
    """
    no_life = a.Or((a.Compare(size_of("life"), "==", 0), a.Compare(size_of("life", "opponent"), "==", 0)))
    return ability(when("blocks", "opponent"), do=provided(no_life, a.Win()))
