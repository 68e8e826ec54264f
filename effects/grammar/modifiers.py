"""Continuous effects on cards: "gains", "cannot", "give ... −1000 power"."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from optcg.effects.analysis import is_several, side_of
from optcg.effects.atoms import (
    Action,
    Apply,
    BasePower,
    Both,
    CanAttackActive,
    CannotAttack,
    CannotBlock,
    Cards,
    Cause,
    Condition,
    Cost,
    CounterValue,
    Duration,
    Filter,
    GainKeyword,
    If,
    Keyword,
    Modifier,
    Negated,
    Not,
    Power,
    Protected,
    SetToZero,
    Side,
    Stat,
    StaysRested,
    SwapBasePower,
    Target,
)
from optcg.effects.grammar.amounts import Rate, for_every, power_value
from optcg.effects.grammar.conditions import condition
from optcg.effects.grammar.errors import Refusal, require
from optcg.effects.grammar.events import Described, cause, described
from optcg.effects.grammar.lexicon import (
    comma,
    duration,
    keyword,
    number,
    owner,
    possessive,
    signed_number,
    stat,
)
from optcg.effects.grammar.notation import choice, filler, flatten, optional, rule, series, words
from optcg.effects.grammar.nouns import owned_phrase
from optcg.effects.grammar.targets import belonging_to, one_of, subject, target

# What is said of a card. Cards that it cannot attack stay `Described` until it is known whose card it is.
_Predicate: TypeAlias = Modifier | Described

_change = rule(
    "change",
    signed_number,
    words("changed stat", {"power": Power, "cost": Cost}),
    make=lambda amount, modifier: modifier(amount),
)
_gain = choice(
    rule("gained change", filler(rule("additional", "an additional")), _change),
    rule("gained keyword", keyword, make=GainKeyword),
)
_threats = series(words("threat", {"K.O.'d": "ko", "removed from the field": "removal", "rested": "rest"}), "or")


def _protected(
    threats: tuple[Literal["ko", "removal", "rest"], ...], causes: tuple[Cause, ...]
) -> tuple[Modifier, ...]:
    return tuple(Protected(threat, why) for threat in threats for why in causes)


_protection = rule("protection", "be", _threats, optional(series(cause, "or"), default=(Cause(),)), make=_protected)


def opposing(attacker: Side, attacked: Described) -> tuple[Filter, ...]:
    """What cannot be attacked. Atoms do not say whose those cards are, so the words must name the other player."""
    require(attacked.side == "any" or {attacker, attacked.side} == {"self", "opponent"}, "opposing cards")
    return attacked.filters


attacking = rule("cannot attack", "attack", optional(described, default=Described()))
_ban = choice(_protection, attacking, rule("cannot block", "activate [Blocker]", make=lambda: (CannotBlock(),)))


def _banned(bans: tuple[Described | tuple[Modifier, ...], ...]) -> tuple[_Predicate, ...]:
    return flatten((ban,) if isinstance(ban, Described) else ban for ban in bans)


def _counter(amount: int) -> tuple[Modifier, ...]:
    require(amount > 0, "a Counter with a plus sign")
    return (CounterValue(amount),)


_predicate = choice(
    rule("gains", "gains/gain", series(_gain, "and")),
    rule("cannot", "cannot", series(_ban, "or"), make=_banned),
    rule(
        "can attack active Characters",
        "can also attack",
        filler(rule("opposing", "your opponent's")),
        "active Characters",
        make=lambda: (CanAttackActive(),),
    ),
    rule(
        "can attack at once",
        "can attack Characters on the turn in which it/they is/are played",
        make=lambda: (GainKeyword("rush_character"),),
    ),
    rule("base power becomes", possessive, "base power becomes/become", power_value, make=lambda it: (BasePower(it),)),
    rule("has a Counter", "has/have a", signed_number, "Counter", make=_counter),
    rule("effect is negated", possessive, "effect is negated", make=lambda: (Negated(),)),
)


@dataclass(frozen=True)
class _Extent:
    """How long and how much. The two come in either order."""

    duration: Duration | None
    rate: Rate | None


def _extent(early: Rate | None, lasts: Duration | None, late: Rate | None) -> _Extent:
    require(not (early and late), "one 'for every'")
    return _Extent(lasts, early or late)


_extent_of = rule("extent", optional(for_every), optional(duration), optional(for_every), make=_extent)


def _apply(cards: Target, said: tuple[_Predicate, ...], extent: _Extent) -> Apply:
    side = side_of(cards)
    modifiers = tuple(CannotAttack(opposing(side, each)) if isinstance(each, Described) else each for each in said)
    if any(isinstance(each, CounterValue) for each in modifiers):
        require(isinstance(cards, Cards) and cards.zones == ("hand",), "cards in your hand, where a Counter is used")
    if rate := extent.rate:
        require(any(isinstance(each, Power | Cost) for each in modifiers), "a change of power or cost")
        modifiers = tuple(
            type(each)(rate.of(each.amount))
            if isinstance(each, Power | Cost) and isinstance(each.amount, int)
            else each
            for each in modifiers
        )
    return Apply(cards, modifiers, extent.duration)


@dataclass(frozen=True)
class _Said:
    """All that is said of a subject."""

    predicates: tuple[_Predicate, ...]
    extent: _Extent
    unless: Condition | None = None
    owner: Side | None = None

    def of(self, cards: Target) -> Action:
        require(
            not (self.unless and self.extent.duration), "no duration beside 'unless', which would be asked only once"
        )
        action = _apply(belonging_to(self.owner, cards), self.predicates, self.extent)
        return If(Not(self.unless), (action,)) if self.unless else action


_said = choice(
    rule(
        "predicates",
        series(_predicate, "and"),
        _extent_of,
        optional(rule("unless", "unless", condition)),
        make=lambda groups, extent, unless: _Said(flatten(groups), extent, unless),
    ),
    rule(
        "stays rested",
        "will not become active in",
        owner,
        "next Refresh Phase",
        make=lambda side: _Said((StaysRested(),), _Extent("next_refresh", None), owner=side),
    ),
)


def _both_base_powers(first: Target, second: Target, said: _Said) -> Action:
    require(all(isinstance(each, BasePower) for each in said.predicates), "a second base power")
    return said.of(Both((first, second)))


about_cards = choice(
    rule("modified subject", subject, _said, make=lambda cards, said: said.of(cards)),
    rule("two base powers", subject, possessive, "base power and", subject, _said, make=_both_base_powers),
    rule(
        "the base power of",
        "the base power of",
        subject,
        "becomes",
        power_value,
        optional(duration),
        make=lambda cards, value, lasts: Apply(cards, (BasePower(value),), lasts),
    ),
    rule(
        "none can be",
        "none of",
        owned_phrase,
        "can",
        _protection,
        optional(duration),
        make=lambda phrase, modifiers, lasts: Apply(phrase.cards(), modifiers, lasts),
    ),
    rule(
        "published power to",
        _change,
        "to",
        target,
        duration,
        make=lambda change, cards, lasts: Apply(cards, (change,), lasts),
    ),
)


def _one_keyword_of(cards: Target, first: tuple[Keyword, ...], last: Keyword, lasts: Duration) -> tuple[Action, ...]:
    require(not is_several(cards), "one card, since each of several could gain another keyword")
    return one_of(cards, lambda it: [Apply(it, (GainKeyword(word),), lasts) for word in (*first, last)])


keyword_choice = rule(
    "a choice of keywords", subject, "gains", series(keyword, ","), comma, "or", keyword, duration, make=_one_keyword_of
)


def _set_stat(which: Stat, cards: Target, value: int, lasts: Duration | None) -> Apply:
    if which == "base_power":
        return Apply(cards, (BasePower(value),), lasts)
    if value == 0 and (which == "power" or which == "cost"):
        return Apply(cards, (SetToZero(which),), lasts)
    raise Refusal("a base power, or a power or cost of 0")


# The same, said as an order.
modifying = choice(
    rule("give", "give", target, series(_change, "and"), _extent_of, make=_apply),
    rule(
        "negate",
        "negate the effect/effects of",
        target,
        optional(duration),
        make=lambda cards, lasts: Apply(cards, (Negated(),), lasts),
    ),
    rule("set a stat", "set the", stat, "of", target, "to", number, optional(duration), make=_set_stat),
    rule("swap base power", "swap the base power of", target, "with each other", duration, make=SwapBasePower),
)
