"""What is known of an ability that the grammar could not read."""

import re
from contextlib import suppress

from optcg.cards.card import Card
from optcg.cards.imports import list_imports
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.effects.grammar import split_abilities
from optcg.effects.spellings import TIMINGS
from optcg.handlers.openings import ability_around


def printed_text(card: Card, ability: atoms.Unparsed) -> str:
    """Only imported cards keep their text."""
    for stored in list_imports():
        if stored.printed.id == card.id and stored.in_force:
            return dict(split_abilities(stored.printed.text, stored.printed.trigger)).get(ability.id, "")
    return ""


def opening_of(ability: atoms.Unparsed, text: str) -> str:
    """The most of the ability's start that the grammar reads as markers, a cost and conditions."""
    ends = [match.end() for match in re.finditer(r"[\]:,]", text[: ability.column + 1])]
    for end in reversed(ends):
        with suppress(OptcgError):
            actions = (part for part in atoms.walk(opened_by(text[:end]).actions) if isinstance(part, atoms.Action))
            if all(isinstance(action, atoms.If | atoms.Script) for action in actions):
                return text[:end]
    return "/".join(TIMINGS[timing] for timing in ability.timings if timing != "start_of_game")


def opened_by(opening: str) -> atoms.Ability:
    """The ability that a handler with this `when` would have."""
    return ability_around(atoms.Script(""), opening)
