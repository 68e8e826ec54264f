"""Events: what follows "when", what a replacement effect replaces, and what causes either."""

from itertools import pairwise
from typing import NamedTuple

import msgspec

from optcg.effects.analysis import categories_in
from optcg.effects.atoms import Cause, Event, EventKind, Filter, IsCategory, IsThis, Side
from optcg.effects.grammar.errors import SAME_OWNER, require
from optcg.effects.grammar.filters import this_card
from optcg.effects.grammar.lexicon import article, card, either_owner, number, one_among, owner, player, possessive
from optcg.effects.grammar.notation import (
    before,
    choice,
    filler,
    flatten,
    optional,
    preceded,
    rule,
    series,
    synonyms,
    words,
)
from optcg.effects.grammar.nouns import Place, kinds, on_field, place
from optcg.effects.grammar.phrases import Phrase


class Described(NamedTuple):
    """One card, as an event speaks of it. The default is any card."""

    side: Side = "any"
    filters: tuple[Filter, ...] = ()


_THIS = Described(filters=(IsThis(),))
described = choice(
    rule("this card, described", this_card, make=lambda: _THIS),
    rule(
        "a card, described",
        filler(choice(article, one_among)),
        optional(owner, default="any"),
        kinds,
        make=lambda side, phrase: Described(side, phrase.filters()),
    ),
)

_effect = rule("effect", "effect/effects")
cause = choice(
    rule(
        "in battle", "in battle", optional("by", described, default=Described()), make=lambda by: Cause("battle", *by)
    ),
    rule("by effects of a card", "by effects of", described, make=lambda by: Cause("effect", *by)),
    rule(
        "by an effect",
        "by",
        filler(article),
        optional(owner, default="any"),
        _effect,
        make=lambda side: Cause("effect", side),
    ),
    rule("by a card's effect", "by", described, filler(possessive), _effect, make=lambda by: Cause("effect", *by)),
    rule("by your opponent", "by your opponent", make=lambda: Cause(side="opponent")),
)

# What befalls a card. The subject is filled in afterwards.
_fate = rule(
    "fate",
    words("fate", {"K.O.'d": "knocked_out", "removed from the field": "removed", "rested": "rested"}),
    optional(cause),
    make=lambda kind, why: Event(kind, cause=why),
)


def _about(subject: Described, events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Until now each event's `side` is that of the other card in its battle, if the text names one."""
    side, filters = subject
    own = "self" if IsThis() in filters else side
    require(IsCategory(("don",)) not in filters, "a Leader, Character or Stage")
    for event in events:
        require(event.side == "any" or {own, event.side} == {"self", "opponent"}, "cards of two players in a battle")
    return tuple(msgspec.structs.replace(event, side=side, subject=filters) for event in events)


def _each_with_its_cause(fates: tuple[Event, ...]) -> tuple[Event, ...]:
    for earlier, later in pairwise(fates):
        is_unclear = earlier.cause is None and later.cause and later.cause.by == "effect"
        require(not is_unclear, "a cause after each event, since the last could be of both")
    return fates


_fates = rule("fates", series(_fate, "or"), make=_each_with_its_cause)
_would_be = rule("would be", "would be", _fates)
_take_damage = rule("take damage", "take damage", make=lambda: (Event("takes_damage", "self"),))
threat = choice(
    rule("threat", described, series(_would_be, "or"), make=lambda card, fates: _about(card, flatten(fates))),
    preceded("you would", _take_damage),
)


def _wins_battle(winner: Described, loser: Described) -> tuple[Event, ...]:
    require(winner == _THIS and loser.side == "opponent", "this card and an opposing one")
    return (Event("knocked_out", *loser, cause=Cause("battle", "self", winner.filters)),)


_card_does = choice(
    rule("suffers", synonyms("is", "is", "becomes"), _fates),
    rule(
        "attacks",
        "attacks",
        optional(described, default=Described()),
        make=lambda other: (Event("attacks", other.side, other=other.filters),),
    ),
    rule("battles", "battles", described, make=lambda other: (Event("battles", other.side, other=other.filters),)),
    rule(
        "attack deals damage", "'s attack deals damage to your opponent's Life", make=lambda: (Event("deals_damage"),)
    ),
)

_activated = rule("activated", filler(article), words("activated", {"Event": "event_activated", "[Blocker]": "blocks"}))


def _activates(side: Side, what: tuple[EventKind, ...]) -> tuple[Event, ...]:
    return tuple(Event(kind, side) for kind in what)


def _plays(side: Side, phrase: Phrase, source: Place | None) -> tuple[Event, ...]:
    # 4-7-1 lets "play a card" cover Events, but no Event is ever the subject of these events.
    is_placed = all(kind.categories for kind in phrase.kinds) and phrase.categories <= {"character", "stage"}
    require(is_placed, "Characters or Stages, or 'activate an Event'")
    if source is None:
        return (Event("played", side, phrase.filters()),)
    require(source.side == side and source.zones in (("hand",), ("trash",)), "the player's own hand or trash")
    return (Event("played_from_hand" if source.zones == ("hand",) else "played_from_trash", side, phrase.filters()),)


def _played_from_trash(played: Described, side: Side) -> tuple[Event, ...]:
    require(played.side in ("any", side), SAME_OWNER)
    require(categories_in(played.filters) <= {"character", "stage"}, "Characters or Stages")
    return (Event("played_from_trash", side, played.filters),)


def _don_returned(count: int, where: Place, side: Side, why: Cause | None) -> tuple[Event, ...]:
    require(side == (where.side or "self"), SAME_OWNER)
    return (Event("don_returned", where.side or "any", cause=why, at_least=count),)


def _discarded(side: Side, why: Cause) -> tuple[Event, ...]:
    require(why.by == "effect", "an effect")
    return (Event("discards", side, cause=why),)


_happening = choice(
    rule("a card does", described, _card_does, make=_about),
    rule("wins a battle", described, "battles and K.O.'s", described, make=_wins_battle),
    rule("a player activates", player, "activate/activates", series(_activated, "or"), make=_activates),
    rule("a player plays", player, "play/plays", article, kinds, optional(before("from "), place), make=_plays),
    rule("played from the trash", described, "is played from", owner, "trash", make=_played_from_trash),
    rule("a player attacks", player, "attack/attacks", make=lambda side: (Event("attacks", side),)),
    preceded("you", _take_damage),
    rule("a Trigger activates", "a [Trigger] activates", make=lambda: (Event("trigger_activated"),)),
    rule(
        "DON!! is returned",
        choice(rule("one DON!!", article, make=lambda: 1), rule("several DON!!", number, "or more")),
        "DON!!",
        card,
        on_field,
        "is/are returned to",
        owner,
        "DON!! deck",
        optional(cause),
        make=_don_returned,
    ),
    rule(
        "Life is removed",
        "a card is removed from",
        either_owner,
        "Life cards",
        make=lambda side: (Event("life_removed", side),),
    ),
    rule("a card is discarded", "a card is trashed from", owner, "hand", cause, make=_discarded),
)
happenings = rule("happenings", series(_happening, "or"), make=flatten)
