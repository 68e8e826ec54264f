"""An agent of your own: optcg arena examples/aggressive_agent.py:Aggressive random"""

from optcg import Decision, Option, View

PREFERENCE = ["play", "give_don", "attack", "end_turn"]


class Aggressive:
    def choose(self, view: View, decision: Decision) -> Option:
        if decision.kind in ("block", "counter") and view.you.life:
            return next(option for option in decision.options if option.kind == "pass")
        # The Leader is the first option of its kind, as the card to be given DON!! and as the target.
        wanted = [option for kind in PREFERENCE for option in decision.options if option.kind == kind]
        return wanted[0] if wanted else decision.options[0]
