"""Judging decks under a user's ruleset. An official format sees the shipped cards and handlers alone."""

from collections.abc import Iterator, Mapping
from functools import cache

from msgspec.structs import replace

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.pool import Pool
from optcg.cards.regulations import FormatRules
from optcg.cards.validation import NotShipped, Validation, unsupported_cards, validate
from optcg.engine.lowering.ruleset import Ruleset
from optcg.handlers.handled_ruleset import ruleset_with


def judge(deck: Deck, ruleset: Ruleset, rules: FormatRules) -> Validation:
    """The verdict, which names each card and handler of the deck that is the user's own."""
    verdict = validate(deck, cards_judged(ruleset, rules), rules)
    not_shipped = list(_not_shipped(deck, ruleset, rules))
    if not not_shipped:
        return verdict
    return replace(verdict, not_shipped=not_shipped, unsupported=unsupported_cards(deck, ruleset.cards))


def cards_judged(ruleset: Ruleset, rules: FormatRules) -> Mapping[str, Card]:
    """The cards as the format sees them."""
    return _ShippedFirst(ruleset.cards) if rules.official else ruleset.cards


class _ShippedFirst(Mapping[str, Card]):
    def __init__(self, users: Pool) -> None:
        self._users = users

    def __getitem__(self, number: str) -> Card:
        return _shipped().get(number) or self._users[number]

    def __iter__(self) -> Iterator[str]:
        return iter(self._users)

    def __len__(self) -> int:
        return len(self._users)


@cache
def _shipped() -> Pool:
    return ruleset_with((), ()).cards


def _not_shipped(deck: Deck, ruleset: Ruleset, rules: FormatRules) -> Iterator[NotShipped]:
    added = {card.id: card for card in ruleset.cards.added}
    for number in dict.fromkeys([deck.leader, *sorted(deck.cards)]):
        shipped = Pool().get(number)
        aside = f" The verdict in {rules.name} is of the shipped card." if shipped and rules.official else ""
        if number in added and shipped is None:
            yield NotShipped(number, "imported", f"{added[number]} is your own import, not a shipped card.")
        elif number in added and added[number] != shipped:
            yield NotShipped(number, "replaced", f"{shipped} is replaced by your own import.{aside}")
        for handler in ruleset.handled.get(number, ()):
            if handler.origin != "shipped":
                yield NotShipped(number, "handler", f"Your handler {handler}.{aside}")
