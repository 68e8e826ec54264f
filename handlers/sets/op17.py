"""Handlers for OP17."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import (
    COUNTER,
    IT,
    LEADER,
    ON_PLAY,
    ONCE_PER_TURN,
    THIS,
    YOUR_LEADER,
    ability,
    cost_at_most,
    discard,
    in_hand,
    power,
    provided,
    type_includes,
    typed,
    up_to,
    your_fighters,
    yours,
)


@define("OP17-005", "2")
def edward_newgate() -> a.Ability:
    """A Leader of one colour has 8000 base power through the opponent's next turn.

    No other card says "monocolored".
    """
    leader = yours(a.Except((a.Multicolored(),)), zones=("leader",))
    return ability(ON_PLAY, do=a.Apply(leader, (a.BasePower(8000),), "end_of_opponents_next_end_phase"))


@define("OP17-040", "2")
def edward_newgate_040() -> a.Ability:
    """Once a turn, as your Rocks Leader attacks or is attacked, discard to give it 3000 for the battle.

    Its cost has no colon.
    """
    rocks = (LEADER, type_includes("Rocks Pirates"))
    battle = a.When((a.Event("attacks", "self", rocks), a.Event("attacked", "self", rocks)))
    return ability(ONCE_PER_TURN, battle, pay=discard(), do=power(YOUR_LEADER, 3000, "battle"))


@define("OP17-076", "1")
def wo_ro_ro_ro_ro_i() -> a.Ability:
    """Discard for a Counter of +3000.

    The printed text misspells a word.
    """
    return ability(COUNTER, pay=discard(), do=power(up_to(1, your_fighters()), 3000, "battle"))


@define("OP17-118", "2")
def rocks_d_xebec() -> a.Ability:
    """Draw, then play from hand up to 2 differently named Rocks Pirates that cost 9 or less together.

    No other pick has two constraints.
    """
    crew = (typed("Rocks Pirates"),)
    first = a.Select(up_to(1, in_hand(a.IsCategory(("character", "stage")), *crew, cost_at_most(9))))
    budget_left = a.Sum((9, a.Scaled(a.StatOf("cost", IT), -1)))
    second = up_to(1, in_hand(*crew, a.Except((a.Shares("name", IT),)), cost_at_most(budget_left)))
    return ability(ON_PLAY, do=(a.Draw(1), first, a.Play(a.Both((IT, second)))))


@define("OP17-119", "1")
def loki_looms() -> a.Ability:
    """On the field it costs 12 more, and has 3000 more power in the opponent's turn.

    It asks whose turn it is in the middle of a sentence.
    """
    return ability(do=(a.Apply(THIS, (a.Cost(12),)), provided(a.IsTurn("opponent"), power(THIS, 3000))))


@define("OP17-119", "2")
def loki_sweeps() -> a.Ability:
    """K.O. any opposing Characters that cost 4 or less together.

    Its target has no count (ruling OP17-119#2).
    """
    return ability(
        ON_PLAY, do=a.KO(a.Cards("opponent", ("characters",), up_to=True, constraint=a.TotalAtMost("cost", 4)))
    )
