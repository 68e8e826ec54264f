"""Filters: the adjectives before a noun and the qualifiers after it. Each yields a tuple of traits."""

from collections.abc import Sequence

from pyparsing import ParserElement

from optcg.effects.analysis import FIELD
from optcg.effects.atoms import (
    Cards,
    Category,
    ChosenCost,
    Comparison,
    Count,
    DifferentNames,
    DonCount,
    Except,
    HasAttribute,
    HasColor,
    HasKeyword,
    HasTiming,
    HasType,
    InState,
    IsCategory,
    IsThis,
    Named,
    NoBaseEffect,
    Shares,
    Side,
    Stat,
    StatIs,
    TotalAtMost,
    Zone,
)
from optcg.effects.grammar.errors import require
from optcg.effects.grammar.lexicon import (
    any_of,
    area,
    article,
    attribute,
    bound,
    card,
    category,
    color,
    keyword,
    names,
    number,
    or_beyond,
    owner,
    participle,
    quoted,
    relation,
    stat,
    timing,
    type_name,
    type_names,
)
from optcg.effects.grammar.mentions import ImpliedThis, Mention
from optcg.effects.grammar.notation import (
    before,
    choice,
    filler,
    flatten,
    not_before,
    optional,
    repeated,
    rule,
    series,
    synonyms,
    words,
)
from optcg.effects.grammar.phrases import Trait, canonical, union


def _bounded(which: Stat, limits: tuple[tuple[Comparison, int], ...]) -> tuple[Trait, ...]:
    return tuple(StatIs(which, comparison, value) for comparison, value in limits)


_HAS_COUNTER = StatIs("counter", ">", 0)


def _without(traits: tuple[Trait, ...]) -> tuple[Trait, ...]:
    return (StatIs("counter", "==", 0) if traits == (_HAS_COUNTER,) else Except(canonical(traits)),)


this_card = synonyms("this", "this Character card", "this Character", "this Leader", "this Stage", "this card")

state = words("state", {"rested": (InState("rested"),), "active": (InState("active"),)})
_of_type = rule("type", type_names, "type", make=lambda types: (HasType(any_of(types)),))
_of_attribute = rule("attribute", series(attribute, "or"), "attribute", make=lambda which: (HasAttribute(which),))
colored = rule("colored", series(color, "or"), make=lambda which: (HasColor(which),))
_having_a_keyword = rule("having a keyword", keyword, make=lambda which: (HasKeyword(which),))

adjective = choice(
    _of_type,
    state,
    colored,
    _of_attribute,
    _having_a_keyword,
    rule("other", "other", make=lambda: (Except((ImpliedThis(),)),)),
)


def _unqualified(noun: ParserElement) -> ParserElement:
    """After "the number of your Characters", a "with" could be about either noun."""
    return noun + before("(?!with|other than|that )")


def _number_of(side: Side, which: Category | None) -> Count:
    if which is None:
        return Count(Cards(side, ("life",)))
    require(which in ("character", "stage"), "Life cards, Characters or Stages")
    return Count(Cards(side, (FIELD[which],)))


def _number_in(which: Category | None, side: Side, zone: Zone | None) -> Count | DonCount:
    if zone is None:
        require(which, "a category of card on the field")
        return DonCount(side) if which == "don" else _number_of(side, which)
    require(which != "don", "cards that can be in that area")
    return Count(Cards(side, (zone,), (IsCategory((which,)),) if which else ()))


# The few counts that a filter may compare with. General ones would make the grammar recursive.
_tally = choice(
    rule(
        "number of a player's cards",
        "the number of",
        owner,
        choice(words("counted", {"Life cards": None}), _unqualified(category)),
        make=_number_of,
    ),
    rule(
        "number in a place",
        "the number of",
        optional(category),
        filler(card),
        "on/in",
        owner,
        choice(words("counted on", {"field": None}), _unqualified(area)),
        make=_number_in,
    ),
    rule(
        "both players' Life cards",
        "the total of your and your opponent's Life cards",
        make=lambda: Count(Cards("any", ("life",))),
    ),
)

# What a card can be "with", or "have".
feature = choice(
    rule("a stat of", article, stat, "of", bound, make=_bounded),
    rule("stat against a count", article, stat, relation, _tally, make=lambda *parts: (StatIs(*parts),)),
    rule("number, stat, bound", number, stat, or_beyond, make=lambda value, which, how: (StatIs(which, how, value),)),
    rule("bound, stat", bound, stat, make=lambda limits, which: _bounded(which, limits)),
    _having_a_keyword,
    rule("the type", "the", _of_type),
    rule("the attribute", "the", _of_attribute),
    rule("type including", "a type including", quoted, make=lambda part: (HasType((part,), partial=True),)),
    rule("an effect with a timing", article, timing, filler("effect"), make=lambda which: (HasTiming(which),)),
    rule("no base effect", "no base effect", make=lambda: (NoBaseEffect(),)),
    rule("a DON!! card given", "a DON!! card given", make=lambda: (StatIs("given_don", ">=", 1),)),
    rule("DON!! cards given", bound, "DON!!", card, "given", make=lambda limits: _bounded("given_don", limits)),
    rule("a Counter", "a Counter", make=lambda: (_HAS_COUNTER,)),
    rule("the chosen cost", "the chosen cost", make=lambda: (StatIs("cost", "==", ChosenCost()),)),
    rule("different card names", filler(article), "different card name/names", make=lambda: (DifferentNames(),)),
    rule("a total of a stat", "a total", stat, "of", number, "or less", make=lambda *parts: (TotalAtMost(*parts),)),
    rule("published stat", filler(article), stat, bound, make=_bounded),
    rule("published type", "type", quoted, make=lambda part: (HasType((part,), partial=True),)),
)

_two_types = rule(
    "two types",
    "the",
    type_name,
    "and",
    type_name,
    "types",
    make=lambda *types: tuple((HasType((it,)),) for it in types),
)


def _both(features: Sequence[tuple[Trait, ...]]) -> tuple[Trait, ...]:
    require(len(features) == 2, "two things after 'both'")
    return flatten(features)


_qualifier = choice(
    rule("with both", "with both", choice(_two_types, series(feature, "and")), make=_both),
    rule(
        "with",
        synonyms("with", "with", "that has"),
        feature,
        repeated(rule("or with", "or", filler("with"), feature)),
        make=lambda first, others: union([first, *others]) if others else first,
    ),
    rule("other than a name", "other than", names, make=lambda listed: (Except((Named(listed.items),)),)),
    rule("other than this", "other than", this_card, make=lambda: (Except((IsThis(),)),)),
    # In "without A and B" the words do not say whether the card has B.
    rule("without", "without", feature, not_before("and", feature), make=_without),
    rule(
        "a different color",
        "that is a different color than the",
        participle,
        "Character",
        make=lambda verb: (Except((Shares("color", Mention("it", verb, nouns=("character",))),)),),
    ),
)
qualifiers = rule(
    "qualifiers",
    _qualifier,
    repeated(choice(_qualifier, rule("and a feature", "and", choice(feature, _qualifier)))),
    make=lambda first, others: flatten((first, *others)),
)
