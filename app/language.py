"""The card language from Python: what the grammar makes of a text, and a description of the grammar."""

from typing import Any

import msgspec

from optcg.cards.pool import Pool, pool_summary, set_of
from optcg.effects.arguments import checks_arguments
from optcg.effects.atoms import Ability
from optcg.effects.describe import describe_grammar
from optcg.effects.grammar import GRAMMAR_VERSION, ParseError, parse_text, production_names, split_abilities
from optcg.effects.render import render_ability

_FIRST_EIGHT_SETS = {f"OP{number:02}" for number in range(1, 9)}


class Stop(msgspec.Struct, frozen=True):
    """Where the grammar could read no further. `column` counts from 0."""

    column: int
    found: str
    expected: tuple[str, ...]


class Reading(msgspec.Struct, frozen=True):
    """One ability's normalised `text`, with its `atoms` and what they mean, or else with the `stop`."""

    text: str
    atoms: Ability | None = None
    meaning: str | None = None
    stop: Stop | None = None


@checks_arguments
def read_card_text(text: str) -> list[Reading]:
    """Each ability is read by itself, so one that stops the grammar hides none of the others."""
    return [_reading(ability_id, part) for ability_id, part in split_abilities(text)]


def _reading(ability_id: str, text: str) -> Reading:
    try:
        [ability] = parse_text(text)
    except ParseError as error:
        return Reading(error.text, stop=Stop(error.column, error.found, error.expected))
    return Reading(text, msgspec.structs.replace(ability, id=ability_id), render_ability(ability))


def grammar_description() -> dict[str, Any]:
    """What `optcg grammar --json` prints."""
    uses = pool_summary().productions
    return {
        "@kind": "play_effect_grammar",
        "version": GRAMMAR_VERSION,
        **describe_grammar(),
        "coverage_estimate": _coverage(),
        "productions": {name: uses.get(name, 0) for name in sorted(production_names())},
    }


def _coverage() -> dict[str, Any]:
    with_text = [card for card in Pool().values() if card.abilities]
    early = [card for card in with_text if set_of(card.id) in _FIRST_EIGHT_SETS]
    read, read_early = (sum(not card.unparsed for card in cards) for cards in (with_text, early))
    early_percent = round(100 * read_early / len(early), 1)
    return {
        "cards_with_text": len(with_text),
        "cards_parsed_by_grammar_alone": read,
        "cards_parsed_by_grammar_alone_percent": round(100 * read / len(with_text), 1),
        "ops_01_to_08_cards_parseable_by_grammar_alone_percent_estimate": early_percent,
        "ops_01_to_08_cards_needing_per_card_code_handler_estimate": round(100 - early_percent, 1),
        "note": "Counted, not estimated: of the shipped cards that have text, those whose every ability parsed.",
    }
