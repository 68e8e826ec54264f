"""Abilities as the flat list of tokens that the published effect grammar (Cambridge TCG, version 1) describes.

That format shows only a few verbs. The others follow its pattern, with a key for each field of the atom that is set.
"""

from collections.abc import Iterable
from typing import Any

from optcg.effects import atoms as a
from optcg.effects.spellings import KEYWORDS, TIMINGS, TURNS

Token = dict[str, Any]

# Categories are the published grammar's, even where the rules differ. `Ability.kind` follows the rules.
_ACTIVATED_TIMINGS = ("activate_main", "main", "counter")
_KEYWORD_CATEGORIES = {"blocker": "activated", "banish": "replacement"}
_ZONES = {"leader": "leader_area", "characters": "character_area", "stage": "stage_area"}
_COMPARISONS = {"<": "lt", "<=": "lte", "==": "eq", ">=": "gte", ">": "gt"}
_FILTER_FIELDS = ("filters", "subject", "other", "source", "targets", "blockers")


def tokens_of(abilities: Iterable[a.Ability]) -> list[Token]:
    """Markers, costs and actions in printed order. The key `ability` tells one ability's tokens from the next one's."""
    return [
        {**token, "ability": ability.id}
        for ability in abilities
        for token in (
            *map(marker_token, ability.markers),
            *map(cost_token, ability.costs),
            *map(_action_token, ability.actions),
        )
    ]


def marker_token(marker: a.Marker) -> Token:
    match marker:
        case a.KeywordMarker(keyword):
            category = _KEYWORD_CATEGORIES.get(keyword, "permanent")
            return {"kind": "keyword_marker", "keyword": KEYWORDS[keyword].strip("[]"), "category": category}
        case a.Timing(name):
            category = "activated" if name in _ACTIVATED_TIMINGS else "auto"
            return {"kind": "structural_marker", "pattern": TIMINGS[name].rstrip(","), "category": category}
        case a.DuringTurn(player):
            return {"kind": "structural_marker", "pattern": TURNS[player], "category": "permanent"}
    pattern, category = {
        a.When: ("When ...", "auto"),
        a.Instead: ("If ... would ..., ... instead", "replacement"),
        a.DonGiven: ("[DON!! ×N]", "permanent"),
        a.OncePerTurn: ("[Once Per Turn]", "permanent"),
        a.Declinable: ("This effect can be activated ...", "auto"),
        a.Requires: ("If ...", "permanent"),
    }[type(marker)]
    return {"kind": "structural_marker", "pattern": pattern, "category": category, **_fields(marker)}


def cost_token(cost: a.Action) -> Token:
    """The two costs that the published grammar lists as markers also carry that `pattern` and its `category`."""
    token = {**_action_token(cost), "kind": "cost_atom"}
    match cost:
        case a.ReturnDon(int(), "self", False, False):
            token.update(pattern="[DON!! -N]", category="activated")
        case a.Rest(a.This()):
            token.update(pattern="[Rest]", category="activated")
    return token


def _action_token(action: a.Action) -> Token:
    token = {"kind": "action_atom", "verb": _name(action)}
    if isinstance(action, a.Draw):
        return {**token, "target": {"side": action.player, "quantity": _quantity(action.count, action.up_to)}}
    return {**token, **_fields(action)}


def _name(atom: a.Atom) -> str:
    return str(atom.__struct_config__.tag)


def _quantity(count: a.Amount | None, up_to: bool) -> Any:
    if count is None:
        return "any_number" if up_to else "all"
    return {"up_to": _value(count)} if up_to else _value(count)


def _fields(atom: a.Atom) -> Token:
    fields: Token = {}
    for name in atom.__struct_fields__:
        value = getattr(atom, name)
        if name == "count":
            fields["quantity"] = _quantity(value, getattr(atom, "up_to", False))
        elif name == "up_to" or value is None or value == ():
            continue
        elif name == "zones":
            zones = [_ZONES.get(zone, zone) for zone in value]
            fields["zone"] = zones[0] if len(zones) == 1 else zones
        elif name in _FILTER_FIELDS and isinstance(value, tuple) and isinstance(value[0], a.Filter):
            fields["filter" if name == "filters" else name] = _filter(value)
        elif (name, value) != ("chooser", "self"):
            fields[name] = _value(value)
    return fields


def _value(value: object) -> Any:
    if isinstance(value, tuple):
        return [_value(item) for item in value]
    if isinstance(value, a.Action):
        return _action_token(value)
    if isinstance(value, a.Cards):
        return _fields(value)
    if isinstance(value, a.Atom):
        return {"type": _name(value), **_fields(value)}
    return value


def _filter(filters: tuple[a.Filter, ...]) -> Token:
    """One key a filter. A filter whose key is taken goes under `and`."""
    merged: Token = {}
    for one in filters:
        key, value = _filter_entry(one)
        if key in merged:
            merged.setdefault("and", []).append({key: value})
        else:
            merged[key] = value
    return merged


def _filter_entry(one: a.Filter) -> tuple[str, Any]:
    match one:
        case a.StatIs(stat, comparison, value):
            return f"{stat}_{_COMPARISONS[comparison]}", _value(value)
        case a.Named(names, partial):
            return "name_includes" if partial else "name", list(names)
        case a.HasType(types, partial):
            return "type_includes" if partial else "type", list(types)
        case a.Shares(feature, other):
            return f"same_{feature}_as", _value(other)
        case a.AnyOf(alternatives):
            return "any_of", [_filter(alternative) for alternative in alternatives]
        case a.Except(filters):
            return "not", _filter(filters)
    key = _name(one).removeprefix("has_").removeprefix("is_").removeprefix("in_")
    return key, _value(getattr(one, one.__struct_fields__[0])) if one.__struct_fields__ else True
