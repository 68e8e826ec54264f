"""Whole abilities: markers, a timing in words, costs before the colon, and the effect."""

from typing import NamedTuple

import msgspec

from optcg.effects.analysis import target_of
from optcg.effects.atoms import (
    Ability,
    Action,
    Cards,
    Condition,
    Declinable,
    DonGiven,
    DuringTurn,
    Event,
    Instead,
    KeywordMarker,
    Marker,
    May,
    OncePerTurn,
    Requires,
    Rest,
    RestDon,
    ReturnDon,
    This,
    Timing,
    When,
    walk,
)
from optcg.effects.grammar.coherence import Context
from optcg.effects.grammar.conditions import condition
from optcg.effects.grammar.don import don_minus
from optcg.effects.grammar.errors import require
from optcg.effects.grammar.events import happenings, threat
from optcg.effects.grammar.lexicon import comma, digits, keyword, timing, when
from optcg.effects.grammar.notation import (
    before,
    choice,
    end_of_text,
    filler,
    flag,
    flatten,
    fragment,
    not_before,
    optional,
    pattern,
    read,
    repeated,
    rule,
    series,
    words,
)
from optcg.effects.grammar.playable import playable
from optcg.effects.grammar.sentences import (
    Actions,
    Guard,
    Sentence,
    guard,
    in_sequence,
    own_deeds,
    sentences,
    side_by_side,
)
from optcg.effects.grammar.splitting import check_nesting
from optcg.effects.spellings import TURNS

Markers = tuple[Marker, ...]


_condition_marker = choice(
    rule("DON!! given", pattern("'[DON!! x1]'", r"\[DON!! x[0-9]{1,2}\]", digits), make=DonGiven),
    words("marker", {"[Once Per Turn]": OncePerTurn(), **{text: DuringTurn(whose) for whose, text in TURNS.items()}}),
)
# In "[On Play]/[DON!! x1] [When Attacking]" the condition is of one timing only, which atoms cannot say.
_slash = rule("several timings", "/", not_before(_condition_marker))
_marker = choice(rule("timing", timing, filler(_slash), make=Timing), _condition_marker)

# Costs.

_symbol_cost = choice(
    rule("circled number", pattern("a circled number", "[①-⑩]", lambda sign: ord(sign) - ord("①") + 1), make=RestDon),
    don_minus,
)
_bracketed_cost = choice(
    rule("published DON!! minus", pattern("'[DON!! −1]'", r"\[DON!! −[0-9]{1,2}\]", digits), make=ReturnDon),
    rule("published rest", "[Rest]", make=lambda: Rest(This())),
)
_you_may = rule("optional cost", "you may")


def _payable(cost: Action) -> Action:
    """ "Your active Leader" as a cost needs one such card; "all that match" would let none pay it."""
    cards = target_of(cost)
    if isinstance(cards, Cards) and cards.zones == ("leader",) and cards.count is None:
        return msgspec.structs.replace(cost, target=msgspec.structs.replace(cards, count=1))
    return cost


class _Payment(NamedTuple):
    """What stands before the colon."""

    requirements: Markers = ()
    costs: Actions = ()


def _costs(requirement: Guard | None, symbols: Actions, worded: tuple[Actions, ...]) -> _Payment:
    require(symbols or worded, "a cost before the colon")
    markers = (Requires(requirement.condition),) if requirement else ()
    return _Payment(markers, symbols + tuple(map(_payable, flatten(worded))))


_costs_rule = rule(
    "costs",
    before("[^:]*(?<! one):"),
    optional(guard),
    repeated(_symbol_cost, comma),
    optional(series(rule("cost in words", filler(_you_may), own_deeds), comma, filler("and")), default=()),
    ":",
    make=_costs,
)

# Timings in words.


def _after_battle(events: tuple[Event, ...]) -> Markers:
    require(all(event.kind == "battles" for event in events), "a card that battles")
    return (When(tuple(msgspec.structs.replace(event, kind="battle_ended") for event in events)),)


def _on(word: str, events: tuple[Event, ...]) -> Markers:
    if word == "when":
        return (When(events),)
    if all(event.kind == "battles" for event in events):
        return _after_battle(events)
    # "If a Character is rested" alone would be a condition; only its cause makes it an event.
    require(all(event.cause for event in events), "a cause such as 'by your effect'")
    return (When(events),)


_worded_timing = choice(
    rule("on an event", when, happenings, ",", make=_on),
    rule("at the end of a battle", "at the end of a battle in which", happenings, ",", make=_after_battle),
    rule(
        "can be activated when",
        "this effect can be activated when",
        happenings,
        ".",
        make=lambda events: (Declinable(), When(events)),
    ),
)


def _finished(markers: Markers, costs: Actions, actions: Actions) -> Ability:
    return playable(Context().resolve(Ability("", markers, costs, actions)))


def _effect(
    printed: Markers,
    bracketed: Actions,
    early: Markers,
    payment: _Payment,
    late: Markers,
    said: tuple[Sentence, ...],
) -> Ability:
    require(not (early and late), "one 'when'")
    worded = early or late
    has_timing = any(isinstance(marker, Timing) for marker in printed)
    require(not (has_timing and worded), "a timing in brackets or in words, but not both")
    if bracketed and not (has_timing or worded):
        printed, has_timing = (Timing("activate_main"), *printed), True
    actions = in_sequence(said) if has_timing or worded else side_by_side(said)
    return _finished(printed + worded + payment.requirements, bracketed + payment.costs, actions)


def _replacement(
    printed: Markers, requirement: Condition | None, events: tuple[Event, ...], is_optional: bool, actions: Actions
) -> Ability:
    require(not any(isinstance(marker, Timing) for marker in printed), "no timing before a replacement effect")
    is_free = any(isinstance(atom, Cards) and atom.up_to for atom in walk(actions))
    require(not is_free, "a fixed number of cards, since a replacement must be carried out")
    markers = (*printed, *((Requires(requirement),) if requirement else ()), Instead(events))
    return _finished(markers, (), (May(actions),) if is_optional else actions)


_markers = repeated(_marker)
_ability = choice(
    rule("keyword ability", keyword, end_of_text, make=lambda which: Ability("", (KeywordMarker(which),))),
    rule(
        "replacement effect",
        _markers,
        "if",
        optional(rule("replacement's condition", condition, "and")),
        threat,
        ",",
        flag("optional replacement", "you may"),
        own_deeds,
        "instead .",
        end_of_text,
        make=_replacement,
    ),
    rule(
        "ability",
        _markers,
        repeated(_bracketed_cost),
        optional(_worded_timing, default=()),
        optional(_costs_rule, default=_Payment()),
        optional(rule("timing after the cost", _worded_timing), default=()),
        sentences,
        end_of_text,
        make=_effect,
    ),
)
_fragment = fragment(sentences, lambda said: Context(is_fragment=True).resolve(in_sequence(said)))


def read_ability(ability_id: str, text: str) -> tuple[Ability, frozenset[str]]:
    check_nesting(text)
    ability, used = read(_ability, text)
    return msgspec.structs.replace(ability, id=ability_id), used


def read_actions(text: str) -> Actions:
    check_nesting(text)
    actions: Actions = read(_fragment, text)[0]
    return actions
