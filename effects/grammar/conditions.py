"""Conditions: what follows "if" and "unless"."""

import dataclasses
from collections.abc import Callable
from typing import TypeAlias

from optcg.effects.analysis import on_field
from optcg.effects.atoms import (
    Amount,
    And,
    Cards,
    Compare,
    Comparison,
    Condition,
    Count,
    DonCount,
    HasType,
    InState,
    Matches,
    Multicolored,
    Named,
    Or,
    Side,
    Sum,
    Target,
)
from optcg.effects.grammar.amounts import count_of, unpicked
from optcg.effects.grammar.errors import require
from optcg.effects.grammar.filters import colored, feature, state
from optcg.effects.grammar.lexicon import (
    a_total_of,
    any_,
    article,
    bound,
    comma,
    conjunction,
    is_alternation,
    number,
    owner,
    player,
    possessive,
    quoted,
    relation,
)
from optcg.effects.grammar.mentions import Outcome
from optcg.effects.grammar.notation import (
    as_tuple,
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
    words,
)
from optcg.effects.grammar.nouns import Place, kinds, noun_phrase, owned_phrase, place, placed
from optcg.effects.grammar.phrases import Phrase, Trait, canonical, union
from optcg.effects.grammar.targets import subject

Limits: TypeAlias = tuple[tuple[Comparison, int], ...]
# What follows "you have": a condition once it is known who has it. "There is" names nobody.
Holding: TypeAlias = Callable[[Side | None], Condition]


def _all_of(conditions: list[Condition]) -> Condition:
    flat = [part for each in conditions for part in (each.conditions if isinstance(each, And) else (each,))]
    return flat[0] if len(flat) == 1 else And(tuple(flat))


def _combined(first: Condition, others: tuple[tuple[str, Condition], ...]) -> Condition:
    parts = [first, *(part for _, part in others)]
    return Or(tuple(parts)) if is_alternation(others) else _all_of(parts)


# About a card: "your Leader is [Name]", "that card has a cost of 3 or less".

_has = rule("has", "has/have", feature)
_multicolored = rule("multicolored", "multicolored", make=lambda: (Multicolored(),))
_is = rule(
    "is",
    "is/are",
    choice(_multicolored, rule("is a kind", filler(article), kinds, make=Phrase.filters), state, colored),
)
_predicate = choice(
    _has,
    _is,
    rule("type includes", possessive, "type includes", quoted, make=lambda part: (HasType((part,), partial=True),)),
    rule("played this turn", "was played on this turn", make=lambda: (InState("played_this_turn"),)),
)


def _matches(
    says_all: bool, target: Target, first: tuple[Trait, ...], others: tuple[tuple[str, tuple[Trait, ...]], ...]
) -> Condition:
    is_several = isinstance(target, Cards) and target.zones != ("leader",)
    require(says_all or not is_several, "'all of' or 'you have', to say how many of the cards are meant")
    parts = (first, *(traits for _, traits in others))
    matches = Matches(unpicked(target), union(parts) if is_alternation(others) else canonical(flatten(parts)))
    if isinstance(target, Cards) and target.zones == ("cost_area",):
        # A given DON!! card is neither active nor rested (4-4-2), so "all are rested" needs there to be none.
        return And((matches, Compare(DonCount(target.side, only_given=True), "==", 0)))
    return matches


_about_a_card = rule(
    "about a card",
    comes_next("'all'", "all "),
    subject,
    _predicate,
    repeated(rule("further predicate", conjunction, choice(_predicate, feature, _multicolored), make=as_tuple)),
    make=_matches,
)

# About what a player has, on the field unless another area is named (3-1-2-1).


def _within(amount: Amount, limits: Limits) -> Condition:
    return _all_of([Compare(amount, comparison, value) for comparison, value in limits])


def _holds(limits: Limits, phrase: Phrase) -> Holding:
    """ "You have [A] and [B]" asks for each of them."""
    if limits not in (((">=", 1),), (("==", 0),)):
        require(len(phrase.members()) == 1, "one kind of card, since the number could be of each or of all")
        require(len(phrase.zones or ()) <= 1, "one area, since the number could be in each or in all")

    def condition(side: Side | None) -> Condition:
        return _all_of([_within(count_of(each.owned_by(side)), limits) for each in phrase.members()])

    return condition


def _holds_named(phrase: Phrase) -> Holding:
    require(all(any(isinstance(trait, Named) for trait in kind.adjectives) for kind in phrase.kinds), "a number")
    return _holds(((">=", 1),), phrase)


def _holds_given(limits: Limits) -> Holding:
    return lambda side: _within(DonCount(side or "any", only_given=True), limits)


def _holds_compared(comparison: Comparison, phrase: Phrase, rival: Side) -> Holding:
    def condition(side: Side | None) -> Condition:
        require({side, rival} == {"self", "opponent"}, "the other player")
        return Compare(count_of(phrase.owned_by(side)), comparison, count_of(dataclasses.replace(phrase, side=rival)))

    return condition


_they = words("player", {"they": "opponent"})
_how_many = choice(
    rule("a number of", filler(a_total_of), bound),
    rule("at least one", choice(article, any_), make=lambda: ((">=", 1),)),
    rule("none", "no", make=lambda: (("==", 0),)),
)
_holding = choice(
    rule(
        "given DON!! cards", _how_many, synonyms("given", "given DON!! cards", "DON!! cards given"), make=_holds_given
    ),
    rule("holding", _how_many, noun_phrase, make=_holds),
    rule("holding by name", noun_phrase, make=_holds_named),
    rule(
        "more or less than",
        words("comparative", {"less": "<", "more": ">"}),
        noun_phrase,
        "than",
        player,
        make=_holds_compared,
    ),
)


def _has_holdings(side: Side | None, first: Holding, others: tuple[tuple[str, Holding], ...]) -> Condition:
    parts = first(side), tuple((joint, holding(side)) for joint, holding in others)
    match parts:
        case Compare(Count(earlier)), (*_, (_, Compare(Count(Cards(_, ("hand" | "trash",), filters))))):
            require(
                not (on_field(earlier) and filters), "an area after each kind of card, since the last could be of both"
            )
    return _combined(*parts)


def _lacks(side: Side, count: int, phrase: Phrase) -> Condition:
    require(len(phrase.members()) == 1, "a list joined by 'or'")
    amount = count_of(phrase.owned_by(side))
    return Compare(amount, "==", 0) if count == 1 else Compare(amount, "<", count)


def _only(side: Side, phrase: Phrase) -> Matches:
    cards = phrase.owned_by(side).cards()
    require(cards.zones == ("characters",) and cards.filters, "a kind of Character")
    return Matches(Cards(side, cards.zones), cards.filters)


_holder = choice(
    rule("both players have", "you and your opponent have", before("a total of"), make=lambda: "any"),
    rule("a player has", player, "have/has"),
    rule("there is", "there is/are", make=lambda: None),
)
_about_a_player = choice(
    rule(
        "having",
        _holder,
        _holding,
        repeated(rule("further holding", conjunction, _holding, make=as_tuple)),
        make=_has_holdings,
    ),
    rule(
        "either player has",
        "either you or your opponent has",
        _holding,
        make=lambda holding: Or((holding("self"), holding("opponent"))),
    ),
    rule(
        "not having",
        player,
        synonyms("do not", "don't/doesn't", "do/does not"),
        "have",
        optional(number, default=1),
        filler(article),
        noun_phrase,
        make=_lacks,
    ),
    rule("only having", player, "only have/has", kinds, make=_only),
    rule("the only Characters", "the only Characters on", owner, "field are", kinds, make=_only),
)

# Two counts compared: "the number of A is at least 2 less than the number of B".


def _compared(left: Phrase, margin: int | Comparison, right: Phrase | Place) -> Compare:
    other = placed(dataclasses.replace(left, side=None), right) if isinstance(right, Place) else right
    if isinstance(margin, int):
        return Compare(Sum((count_of(left), margin)), "<=", count_of(other))
    return Compare(count_of(left), margin, count_of(other))


_two_counts = rule(
    "two counts",
    "the number of",
    owned_phrase,
    "is",
    choice(relation, rule("at least less than", "at least", number, "less than")),
    "the number",
    choice(rule("the number in a place", place), rule("the number of others", "of", owned_phrase)),
    make=_compared,
)

_simple = choice(
    _about_a_player,
    _two_counts,
    _about_a_card,
    rule("outcome", choice(player, _they), "do", flag("failure", "not"), make=Outcome),
)


def _listed(first: tuple[Condition, ...], others: tuple[tuple[str, Condition], ...]) -> Condition:
    """In "A, B, and C" the commas stand for the last joint."""
    require(len(first) == 1 or others, "'and' or 'or' before the last condition")
    return _combined(first[0], (*((others[0][0], each) for each in first[1:]), *others))


condition = rule(
    "condition",
    series(_simple, ","),
    repeated(rule("further condition", comma, conjunction, _simple, make=as_tuple)),
    make=_listed,
)
