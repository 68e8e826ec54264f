"""The changes that `tune` may make to a deck."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import product

from optcg.cards.bundled import bundled_decks
from optcg.cards.deck import Deck
from optcg.cards.regulations import FormatRules
from optcg.cards.validation import COPY_LIMIT, construction_violations
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.handlers.legality import judge


class Swaps:
    """Swaps that break no rule of the format that `deck` did not break already, and take out no locked card."""

    def __init__(self, deck: Deck, ruleset: Ruleset, rules: FormatRules, locked: Collection[str]) -> None:
        for number in locked:
            if number not in deck.cards and number != deck.leader:
                raise OptcgError(f"{number} cannot be locked, since it is not in the deck")
        self._deck = deck
        self._ruleset = ruleset
        self._cards = ruleset.cards
        self._rules = rules
        self._locked = locked
        self._broken = self._problems(deck).keys()

    def removable(self, deck: Deck) -> list[str]:
        return [number for number in sorted(deck.cards) if number not in self._locked]

    def swapped(self, deck: Deck, out: str, into: str, at_most: int = COPY_LIMIT) -> Deck | None:
        """The deck with as many copies of `out` changed for `into` as is legal, or None if none is."""
        if out == into:
            return None
        for copies in range(min(at_most, deck.cards[out]), 0, -1):
            changed = _changed(deck, out, into, copies)
            if self._problems(changed).keys() <= self._broken:
                return changed
        return None

    def first_legal(self, deck: Deck, outs: Iterable[str], ins: Iterable[str]) -> Deck | None:
        swaps = (self.swapped(deck, out, into) for out, into in product(outs, ins))
        return next(filter(None, swaps), None)

    def candidates(self, wanted: Collection[str] | None) -> list[str]:
        """The cards that may come in, the likeliest first. With no `wanted`, they are all that the Leader can use."""
        if not self.removable(self._deck):
            raise OptcgError("every card is locked, so there is nothing to tune")
        if wanted is None:
            colors = set(self._cards[self._deck.leader].colors)
            fitting = (card for card in self._cards.values() if card.category != "leader" and colors >= {*card.colors})
            numbers = [card.id for card in fitting if not any(self._objections(card.id))]
        else:
            numbers = sorted(set(wanted))
            for number in numbers:
                for objection in self._objections(number):
                    raise OptcgError(f"{number} cannot be a candidate: {objection}")
        if not numbers:
            raise OptcgError("there are no candidates to swap in")
        played = Counter(number for deck in bundled_decks() for number in deck.cards)
        types = set(self._cards[self._deck.leader].types)

        def unlikeliness(number: str) -> tuple[bool, int, bool]:
            return number not in self._deck.cards, -played[number], types.isdisjoint(self._cards[number].types)

        return sorted(numbers, key=unlikeliness)

    def _objections(self, number: str) -> Iterator[str]:
        """What is wrong with the card under this Leader, whatever else the deck holds."""
        alone = Deck(self._deck.leader, {number: 1})
        return (message for (_, card), message in self._problems(alone).items() if card == number)

    def _problems(self, deck: Deck) -> dict[tuple[str, str | None], str]:
        """By the format, and by the cards as they will be played."""
        verdict = judge(deck, self._ruleset, self._rules)
        violations = [*verdict.violations, *construction_violations(deck, self._cards)]
        problems = {(violation.code, violation.card_id): violation.message for violation in violations}
        return problems | {("unsupported", card.card_id): card.message for card in verdict.unsupported}


def _changed(deck: Deck, out: str, into: str, copies: int) -> Deck:
    counts = Counter(deck.cards) - Counter({out: copies}) + Counter({into: copies})
    return Deck(deck.leader, dict(sorted(counts.items())), deck.name)
