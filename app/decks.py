"""Reading and validating decks from Python."""

import datetime
from pathlib import Path

from optcg.cards import validation
from optcg.cards.deck import Deck
from optcg.cards.deck_sources import DeckSource as DeckSource
from optcg.cards.deck_sources import deck_from
from optcg.cards.regulations import load_regulations
from optcg.cards.validation import Validation
from optcg.effects.arguments import checks_arguments
from optcg.engine.lowering.ruleset import Ruleset
from optcg.handlers.legality import judge
from optcg.rulesets import load_ruleset


@checks_arguments
def read_deck(source: DeckSource, *, ruleset: Ruleset | None = None) -> Deck:
    """Read a deck in any form. It need not be legal; a list that cannot be read raises `OptcgError`.

    `source` is a path, a bundled name such as "ST01", a pasted list or link, a file's bytes, or decoded JSON.
    Text from strangers should be passed as bytes, which are never taken for a path.
    """
    return deck_from(source, (ruleset or load_ruleset()).cards)


@checks_arguments
def validate(
    deck: DeckSource,
    format: str = "standard",
    date: datetime.date | str | None = None,
    *,
    regulations: str | Path | None = None,
    ruleset: Ruleset | None = None,
) -> Validation:
    """Everything that is wrong with a deck in a format on a day, which is today by default.

    `deck` is whatever `read_deck` takes. `regulations` is your own file of bans and formats.
    """
    ruleset = ruleset or load_ruleset()
    rules = load_regulations(None if regulations is None else Path(regulations)).rules(format, date)
    return judge(deck_from(deck, ruleset.cards), ruleset, rules)


def playable_deck(source: DeckSource, ruleset: Ruleset, allow_illegal: bool = False) -> Deck:
    """Read a deck, and refuse it if the engine could not play it faithfully."""
    deck = deck_from(source, ruleset.cards)
    validation.require_playable(deck, ruleset.cards, waive_legality=allow_illegal)
    return deck
