"""Continuous effects: modifiers on cards, rules on players, and statements "under the rules"."""

from dataclasses import dataclass
from typing import Literal

from optcg.effects.atoms import (
    Action,
    AlsoNamed,
    AnyNumberInDeck,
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
    Discount,
    Duration,
    Except,
    GainKeyword,
    HasKeyword,
    If,
    Impose,
    IsCategory,
    Modifier,
    Negated,
    NoAttacking,
    NoBlocking,
    NoOwnEffect,
    NoPlaying,
    Not,
    Player,
    Power,
    Protected,
    Rule,
    SetToZero,
    Side,
    Stat,
    StaysRested,
    SwapBasePower,
    Target,
)
from optcg.effects.grammar.amounts import Rate, for_every, power_value
from optcg.effects.grammar.antecedents import side_of
from optcg.effects.grammar.conditions import condition, player
from optcg.effects.grammar.errors import Refusal, require
from optcg.effects.grammar.events import cause, described
from optcg.effects.grammar.lexicon import (
    any_,
    article,
    comma,
    duration,
    keyword,
    names,
    number,
    owner,
    possessive,
    signed_number,
    stat,
)
from optcg.effects.grammar.notation import before, choice, filler, optional, rule, series, words
from optcg.effects.grammar.nouns import kinds, noun_phrase, owned_phrase
from optcg.effects.grammar.phrases import Phrase
from optcg.effects.grammar.targets import belonging_to, subject, target

_lasting = optional(duration)

# Modifiers. Each production yields a tuple of them.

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


class _CannotAttackSide(CannotAttack, frozen=True):
    """As printed, with whose cards cannot be attacked."""

    side: Side = "any"

    def by(self, attacker: Side) -> CannotAttack:
        require(self.side == "any" or {attacker, self.side} == {"self", "opponent"}, "opposing cards")
        return CannotAttack(self.targets)


_attacking = rule(
    "cannot attack",
    "attack",
    optional(described, default=("any", ())),
    make=lambda cards: (_CannotAttackSide(cards[1], cards[0]),),
)
_ban = choice(_protection, _attacking, rule("cannot block", "activate [Blocker]", make=lambda: (CannotBlock(),)))


def _counter(amount: int) -> tuple[Modifier, ...]:
    require(amount > 0, "a Counter with a plus sign")
    return (CounterValue(amount),)


_predicate = choice(
    rule("gains", "gains/gain", series(_gain, "and")),
    rule("cannot", "cannot", series(_ban, "or"), make=lambda groups: sum(groups, ())),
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


_extent_of = rule("extent", optional(for_every), _lasting, optional(for_every), make=_extent)


def _apply(cards: Target, modifiers: tuple[Modifier, ...], extent: _Extent) -> Apply:
    modifiers = tuple(each.by(side_of(cards)) if isinstance(each, _CannotAttackSide) else each for each in modifiers)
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

    modifiers: tuple[Modifier, ...]
    extent: _Extent
    unless: Condition | None = None
    owner: Side | None = None

    def of(self, cards: Target) -> Action:
        action = _apply(belonging_to(self.owner, cards), self.modifiers, self.extent)
        return If(Not(self.unless), (action,)) if self.unless else action


_said = choice(
    rule(
        "predicates",
        series(_predicate, "and"),
        _extent_of,
        optional(rule("unless", "unless", condition)),
        make=lambda groups, extent, unless: _Said(sum(groups, ()), extent, unless),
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
    require(all(isinstance(each, BasePower) for each in said.modifiers), "a second base power")
    return said.of(Both((first, second)))


_about_cards = choice(
    rule("modified subject", subject, _said, make=lambda cards, said: said.of(cards)),
    rule("two base powers", subject, possessive, "base power and", subject, _said, make=_both_base_powers),
    rule(
        "none can be",
        "none of",
        owned_phrase,
        "can",
        _protection,
        _lasting,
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
        _lasting,
        make=lambda cards, lasts: Apply(cards, (Negated(),), lasts),
    ),
    rule(
        "set a stat",
        "set the",
        stat,
        "of",
        target,
        "to",
        number,
        _lasting,
        make=_set_stat,
    ),
    rule("swap base power", "swap the base power of", target, "with each other", duration, make=SwapBasePower),
)

# Rules on a player.


def _no_blocking(phrase: Phrase) -> NoBlocking:
    """Only Characters with [Blocker] block, so saying so adds nothing."""
    implied = (IsCategory(("character",)), HasKeyword("blocker"))
    return NoBlocking(tuple(each for each in phrase.filters() if each not in implied))


def _cannot(who: Player, forbidden: Rule | Phrase | tuple[_CannotAttackSide], lasts: Duration | None) -> Impose:
    """A phrase stands for the cards that cannot be played."""
    if isinstance(forbidden, tuple):
        return Impose(who, NoAttacking(forbidden[0].by(who).targets), lasts)
    if not isinstance(forbidden, Phrase):
        require(who == "self" or not isinstance(forbidden, NoOwnEffect), "'you' before 'your own effects'")
        return Impose(who, forbidden, lasts)
    require(forbidden.side in (None, who) and forbidden.zones in (None, (), ("hand",)), "that player's hand or field")
    return Impose(who, NoPlaying(Phrase(forbidden.kinds).filters(), forbidden.zones == ("hand",)), lasts)


_forbidden = choice(
    rule("no blocking", "activate [Blocker]", make=NoBlocking),
    rule("no blocking by a kind", "activate", article, before(r"\[Blocker\]"), kinds, make=_no_blocking),
    rule("no Blocker of a kind", "activate the [Blocker] of any", kinds, make=_no_blocking),
    rule(
        "no attacking but",
        "attack any card other than the",
        kinds,
        make=lambda it: NoAttacking((Except(it.filters()),)),
    ),
    _attacking,
    rule("no playing", "play", filler(any_), noun_phrase),
    rule(
        "no deed by own effects",
        words(
            "forbidden deed",
            {"add Life cards to your hand": "take_life", "set DON!! cards as active": "set_don_active"},
        ),
        "using",
        choice(rule("own effects", "your own", make=tuple), rule("effects of a kind", kinds, make=Phrase.filters)),
        "effects",
        make=NoOwnEffect,
    ),
)


def _next_play_discount(phrase: Phrase, lasts: Duration, amount: int) -> Impose:
    return Impose("self", Discount(phrase.filters(), amount, once=True), lasts)


_about_a_player = choice(
    rule("a player cannot", player, "cannot", _forbidden, _lasting, make=_cannot),
    rule(
        "discount on the next play",
        "the next time you play",
        filler(article),
        kinds,
        "from your hand",
        duration,
        ", the cost will be reduced by",
        number,
        make=_next_play_discount,
    ),
)

statement = choice(_about_cards, _about_a_player)

_law = choice(
    rule("also named", "also treat this card's name as", names, make=lambda listed: AlsoNamed(listed.items)),
    rule("any number in the deck", "you may have any number of this card in your deck", make=AnyNumberInDeck),
)
under_the_rules = choice(
    rule("under the rules", "under the rules of this game ,", _law),
    rule("according to the rules", _law, comma, "according to the rules"),
)
