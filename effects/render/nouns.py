"""Noun phrases: filters, targets and amounts, which refer to one another."""

from dataclasses import dataclass, field
from typing import assert_never

from msgspec.structs import replace

from optcg.effects import atoms as a
from optcg.effects.analysis import FIELD, THIS_IN_HAND, is_picked, is_the_leader, on_field
from optcg.effects.render.voice import Voice, does
from optcg.effects.render.words import (
    CATEGORIES,
    ENDS,
    RELATIONS,
    STATS,
    attribute_text,
    bound,
    counted,
    indefinite,
    names_text,
    phrase,
    quoted,
    series,
)
from optcg.effects.spellings import KEYWORDS, TIMINGS

_FIELD_NOUNS = {zone: CATEGORIES[category] for category, zone in FIELD.items()}
_PILES: dict[a.Zone, str] = {"hand": "hand", "trash": "trash", "deck": "deck", "life": "Life area"}
_ADJECTIVE_ORDER = (a.InState, a.Multicolored, a.HasColor, a.HasAttribute, a.Except, a.HasType, a.HasKeyword, a.Named)

Filters = tuple[a.Filter, ...]


# Filters.


@dataclass
class _Description:
    """Filters sorted into the places that English gives them around a noun."""

    adjectives: list[str] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)
    features: list[str] = field(default_factory=list)  # after "with"
    clauses: list[str] = field(default_factory=list)


def _sort(filters: Filters, voice: Voice) -> _Description:
    parts = _Description()
    words = sorted(filter(_adjective, filters), key=lambda one: _ADJECTIVE_ORDER.index(type(one)))
    parts.adjectives = [_adjective(one) for one in words]
    rest = [one for one in filters if one not in words]
    while rest:
        one = rest.pop(0)
        if isinstance(one, a.IsCategory) and not parts.kinds:
            parts.kinds = [CATEGORIES[category] for category in one.categories]
        elif feature := _range(one, rest) or _feature(one, voice):
            parts.features.append(feature)
        else:
            parts.clauses.append(_clause(one, voice))
    return parts


def _adjective(one: a.Filter) -> str:
    match one:
        case a.InState(state) if state != "played_this_turn":
            return state.replace("_", "-")
        case a.Multicolored():
            return "multicolored"
        case a.Except((a.Multicolored(),)):
            return "monocolored"
        case a.HasColor(colors):
            return series(colors, "or")
        case a.HasAttribute(attributes):
            return f"{series(map(attribute_text, attributes), 'or')} attribute"
        case a.HasType(types, partial=False):
            return f"{series((f'{{{name}}}' for name in types), 'or')} type"
        case a.HasKeyword(keyword):
            return KEYWORDS[keyword]
        case a.Named(names, partial=False):
            return names_text(names, "or")
    return ""


def _range(low: a.Filter, rest: list[a.Filter]) -> str:
    """Two bounds on one stat as "a cost of 3 to 5". Takes the second out of `rest`."""
    match low, rest:
        case a.StatIs(stat, ">=", int(least)), [a.StatIs(other, "<=", int(most)), *_] if stat == other:
            del rest[0]
            span = f"{least} to {most}"
            return f"{span} {STATS[stat]}" if "power" in stat else f"a {STATS[stat]} of {span}"
    return ""


def _feature(one: a.Filter, voice: Voice) -> str:
    """The filter as something that a card has, or "" where it cannot be put so."""
    match one:
        case a.StatIs("counter", "==", 0):
            return ""
        case a.StatIs("power" | "base_power", "<=" | "==" | ">=", int(value)):
            return bound(one.comparison, f"{value} {STATS[one.stat]}")
        case a.StatIs("given_don", comparison, int(value)):
            return f"{bound(comparison, value)} DON!! cards given"
        case a.StatIs(stat, comparison, int(value)):
            return f"a {STATS[stat]} of {bound(comparison, value)}"
        case a.StatIs("cost", "==", a.ChosenCost()):
            return "the chosen cost"
        case a.StatIs(stat, comparison, value):
            return f"a {STATS[stat]} {RELATIONS[comparison]} {amount_text(value, voice)}"
        case a.HasType(types, partial=True):
            return f"a type including {quoted(types)}"
        case a.Named(names, partial=True):
            return f"a card name including {quoted(names)}"
        case a.HasTiming("trigger"):
            return "a [Trigger]"
        case a.HasTiming(timing):
            return indefinite(f"{TIMINGS[timing]} effect")
        case a.NoBaseEffect():
            return "no base effect"
        case a.Shares(feature, other):
            return f"the same {'card name' if feature == 'name' else 'color'} as {target_text(other, voice)}"
    return ""


def possession_text(one: a.Filter, voice: Voice) -> str:
    """What may follow "has": all that may follow "with", and types, attributes and keywords too."""
    if isinstance(one, a.HasType | a.HasAttribute) and _adjective(one):
        return f"the {_adjective(one)}"
    return KEYWORDS[one.keyword] if isinstance(one, a.HasKeyword) else _feature(one, voice)


def _clause(one: a.Filter, voice: Voice) -> str:
    match one:
        case a.StatIs("counter", "==", 0):
            return "without a Counter"
        case a.InState():
            return "played on this turn"
        case a.Except((a.IsThis(),)):
            return f"other than {voice.this}"
        case a.Except((a.Named(names, partial=False),)):
            return f"other than {names_text(names, 'or')}"
        case a.Except((a.Shares("color", other),)):
            is_returned = other == a.Ref("it") and voice.last_deed == "returned"
            earlier = "the returned Character" if is_returned else target_text(other, voice)
            return f"that is a different color than {earlier}"
        case a.Except((lacked,)) if possession_text(lacked, voice):
            return f"without {possession_text(lacked, voice)}"
        case a.Except(filters):
            return f"other than {a_card(filters, voice)}"
        case a.AnyOf(alternatives):
            return f"that is either {' or '.join(a_card(filters, voice) for filters in alternatives)}"
    return f"that is {a_card((one,), voice)}"


def _noun(kinds: list[str], plural: bool, in_play: bool, conjunction: str) -> str:
    """Cards say "Characters" on the field and "Character cards" elsewhere."""
    if in_play and len(kinds) == 1 and kinds != ["DON!!"]:
        return f"{kinds[0]}s" if plural else kinds[0]
    return phrase(series(kinds, conjunction), "cards" if plural else "card")


def _spread(filters: Filters) -> list[Filters]:
    """Each alternative of a lone `AnyOf`, with the filters that they share."""
    choices = [one for one in filters if isinstance(one, a.AnyOf)]
    if len(choices) != 1:
        return []
    shared = tuple(one for one in filters if one is not choices[0])
    return [(*alternative, *shared) for alternative in choices[0].alternatives]


def described(
    filters: Filters,
    voice: Voice,
    *,
    plural: bool,
    kinds: tuple[str, ...] = (),
    in_play: bool = True,
    every: bool = False,
) -> str:
    """A noun with no article: "red {Navy} type Characters with a cost of 3 or less other than [Koby]"."""
    if options := _spread(filters):
        return " or ".join(described(option, voice, plural=plural, kinds=kinds, in_play=in_play) for option in options)
    parts = _sort(filters, voice)
    noun = _noun(parts.kinds or list(kinds), plural, in_play, "and" if every else "or")
    if noun == "card" and any(isinstance(one, a.Named) and not one.partial for one in filters):
        noun = ""
    if noun == "Leaders" and "Leader" in (parts.kinds or kinds) and kinds:  # a player has only one
        noun = "Leader"
    features = f"with {' and '.join(parts.features)}" if parts.features else ""
    return phrase(*parts.adjectives, noun, features, *parts.clauses)


def a_card(filters: Filters, voice: Voice, in_play: bool = True) -> str:
    if filters == (a.IsThis(),):
        return voice.this
    if a.IsThis() in filters:
        return f"{voice.this} as {a_card(tuple(one for one in filters if one != a.IsThis()), voice)}"
    return indefinite(described(filters, voice, plural=False, in_play=in_play))


# Targets.


def kind_of(cards: a.Cards, voice: Voice, plural: bool, every: bool = False) -> str:
    """The noun for a `Cards`, without its quantity, its side or the pile that it is in."""
    kinds = tuple(_FIELD_NOUNS[zone] for zone in cards.zones) if on_field(cards) else ()
    rules_out_don = not all(isinstance(one, a.InState) for one in cards.filters)
    if len(kinds) == len(FIELD) or (rules_out_don and cards.zones == ("leader", "characters", "stage")):
        kinds = ()
    if cards.zones == ("life",) and not any(isinstance(one, a.IsCategory) for one in cards.filters):
        kinds = ("Life",)
    text = described(cards.filters, voice, plural=plural, kinds=kinds, in_play=on_field(cards), every=every)
    joint = "and" if " with " in text else "with"
    match cards.constraint:
        case a.TotalAtMost(stat, limit):
            return f"{text} {joint} a total {STATS[stat]} of {limit} or less"
        case a.DifferentNames():
            return f"{text} {joint} different card names"
    return text


def place_of(cards: a.Cards, voice: Voice, conjunction: str = "or") -> str:
    piles = dict.fromkeys(_PILES.get(zone, "revealed cards" if zone == "looked" else "field") for zone in cards.zones)
    return f"{voice.whose(cards.side)} {series(piles, conjunction)}"


def quantity(count: a.Amount, up_to: bool, noun: str, voice: Voice) -> str:
    """ "Up to 2 cards". The noun is singular."""
    limit = "up to" if up_to else ""
    if isinstance(count, int):
        return phrase(limit, counted(count, noun))
    return phrase(limit, f"{noun}s equal to {amount_text(count, voice)}")


def _alternatives(cards: a.Cards) -> list[a.Cards]:
    """One pick among unlike kinds, as a pick of each: in "A or B with a cost of 3" the cost would cover A too."""
    options = [replace(cards, filters=filters) for filters in _spread(cards.filters)] if cards.count == 1 else []
    trailing = (one for option in options for one in option.filters if not isinstance(one, a.IsCategory))
    return options if on_field(cards) or not all(map(_adjective, trailing)) else []


def _cards_text(cards: a.Cards, voice: Voice) -> str:
    if cards == THIS_IN_HAND:
        return "this card in your hand"
    if options := _alternatives(cards):
        texts = [_cards_text(option, voice) for option in options]
        place = f" from {place_of(cards, voice)}"
        return " or ".join([*(text.removesuffix(place) for text in texts[:-1]), texts[-1]])
    if is_the_leader(cards):
        return f"{voice.whose(cards.side)} {kind_of(cards, voice, plural=False)}"
    if cards.count is not None and not isinstance(cards.count, int) and not on_field(cards):
        some = phrase("up to a number of" if cards.up_to else "", kind_of(cards, voice, plural=True))
        return f"{some} from {place_of(cards, voice)} equal to {amount_text(cards.count, voice)}"
    every = not is_picked(cards)
    if cards.count is None:
        how_many = "all" if every else "any number"
    else:
        how_many = phrase("up to" if cards.up_to else "", amount_text(cards.count, voice))
    if cards.side != "any" and cards.chooser != "random" and (on_field(cards) or cards.zones == ("life",)):
        return f"{how_many} of {voice.whose(cards.side)} {kind_of(cards, voice, plural=True, every=every)}"
    link = "" if every or isinstance(cards.count, int) else "of"
    noun = kind_of(cards, voice, plural=cards.count != 1, every=every)
    text = phrase(how_many, link, "random" if cards.chooser == "random" else "", noun)
    if cards.zones == ("looked",) or (on_field(cards) and cards.side == "any"):
        return text
    return f"{text} {'on' if on_field(cards) else 'in' if every else 'from'} {place_of(cards, voice)}"


def _ref_text(ref: a.Ref, voice: Voice) -> str:
    return {
        "it": "those cards" if voice.picked_several else "that card",
        "revealed": "the revealed card",
        "rest": "the rest",
        "attacker": "the attacking card",
        "battled": "the opponent's Character you battled with",
        "each": "that Character",
    }[ref.to]


def target_text(target: a.Target, voice: Voice) -> str:
    match target:
        case a.This():
            return voice.this
        case a.Ref():
            return _ref_text(target, voice)
        case a.Cards():
            text = _cards_text(target, voice)
            if is_picked(target) and target.chooser not in (voice.actor, "random"):
                text += " of your choice" if target.chooser == "self" else " of your opponent's choice"
        case a.Top(side, zone, count, up_to, end):
            pile = "deck" if zone == "deck" else "Life cards"
            text = f"{quantity(count, up_to, 'card', voice)} from the {ENDS[end]} of {voice.whose(side)} {pile}"
        case a.Both(targets):
            text = " and ".join(target_text(part, voice) for part in targets)
        case a.Either(targets):
            text = " or ".join(target_text(part, voice) for part in targets)
        case _:
            assert_never(target)
    voice.picked_several, voice.picked_side = voice.is_plural(target), voice.side_of(target)
    return text


# Amounts.


def counted_cards(cards: a.Cards, voice: Voice, plural: bool) -> str:
    """Cards that are counted and not picked: "cards in your hand", "your rested Characters"."""
    if not on_field(cards) and cards.zones != ("life",):
        return f"{kind_of(cards, voice, plural)} in {place_of(cards, voice, 'and')}"
    whose = "" if cards.side == "any" else voice.whose(cards.side)
    if cards.side == "any" and cards.zones == ("life",):
        whose = "your and your opponent's"
    if plural or not whose:
        return phrase(whose, kind_of(cards, voice, plural))
    return f"{kind_of(cards, voice, plural)} on {whose} field" if on_field(cards) else f"card in {whose} Life area"


def counted_things(amount: a.Amount, voice: Voice, plural: bool) -> str:
    """What the amount counts, as it follows "the number of" or "for every"."""
    card = "cards" if plural else "card"
    match amount:
        case a.Count(cards, different_names):
            return phrase(counted_cards(cards, voice, plural), "with a different card name" if different_names else "")
        case a.DonCount(side, only_given):
            field_ = "the field" if side == "any" else f"{voice.whose(side)} field"
            return phrase("given" if only_given else "", f"DON!! {card} on {field_}")
        case a.StatOf("given_don", cards):
            return f"DON!! {card} given to {target_text(cards, voice)}"
        case a.StatOf(stat, cards):
            return phrase("" if plural else "1", f"{STATS[stat]} on {target_text(cards, voice)}")
        case a.Affected():
            return f"{card} {voice.last_deed}"
        case a.TurnNumber(player):
            return f"{'turns' if plural else 'turn'} that {does(player, 'have')} begun"
    return phrase("" if plural else "1", f"of {amount_text(amount, voice)}")


def for_every(amount: a.Scaled, voice: Voice) -> str:
    if amount.per == 1:
        return f"for every {counted_things(amount.amount, voice, plural=False)}"
    things = counted_things(amount.amount, voice, plural=True)
    return f"for every {amount.per} {'of ' if things.startswith(('your ', 'their ')) else ''}{things}"


def amount_text(amount: a.Amount, voice: Voice) -> str:
    match amount:
        case int():
            return str(amount)
        case a.Count(a.Cards("any", ("life",), ()), different_names=False):
            return "the total of your and your opponent's Life cards"
        case a.StatOf(stat, cards) if stat != "given_don":
            if isinstance(cards, a.Cards) and not is_the_leader(cards):
                return f"the total {STATS[stat]} of {counted_cards(cards, voice, plural=True)}"
            return f"{target_text(cards, voice)}'s {STATS[stat]}"
        case a.ChosenCost():
            return "the chosen cost"
        case a.Scaled():
            return f"{amount.times} {for_every(amount, voice)}"
        case a.Sum((first, int(offset))) if offset < 0:
            return f"{amount_text(first, voice)} minus {-offset}"
        case a.Sum((first, a.Scaled(second, -1, 1))):
            return f"{amount_text(first, voice)} minus {amount_text(second, voice)}"
        case a.Sum(terms):
            return " plus ".join(amount_text(term, voice) for term in terms)
    return f"the number of {counted_things(amount, voice, plural=True)}"
