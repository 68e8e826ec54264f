"""A card's printed stats in one line."""

from optcg.cards.card import Card


def stats_line(card: Card) -> str:
    parts = [f"{'/'.join(card.colors)} {card.category}".title()]
    parts.append(f"Life {card.life}" if card.category == "leader" else f"cost {card.cost}")
    if card.category in ("leader", "character"):
        parts.append(f"power {card.power}")
    if card.counter:
        parts.append(f"Counter +{card.counter}")
    if card.attributes:
        parts.append("/".join(card.attributes).title())
    if card.block:
        parts.append(f"block {card.block}")
    return ", ".join(parts)
