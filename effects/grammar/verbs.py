"""What can be done with cards. A verb phrase yields one action, and a search yields two."""

from dataclasses import dataclass
from typing import Literal

import msgspec

from optcg.effects.analysis import FIELD, is_several, parts_of, side_of
from optcg.effects.atoms import (
    KO,
    Action,
    ActivateEvent,
    Cards,
    ChooseCost,
    Count,
    Damage,
    Draw,
    Either,
    End,
    HasTiming,
    Look,
    Play,
    Redirect,
    Rest,
    Reveal,
    RunAbility,
    Scaled,
    Select,
    SetActive,
    Shuffle,
    Side,
    Sum,
    Target,
    This,
    TimingName,
    ToDeck,
    ToHand,
    ToLife,
    Top,
    Trash,
    TurnLife,
)
from optcg.effects.grammar.amounts import Rate, equal_to, for_every
from optcg.effects.grammar.don import don_deed
from optcg.effects.grammar.errors import Refusal, require
from optcg.effects.grammar.lexicon import card, end, facing, number, one_among, owner, timing
from optcg.effects.grammar.mentions import Mention
from optcg.effects.grammar.modifiers import modifying
from optcg.effects.grammar.notation import (
    choice,
    filler,
    flag,
    optional,
    rule,
    series,
    synonyms,
    words,
)
from optcg.effects.grammar.nouns import Place, noun_phrase, owned_phrase, place
from optcg.effects.grammar.phrases import Phrase, canonical
from optcg.effects.grammar.targets import (
    Quantity,
    amount_of_cards,
    belonging_to,
    looked_target,
    one_of,
    target,
)


def _within(cards: Target, zones: tuple[str, ...], expected: str) -> Target:
    """Checks that a verb can be done to cards in the areas that its target names."""
    for part in parts_of(cards):
        if isinstance(part, Cards | Top):
            require(set(part.zones if isinstance(part, Cards) else (part.zone,)) <= set(zones), expected)
    return cards


def _on_field(cards: Target) -> Target:
    return _within(cards, tuple(FIELD.values()), "cards on the field")


def _off_field(cards: Target) -> Target:
    return _within(cards, ("hand", "trash", "deck", "life", "looked"), "cards from an area such as your hand")


# Moving.


@dataclass(frozen=True)
class _Destination:
    side: Side | None
    zone: Literal["hand", "deck", "life"]
    end: End = "top"
    face_up: bool = False
    shuffled: bool = False

    def receive(self, cards: Target, reveal: bool = False) -> Action:
        cards = belonging_to(self.side, cards)
        if self.zone == "hand":
            return ToHand(cards, reveal)
        if self.zone == "life":
            return ToLife(cards, self.end, self.face_up, reveal)
        require(not reveal, "a hand or Life cards")
        return ToDeck(cards, "shuffled" if self.shuffled else self.end)


def _shuffled_in(side: Side | None, again: Side | None) -> _Destination:
    require(again == side, "the same deck")
    return _Destination(side, "deck", shuffled=True)


# A card can only go to its owner's area, so these leave nothing to check.
_whose = choice(words("its owner's", {"the owner's": None, "their": None, "the": None}), owner)
_at_end = rule("at an end", synonyms("at", "at", "to"), "the", end, "of")
_in_any_order = filler(
    rule("in any order", "in any order", filler(rule("the owner's order", "of the owner's choosing")))
)
_destination = choice(
    rule("to a hand", "to", _whose, "hand", make=lambda side: _Destination(side, "hand")),
    rule("to a deck", _at_end, _whose, "deck", _in_any_order, make=lambda at, side: _Destination(side, "deck", at)),
    rule(
        "to Life",
        _at_end,
        _whose,
        "Life cards",
        optional(facing, default=False),
        make=lambda at, side, face_up: _Destination(side, "life", at, face_up),
    ),
    rule("back in Life", "back in", _whose, "Life area in any order", make=lambda side: _Destination(side, "life")),
    rule(
        "shuffled into a deck",
        "to",
        _whose,
        "deck and shuffle/shuffles",
        _whose,
        "deck",
        make=_shuffled_in,
    ),
)
_move = synonyms("move", "add/adds", "place/places", "return/returns")
_and_add_it = rule("and add it", synonyms("before 'add it'", "and", ","), "add it/them", _destination)
_rested = flag("played rested", "rested")


def _moved(cards: Target, destination: _Destination) -> Action:
    return destination.receive(cards)


def _revealed(cards: Target, destination: _Destination | None) -> Action:
    return destination.receive(_off_field(cards), reveal=True) if destination else Reveal(_off_field(cards))


# Searching: a look at some cards, and a pick among them.

_see = words("see", {"look at": Look, "reveal/reveals": Reveal})
_pick = choice(
    rule("reveal a pick", "reveal", looked_target, _and_add_it, make=_revealed),
    rule("play a pick", "play", looked_target, _rested, make=Play),
    rule("move a pick", _move, looked_target, _destination, make=_moved),
    rule(
        "reorganize",
        "reorganize them in any order and place them",
        _destination,
        make=lambda destination: destination.receive(Mention("it")),
    ),
)


def _searched(see: type[Look | Reveal], cards: Target, pick: Action) -> tuple[Action, ...]:
    require(side_of(cards) == "self", "your own cards")
    return see(_off_field(cards)), pick


def _search_deck(cards: Target) -> tuple[Action, ...]:
    if not isinstance(cards, Cards):
        raise Refusal("one kind of card")
    return ToHand(msgspec.structs.replace(cards, zones=("deck",)), reveal=True), Shuffle()


search = choice(
    rule("search", _see, target, synonyms("search joint", ";", "and", ","), _pick, make=_searched),
    rule("published search", "search your deck for", looked_target, make=_search_deck),
)

# Drawing and trashing up or down to a number.


def _drawn(how_many: Quantity, rate: Rate | None) -> Draw:
    require(not (rate and how_many.up_to), "a fixed number before 'for every'")
    return Draw(rate.of(how_many.count) if rate else how_many.count, up_to=how_many.up_to)


def _draw_to(size: int) -> Draw:
    return Draw(Sum((size, Scaled(Count(Cards("self", ("hand",))), -1))))


def _trash_down_to(source: Place | None, size: int, kept: Phrase) -> Trash:
    """With no `source`, from the top of the Life cards."""
    require(source in (None, ("self", ("hand",))), "your hand, or the top of your Life cards")
    pile = Cards("self", source.zones if source else ("life",))
    require(kept.owned_by("self").cards() == pile, "a number of the cards that are being trashed")
    excess = Sum((Count(pile), -size))
    return Trash(msgspec.structs.replace(pile, count=excess) if source else Top("self", "life", excess))


_draw = choice(
    rule("draw", "draw/draws", amount_of_cards, card, optional(for_every), make=_drawn),
    rule("draw as many", "draw", card, equal_to, make=Draw),
    rule("draw to a hand size", "draw", card, "so that you have", number, card, "in your hand", make=_draw_to),
)


def _knocked_out(cards: Target) -> KO:
    return KO(_within(cards, ("characters", "stage"), "Characters or Stages"))


def _knocked_out_or_rested(cards: Target) -> tuple[Action, ...]:
    require(not is_several(cards), "one card, since each of several could meet another fate")
    return one_of(_knocked_out(cards).target, lambda it: (KO(it), Rest(it)))


def _effect_of(which: TimingName, cards: Target) -> RunAbility:
    """Only a card that has such an effect can be picked for it."""
    require(not is_several(cards), "one card")
    if isinstance(cards, Cards):
        cards = msgspec.structs.replace(cards, filters=canonical((*cards.filters, HasTiming(which))))
    return RunAbility(_off_field(cards), which)


def _new_target(cards: Target | Phrase) -> This | Cards:
    cards = cards.cards() if isinstance(cards, Phrase) else cards
    if isinstance(cards, This):
        return cards
    if not isinstance(cards, Cards) or cards.count not in (None, 1) or cards.up_to:
        raise Refusal("one card")
    zones = tuple(zone for zone in cards.zones if zone in ("leader", "characters"))
    require(zones, "a Leader or Character")
    return msgspec.structs.replace(cards, zones=zones, count=1)


def _retargeted(named: tuple[Target | Phrase, ...]) -> Redirect:
    options = tuple(map(_new_target, named))
    return Redirect(Either(options) if len(options) > 1 else options[0])


ko_or_rest = rule("K.O. or rest", "K.O. or rest", target, make=_knocked_out_or_rested)

verb_phrase = choice(
    _draw,
    rule("K.O.", "K.O.", target, make=_knocked_out),
    rule(
        "trash down to",
        "trash cards",
        choice(words("trashed down", {"from the top of your Life cards": None}), place),
        "until you have",
        number,
        noun_phrase,
        make=_trash_down_to,
    ),
    rule("trash", "trash/trashes", target, make=Trash),
    rule("play", "play/plays", target, _rested, make=lambda cards, rested: Play(_off_field(cards), rested)),
    don_deed,
    modifying,
    rule("move", _move, target, _destination, make=_moved),
    rule("rest", "rest/rests", target, make=lambda cards: Rest(_on_field(cards))),
    rule("set as active", "set", target, "as active", make=lambda cards: SetActive(_on_field(cards))),
    rule("look", "look at", target, make=lambda cards: Look(_off_field(cards))),
    rule("reveal", "reveal/reveals", target, optional(_and_add_it), make=_revealed),
    rule("select", synonyms("select", "select", "choose/chooses"), target, make=Select),
    rule("choose a cost", "choose a cost", make=ChooseCost),
    rule(
        "turn Life",
        "turn",
        target,
        facing,
        make=lambda cards, up: TurnLife(_within(cards, ("life",), "Life cards"), up),
    ),
    rule("shuffle", "shuffle/shuffles", owner, "deck", make=Shuffle),
    rule("run an ability", "activate this card's", timing, "effect", make=lambda which: RunAbility(This(), which)),
    rule("run another card's ability", "activate the", timing, "effect of", target, make=_effect_of),
    rule(
        "activate an Event",
        "activate",
        target,
        make=lambda cards: ActivateEvent(_within(cards, ("hand",), "Events in a hand")),
    ),
    rule("redirect", "change the attack target to", target, make=lambda cards: Redirect(_on_field(cards))),
    rule(
        "change the target",
        "change the target of the/that attack to",
        series(choice(one_among + owned_phrase, target), "or to"),
        make=_retargeted,
    ),
    rule("deal damage", "deal", number, "damage to your opponent", make=lambda count: Damage("opponent", count)),
)
