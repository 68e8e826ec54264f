"""The card that a command's CARD argument means."""

from optcg.cards.card import Card
from optcg.cards.decklist.numbers import as_number
from optcg.cards.pool import Pool
from optcg.cards.search import Query, search
from optcg.effects.errors import OptcgError

CARD_HELP = "A card number, or a name that one card has."

_CANDIDATES_NAMED = 8


def find_card(text: str, pool: Pool, category: str = "") -> Card:
    """With a `category`, only its cards are meant."""
    number = as_number(text)
    if card := pool.get(number or text.strip().upper()):
        if category and card.category != category:
            raise OptcgError(f"{card} is no {category.title()}: it is a card of the category {card.category.title()}")
        return card
    found = [] if number or not text.strip() else search(pool.values(), Query(name=text, category=category))
    found = [card for card in found if card.name.casefold() == text.casefold()] or found
    if not found:
        advice = "find its number with `optcg cards search`, or add it with `optcg cards import FILE`"
        raise OptcgError(f"unknown {category.title() or 'card'} {text!r}; {advice}")
    if len(found) > 1:
        named = ", ".join(map(str, found[:_CANDIDATES_NAMED])) + (", ..." if len(found) > _CANDIDATES_NAMED else "")
        raise OptcgError(f"{len(found)} cards match {text!r}, so give a card number: {named}")
    return found[0]
