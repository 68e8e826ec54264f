"""Noun phrases without their quantity: which kinds of card, whose, and where."""

from dataclasses import replace
from typing import NamedTuple

from optcg.effects.atoms import Category, InState, Named, Side, Zone
from optcg.effects.grammar.errors import require
from optcg.effects.grammar.filters import adjective, qualifiers
from optcg.effects.grammar.lexicon import Listing, area, card, category, conjunction, names, owner
from optcg.effects.grammar.notation import (
    before,
    choice,
    comes_next,
    filler,
    flag,
    flatten,
    optional,
    repeated,
    rule,
    series,
    synonyms,
)
from optcg.effects.grammar.phrases import Kind, Phrase, Trait, share_color, share_qualifiers


def _two_categories(first: Category, joint: str, second: Category, says_card: bool) -> Kind:
    require(first != second, "two different categories")
    return Kind((first, second), conjoined=joint == "and", says_card=says_card)


# Only a plural can stand without a number, so the noun's last letter is looked at before it is read.
_PLURAL_NOUN = r"(?i)(?:[\w!]+ (?:or|and) )?(?:[\w!]+ )?(?:card|Character|Leader|Event|Stage)s\b"
_plural = optional(rule("plural", before(_PLURAL_NOUN), make=lambda: True), default=False)
_says_card = comes_next("'card'", "card")
head = rule(
    "noun",
    _plural,
    choice(
        rule("two categories", category, conjunction, category, _says_card, filler(card), make=_two_categories),
        rule("one category", category, _says_card, filler(card), make=lambda it, says: Kind((it,), says_card=says)),
        rule("any card", card, make=Kind),
    ),
    make=lambda plural, kind: replace(kind, plural=plural),
)


def _named(listed: Listing, kind: Kind) -> Kind:
    require(not kind.conjoined, "one category after a name")
    return replace(kind, adjectives=(Named(listed.items),), conjoined=listed.conjoined)


def _kind(adjectives: tuple[tuple[Trait, ...], ...], kind: Kind, after: tuple[Trait, ...]) -> Kind:
    return replace(kind, adjectives=flatten(adjectives) + kind.adjectives, qualifiers=after)


_one_kind = rule(
    "kind",
    repeated(adjective),
    choice(
        rule("noun, then name", head, names, make=lambda kind, listed: _named(listed, kind)),
        head,
        rule("named", names, optional(head, default=Kind()), make=_named),
    ),
    optional(qualifiers, default=()),
    make=_kind,
)


def _alternatives(listed: tuple[Kind, ...]) -> Phrase:
    is_in_state = [any(isinstance(trait, InState) for trait in kind.adjectives) for kind in listed]
    require(all(is_in_state) or not is_in_state[0], "'rested' or 'active' before each alternative, or before none")
    return Phrase(share_qualifiers(share_color(listed)))


kinds = rule("kinds", series(_one_kind, "or"), make=_alternatives)


class Place(NamedTuple):
    side: Side | None
    zones: tuple[Zone, ...]


def _areas(side: Side, zones: tuple[Zone, ...]) -> Place:
    return Place(side, tuple(sorted(set(zones), key=("hand", "trash", "deck").index)))


on_field = choice(
    rule("on a player's field", "on", owner, "field", make=lambda side: Place(side, ())),
    rule("on the field", "on the field", make=lambda: Place(None, ())),
    rule("published in play", "in play", make=lambda: Place(None, ())),
)
place = choice(rule("in an area", synonyms("in", "from", "in"), owner, series(area, "or"), make=_areas), on_field)


def placed(phrase: Phrase, where: Place | None, after: tuple[Trait, ...] = ()) -> Phrase:
    if where is None:
        require(not after, "an area")
        return phrase
    described = tuple(replace(each, qualifiers=each.qualifiers + after) for each in phrase.kinds)
    return replace(phrase.owned_by(where.side), kinds=described, zones=where.zones)


def _life_cards(face_up: bool) -> Phrase:
    return Phrase((Kind(adjectives=(InState("face_up"),) if face_up else (), plural=True),), zones=("life",))


noun_phrase = choice(
    rule("Life cards", flag("face-up Life", "face-up"), "Life", card, make=_life_cards),
    rule("noun phrase", kinds, optional(place), optional(qualifiers, default=()), make=placed),
)
owned_phrase = rule("owned phrase", optional(owner), noun_phrase, make=lambda side, phrase: phrase.owned_by(side))
