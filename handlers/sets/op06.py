"""Handlers for OP06."""

from optcg.effects import atoms as a
from optcg.handlers import Context, handler


def _characters_in_trash(highest_cost: int) -> a.Cards:
    return a.Cards("self", ("trash",), (a.IsCategory(("character",)), a.StatIs("cost", "<=", highest_cost)))


@handler("OP06-086", "1", when=a.Timing("on_play"), does=a.Play(_characters_in_trash(4)))
def gecko_moria(ctx: Context) -> None:
    """Bring back two Characters from your trash, costing at most 4 and at most 2. The second to arrive is rested.

    No atom lets the player say which of two picks is which. A lone card arrives active (ruling OP06-086#1).
    """
    picked = ctx.choose(ctx.find(_characters_in_trash(4)), up_to=True, prompt="Bring back one that costs 4 or less.")
    small = [card for card in ctx.find(_characters_in_trash(2)) if card not in picked]
    picked += ctx.choose(small, up_to=True, prompt="Bring back one that costs 2 or less.")
    active = ctx.choose(picked, prompt="Which is played active?")
    ctx.play(active)
    ctx.play([card for card in picked if card not in active], rested=True)
