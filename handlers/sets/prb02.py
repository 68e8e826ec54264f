"""Handlers for PRB02."""

from optcg.effects import atoms as a
from optcg.handlers import define
from optcg.handlers.sets._phrases import ON_PLAY, YOUR_TURN, ability, leader_is, opponent_picks, provided, theirs


@define("PRB02-005", "1")
def monkey_d_luffy() -> a.Ability:
    """In your turn, under a Leader of several colours, an opponent with 7 DON!! or fewer starts their next Main Phase
    with one rested.

    No other effect is put off to the opponent's Main Phase.
    """
    needs = a.And((leader_is(a.Multicolored()), a.Compare(a.DonCount("opponent"), "<=", 7)))
    tax = a.Rest(opponent_picks(1, theirs(a.InState("active"), zones=("cost_area",))))
    return ability(YOUR_TURN, ON_PLAY, do=provided(needs, a.Later("opponents_next_main_phase", (tax,))))
