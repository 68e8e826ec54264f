"""Handlers for the two cards in cards.txt."""

from optcg.handlers import Context, define, handler


@define("HAR01-001", "1")
def harbor_pilot() -> str:
    """Only its wording is new."""
    return "[On Play] Return up to 1 of your opponent's Characters with a cost of 2 or less to the owner's hand."


@handler("HAR01-002", "1", when="[Main]", does="Draw 2 cards")
def turn_of_the_tide(ctx: Context) -> None:
    """Both hands are shuffled into their decks, and each player draws as many cards as the other held."""
    mine, theirs = ctx.me.hand, ctx.opponent.hand
    ctx.to_deck(mine, "shuffled")
    ctx.to_deck(theirs, "shuffled")
    ctx.draw(len(theirs))
    ctx.draw(len(mine), player="opponent")
