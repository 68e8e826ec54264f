"""Random decks in which one card is likely to be played and to find what its text asks for."""

from collections import Counter
from random import Random

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.validation import COPY_LIMIT, DECK_SIZE
from optcg.simulations.checks.soak.dealing import Dealer

_KINDRED_LEADERS = 0.7  # the share of decks whose Leader shares a type with the card, or is asked for by it


def deck_around(card: Card, companions: list[list[Card]], dealer: Dealer, random: Random) -> Deck:
    """`companions` has, for each thing that the card's text asks for, the cards that supply it."""
    leader = card if card.category == "leader" else _leader_for(card, companions, dealer.leaders, random)
    allowed = dealer.allowed_by(leader) or dealer.cards
    numbers = {other.id for other in allowed}
    kindred = [other for other in allowed if _share_a_type(card, other)]
    wanted = ([other for other in group if other.id in numbers] for group in companions)
    groups = [group for group in (allowed, allowed, kindred, *wanted) if group]  # `allowed` has double weight
    copies = Counter({} if card is leader else {card.id: COPY_LIMIT})
    while missing := DECK_SIZE - copies.total():
        number = random.choice(random.choice(groups)).id
        if number not in copies or len(allowed) < DECK_SIZE:
            copies[number] += min(random.randint(2, COPY_LIMIT), missing)
    return Deck(leader.id, dict(copies))


def _leader_for(card: Card, companions: list[list[Card]], leaders: list[Card], random: Random) -> Card:
    fitting = [leader for leader in leaders if set(leader.colors).issuperset(card.colors)] or leaders
    wanted = {other.id for group in companions for other in group}
    kindred = [leader for leader in fitting if leader.id in wanted or _share_a_type(card, leader)]
    return random.choice(kindred if kindred and random.random() < _KINDRED_LEADERS else fitting)


def _share_a_type(card: Card, other: Card) -> bool:
    return not set(card.types).isdisjoint(other.types)
