"""Deeds: a verb phrase or a choice of two, and the player who does it. A deed yields a tuple of actions."""

import msgspec

from optcg.effects.analysis import PICKS, target_of
from optcg.effects.atoms import (
    KO,
    Action,
    AddDon,
    Both,
    Cards,
    ChooseOne,
    Draw,
    InState,
    Play,
    Player,
    Ref,
    Rest,
    RestDon,
    ReturnDon,
    Reveal,
    Select,
    Shuffle,
    Target,
    This,
    ToDeck,
    ToHand,
    ToLife,
    Top,
    Trash,
)
from optcg.effects.grammar.errors import Refusal, require
from optcg.effects.grammar.lexicon import comma
from optcg.effects.grammar.mentions import Mention
from optcg.effects.grammar.notation import as_tuple, choice, comes_next, optional, rule
from optcg.effects.grammar.targets import belonging_to
from optcg.effects.grammar.verbs import ko_or_rest, search, verb_phrase


def _resting(cards: Target) -> tuple[Action, ...]:
    """Resting a number of one's own DON!! cards is what a circled number does."""
    parts = cards.targets if isinstance(cards, Both) else (cards,)
    if not any(map(_own_don_count, parts)):
        return (Rest(cards),)
    return tuple(RestDon(count) if (count := _own_don_count(part)) else Rest(part) for part in parts)


def _own_don_count(cards: Target) -> int:
    match cards:
        case Cards("self", ("cost_area",), () | (InState("active"),), int(count), False):
            return count
    return 0


def _alone(action: Action) -> tuple[Action, ...]:
    return _resting(action.target) if isinstance(action, Rest) else (action,)


def _either(first: Action, second: Action) -> tuple[Action, ...]:
    """One deed or the other. In "K.O. a card or return it" the card is picked first, and then the deed."""
    match target_of(first), target_of(second):
        case This() as this, Mention("it", nouns=None, side=side):
            second = msgspec.structs.replace(second, target=belonging_to(side, this))
        case cards, Mention("it", verb=None) if isinstance(cards, PICKS):
            return Select(cards), ChooseOne(((msgspec.structs.replace(first, target=Ref("it")),), (second,)))
    return (ChooseOne((_alone(first), _alone(second))),)


def _deed(is_third_person: bool, first: Action, alternative: tuple[bool, Action] | None) -> tuple[Action, ...]:
    if alternative is None:
        return _alone(first)
    is_also_third_person, second = alternative
    require(is_also_third_person == is_third_person, "two things that the same player does")
    return _either(first, second)


THIRD_PERSON = r"(?i:[a-z]+s\b)"
_person = comes_next("a verb", THIRD_PERSON)
_alternative = rule("or another deed", comma, "or", _person, verb_phrase, make=as_tuple)
deed = choice(search, ko_or_rest, rule("deed", _person, verb_phrase, optional(_alternative), make=_deed))


def performed_by(player: Player, actions: tuple[Action, ...]) -> tuple[Action, ...]:
    """The deed as done by that player, who makes its choices."""
    return tuple(_performed_by(player, action) for action in actions)


def _performed_by(player: Player, action: Action) -> Action:
    if isinstance(action, AddDon | ReturnDon | Shuffle):
        require(action.player == player, "the deck of the player who acts")
        return action
    if player == "self":
        return action
    match action:
        case Draw(count=int()):
            return msgspec.structs.replace(action, player=player)
        case ChooseOne(modes):
            return ChooseOne(tuple(performed_by(player, mode) for mode in modes), player)
        case KO() | Trash() | ToHand() | ToDeck() | ToLife() | Play() | Rest() | Select() | Reveal():
            require(getattr(action, "end", None) != "either", "one end, since atoms leave that choice to you")
            return msgspec.structs.replace(action, target=_chosen_by_opponent(action.target))
    raise Refusal("something that your opponent can be told to do")


def _chosen_by_opponent(cards: Target) -> Target:
    match cards:
        case Cards(chooser="random"):
            return cards
        case Cards(count=None, up_to=False) | Ref() | Top(side="opponent", up_to=False, end="top" | "bottom"):
            return cards
        case Cards(side="self" | "opponent"):
            return msgspec.structs.replace(cards, chooser="opponent")
    raise Refusal("cards that your opponent can choose")
