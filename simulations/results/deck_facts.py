"""What results and replays say of the decks that were played."""

from collections.abc import Iterable, Mapping, Sequence

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.deck_summary import differences
from optcg.cards.pool import Pool
from optcg.engine.lowering.ruleset import HandlerInfo, Ruleset
from optcg.simulations.results.run_results import Change, DeckList, ListedCard, OwnCard


def distinctly_named(decks: Sequence[Deck]) -> list[Deck]:
    """A list with no name takes its Leader's number, and a name that is taken gets a count."""
    named: dict[str, Deck] = {}
    for deck in decks:
        name = stem = deck.name or deck.leader
        count = 1
        while name in named:
            count += 1
            name = f"{stem} ({count})"
        named[name] = Deck(deck.leader, deck.cards, name)
    return list(named.values())


def deck_list(deck: Deck, cards: Mapping[str, Card]) -> DeckList:
    def listed(number: str, copies: int) -> ListedCard:
        card = cards[number]
        return ListedCard(number, card.name, card.category, card.cost, card.power, card.counter, copies)

    numbers = sorted(deck.cards, key=lambda number: (cards[number].cost, number))
    return DeckList(deck.name, listed(deck.leader, 1), tuple(listed(number, deck.cards[number]) for number in numbers))


def numbers_in(decks: Iterable[Deck]) -> list[str]:
    return sorted({number for deck in decks for number in (deck.leader, *deck.cards)})


def handled_in(decks: Iterable[Deck], ruleset: Ruleset) -> dict[str, tuple[HandlerInfo, ...]]:
    return {number: ruleset.handled[number] for number in numbers_in(decks) if number in ruleset.handled}


def own_cards_among(numbers: Iterable[str], ruleset: Ruleset) -> list[Card]:
    """Those that the user added or replaced, as they are before any handler."""
    added, shipped = {card.id: card for card in ruleset.cards.added}, Pool()
    return [added[number] for number in numbers if number in added and added[number] != shipped.get(number)]


def own_cards_in(decks: Iterable[Deck], ruleset: Ruleset) -> tuple[OwnCard, ...]:
    return tuple(map(_named, own_cards_among(numbers_in(decks), ruleset)))


def not_shipped_among(numbers: Iterable[str], ruleset: Ruleset) -> list[OwnCard | HandlerInfo]:
    numbers = sorted(set(numbers))
    handlers = (handler for handler in handlers_of(numbers, ruleset) if handler.origin != "shipped")
    return [*map(_named, own_cards_among(numbers, ruleset)), *handlers]


def _named(card: Card) -> OwnCard:
    return OwnCard(card.id, card.name, card.id in Pool())


def handlers_of(numbers: Iterable[str], ruleset: Ruleset) -> list[HandlerInfo]:
    return [handler for number in numbers for handler in ruleset.handled.get(number, ())]


def changes_between(old: Deck, new: Deck, cards: Mapping[str, Card]) -> tuple[Change, ...]:
    """Cards that go out come first."""
    before, after = (Deck("", {deck.leader: 1, **deck.cards}) for deck in (old, new))
    changes = (Change(number, cards[number].name, *copies) for number, copies in differences(before, after).items())
    return tuple(sorted(changes, key=lambda change: change.new > change.old))
