"""Filters: the adjectives before a noun and the qualifiers after it. Each yields a tuple of traits."""

from itertools import chain

from optcg.effects.atoms import (
    Cards,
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
    IsThis,
    Named,
    NoBaseEffect,
    Shares,
    Stat,
    StatIs,
    TotalAtMost,
)
from optcg.effects.grammar.coherence import Mention
from optcg.effects.grammar.lexicon import (
    any_of,
    article,
    attribute,
    bound,
    card,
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
    type_names,
)
from optcg.effects.grammar.notation import choice, filler, repeated, rule, synonyms, words
from optcg.effects.grammar.phrases import Trait, canonical, union


def bounded(which: Stat, limits: tuple[tuple[Comparison, int], ...]) -> tuple[Trait, ...]:
    return tuple(StatIs(which, comparison, value) for comparison, value in limits)


def flatten(groups: tuple[tuple[Trait, ...], ...]) -> tuple[Trait, ...]:
    return tuple(chain.from_iterable(groups))


_HAS_COUNTER = StatIs("counter", ">", 0)


def _without(traits: tuple[Trait, ...]) -> tuple[Trait, ...]:
    return (StatIs("counter", "==", 0) if traits == (_HAS_COUNTER,) else Except(canonical(traits)),)


this_card = synonyms("this", "this Character card", "this Character", "this Leader", "this Stage", "this card")

state = words("state", {"rested": (InState("rested"),), "active": (InState("active"),)})
of_type = rule("type", type_names, "type", make=lambda types: (HasType(any_of(types)),))
of_attribute = rule("attribute", attribute, "attribute", make=lambda which: (HasAttribute((which,)),))

adjective = choice(
    of_type,
    state,
    rule("colored", color, make=lambda which: (HasColor((which,)),)),
    of_attribute,
    rule("having a keyword", keyword, make=lambda which: (HasKeyword(which),)),
    rule("other", "other", make=lambda: (Except((IsThis(),)),)),
)

# The few counts that a filter may compare with. General ones would make the grammar recursive.
tally = choice(
    rule("number of Life cards", "the number of", owner, "Life cards", make=lambda side: Count(Cards(side, ("life",)))),
    rule("number of DON!! cards", "the number of DON!! cards on", owner, "field", make=DonCount),
    rule(
        "both players' Life cards",
        "the total of your and your opponent's Life cards",
        make=lambda: Count(Cards("any", ("life",))),
    ),
)

# What a card can be "with", or "have".
feature = choice(
    rule("a stat of", article, stat, "of", bound, make=bounded),
    rule("stat against a count", article, stat, relation, tally, make=lambda *parts: (StatIs(*parts),)),
    rule("number, stat, bound", number, stat, or_beyond, make=lambda value, which, how: (StatIs(which, how, value),)),
    rule("bound, stat", bound, stat, make=lambda limits, which: bounded(which, limits)),
    rule("the type", "the", of_type),
    rule("the attribute", "the", of_attribute),
    rule("type including", "a type including", quoted, make=lambda part: (HasType((part,), partial=True),)),
    rule("an effect with a timing", article, timing, filler("effect"), make=lambda which: (HasTiming(which),)),
    rule("no base effect", "no base effect", make=lambda: (NoBaseEffect(),)),
    rule("a DON!! card given", "a DON!! card given", make=lambda: (StatIs("given_don", ">=", 1),)),
    rule("DON!! cards given", bound, "DON!!", card, "given", make=lambda limits: bounded("given_don", limits)),
    rule("a Counter", "a Counter", make=lambda: (_HAS_COUNTER,)),
    rule("the chosen cost", "the chosen cost", make=lambda: (StatIs("cost", "==", ChosenCost()),)),
    rule("different card names", filler(article), "different card name/names", make=lambda: (DifferentNames(),)),
    rule("a total of a stat", "a total", stat, "of", number, "or less", make=lambda *parts: (TotalAtMost(*parts),)),
    rule("published stat", filler(article), stat, bound, make=bounded),
    rule("published type", "type", quoted, make=lambda part: (HasType((part,), partial=True),)),
)

_qualifier = choice(
    rule(
        "with",
        synonyms("with", "with", "that has"),
        feature,
        repeated(rule("or with", "or with", feature)),
        make=lambda first, others: union([first, *others]) if others else first,
    ),
    rule("other than a name", "other than", names, make=lambda listed: (Except((Named(listed.items),)),)),
    rule("other than this", "other than", this_card, make=lambda: (Except((IsThis(),)),)),
    rule("without", "without", feature, make=_without),
    rule(
        "a different color",
        "that is a different color than the",
        participle,
        "Character",
        make=lambda verb: (Except((Shares("color", Mention("it", verb)),)),),
    ),
)
qualifiers = rule(
    "qualifiers",
    _qualifier,
    repeated(choice(_qualifier, rule("and a feature", "and", choice(feature, _qualifier)))),
    make=lambda first, others: flatten((first, *others)),
)
