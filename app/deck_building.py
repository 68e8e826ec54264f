"""What a deck editor needs: cards that fit a Leader, what a list is made of, and the list in any form."""

import datetime
from collections import Counter
from pathlib import Path

from optcg.cards import search
from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.deck_counts import ALL, shipped_counts
from optcg.cards.deck_summary import DeckSummary, summarise
from optcg.cards.decklist import reader, writers
from optcg.cards.decklist.assembly import Reading
from optcg.cards.regulations import load_regulations
from optcg.cards.search import Query
from optcg.cards.validation import objections_to
from optcg.decks import DeckSource, read_deck
from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.handlers.legality import cards_judged
from optcg.rulesets import load_ruleset

DECK_FORMS = tuple(writers.FORMS)


@checks_arguments
def parse_list(text: str | bytes, *, ruleset: Ruleset | None = None) -> Reading:
    """The `deck` in a pasted list or link, with `notes` on what was skipped. The text is never taken for a path."""
    return reader.parse_list(text, (ruleset or load_ruleset()).cards)


@checks_arguments
def search_cards(
    query: Query | None = None,
    *,
    leader: str = "",
    format: str = "casual",
    date: datetime.date | str | None = None,
    regulations: str | Path | None = None,
    ruleset: Ruleset | None = None,
) -> list[Card]:
    """The cards that match, are legal in the format, and may be in the deck of `leader`, which is a card number."""
    ruleset = ruleset or load_ruleset()
    if leader and (leader not in ruleset.cards or ruleset.cards[leader].category != "leader"):
        raise OptcgError(f"{leader!r} is not the number of a Leader")
    rules = load_regulations(None if regulations is None else Path(regulations)).rules(format, date)
    judged = cards_judged(ruleset, rules)
    found = search.search(ruleset.cards.values(), query or Query())
    return [card for card in found if not objections_to(judged[card.id], leader, judged, rules)]


@checks_arguments
def play_rates(leader: str) -> dict[str, float]:
    """By card number, the share of the Leader's tournament lists that play it. It is empty for a Leader with none."""
    kinds = shipped_counts().kinds_of(leader)
    weighted: Counter[str] = Counter()
    for kind in kinds:
        weighted.update({number: kind.weight * shares[0] for number, shares in kind.shares.items()})
    whole = ALL * sum(kind.weight for kind in kinds)
    return {number: weight / whole for number, weight in weighted.most_common()}


@checks_arguments
def summarise_deck(deck: DeckSource, *, ruleset: Ruleset | None = None) -> DeckSummary:
    """The cost curve, Counters, Triggers, Blockers and types of the deck's known cards."""
    ruleset = ruleset or load_ruleset()
    copies = read_deck(deck, ruleset=ruleset).cards
    return summarise(Deck("", {number: copies[number] for number in copies if number in ruleset.cards}), ruleset.cards)


@checks_arguments
def write_deck(deck: DeckSource, form: str = "optcgsim", *, ruleset: Ruleset | None = None) -> str:
    """The deck as text, in one of `DECK_FORMS`. A text that would read back as another deck is refused."""
    ruleset = ruleset or load_ruleset()
    original = read_deck(deck, ruleset=ruleset)
    text = writers.write_deck(original, form, ruleset.cards)
    if not _reads_back(text, original, ruleset):
        raise OptcgError(f"the form {form} cannot hold this deck's wrong Leader or card numbers; use the form request")
    return text


def _reads_back(text: str, original: Deck, ruleset: Ruleset) -> bool:
    try:
        copy = reader.parse_list(text, ruleset.cards).deck
    except OptcgError:
        return False
    return (copy.leader, copy.cards) == (original.leader, original.cards)
