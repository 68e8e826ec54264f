"""What the cards of a past game or run do, in our own words."""

from collections.abc import Iterable, Mapping, Sequence

from optcg.effects.render import render_ability
from optcg.engine.lowering.ruleset import HandlerInfo, Ruleset
from optcg.handlers.abilities import printed_id


def ability_texts(
    numbers: Iterable[str], ruleset: Ruleset, handled_then: Mapping[str, Sequence[HandlerInfo]]
) -> dict[str, dict[str, str]]:
    """By card number, then by ability id. Cards that are no longer known are left out."""
    known = (number for number in numbers if number in ruleset.cards)
    return {number: _texts_of(number, ruleset, handled_then.get(number, ())) for number in known}


def _texts_of(number: str, ruleset: Ruleset, handled_then: Sequence[HandlerInfo]) -> dict[str, str]:
    """Where a user's handler has come, gone or changed since, only what the handler said of itself still holds."""
    card = ruleset.cards[number]
    then, now = _users_own(handled_then), _users_own(ruleset.handled.get(number, ()))
    changed = {ability for ability, _, _ in then.keys() ^ now.keys()}
    unchanged = (ability for ability in card.abilities if not changed & {ability.id, printed_id(ability.id)})
    summaries = {handler.ability: handler.summary for handler in then.values() if handler.summary}
    return summaries | {ability.id: render_ability(ability, card.category) for ability in unchanged}


def _users_own(handlers: Iterable[HandlerInfo]) -> dict[tuple[str, str, str], HandlerInfo]:
    return {(each.ability, each.name, each.digest): each for each in handlers if each.origin != "shipped"}
