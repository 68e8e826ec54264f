"""Conditions: what follows an "if"."""

from typing import assert_never

from msgspec.structs import replace

from optcg.effects import atoms as a
from optcg.effects.analysis import is_the_leader, on_field
from optcg.effects.render.events import event_text
from optcg.effects.render.nouns import (
    a_card,
    amount_text,
    counted_cards,
    described,
    kind_of,
    place_of,
    possession_text,
    target_text,
)
from optcg.effects.render.voice import Voice, does, own, who
from optcg.effects.render.words import RELATIONS, bound, indefinite, names_text, phrase, quoted, series

_COMPARATIVES = {"<": "less", ">": "more"}
_RIVALS: dict[a.Side, a.Player] = {"self": "opponent", "opponent": "self"}
# A given DON!! card is not rested, so the words for the first of these say both.
_ALL_DON_RESTED = (
    a.Matches(a.Cards("self", ("cost_area",)), (a.InState("rested"),)),
    a.Compare(a.DonCount("self", only_given=True), "==", 0),
)
_ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth"}


def condition_text(condition: a.Condition, voice: Voice) -> str:
    match condition:
        case a.Compare():
            return _comparison(condition, voice)
        case a.Matches():
            return _matches(condition, voice)
        case a.IsTurn(player):
            return f"it is {voice.whose(player)} turn"
        case a.Did():
            return "you do" if voice.offered_to == "self" else "they do"
        case a.Happened(event):
            return f"{event_text(event, voice, 'past')} during this turn"
        case a.And(conditions) if conditions == _ALL_DON_RESTED:
            return condition_text(conditions[0], voice)
        case a.And(conditions):
            return " and ".join(_operand(part, voice) for part in conditions)
        case a.Or(conditions):
            return " or ".join(_operand(part, voice) for part in conditions)
        case a.Not(negated):
            return _negation(negated, voice)
        case a.ScriptCondition(name, summary):
            return summary or f"the handler's check {name} holds"
        case _:
            assert_never(condition)


def _operand(condition: a.Condition, voice: Voice) -> str:
    lead = "either" if isinstance(condition, a.Or) else "both" if isinstance(condition, a.And) else ""
    return phrase(lead, condition_text(condition, voice))


def _negation(condition: a.Condition, voice: Voice) -> str:
    text = _operand(condition, voice)
    if isinstance(condition, a.Did):
        return f"{text} not"
    if isinstance(condition, a.Compare | a.IsTurn):
        for yes, no in (("you have ", "you do not have "), ("your opponent has ", "your opponent does not have ")):
            if text.startswith(yes):
                return no + text.removeprefix(yes)
    return f"it is not the case that {text}"


def _comparison(compare: a.Compare, voice: Voice) -> str:
    left, comparison, right = compare.left, compare.comparison, compare.right
    match left, right:
        case a.Count(cards, different_names), int(number):
            how_many = {(">=", 1): "a", ("==", 0): "no"}.get((comparison, number)) or bound(comparison, number)
            return phrase(_holding(cards, how_many, voice), "with different card names" * different_names)
        case a.DonCount() as don, int(number):
            return _holding_don(don, comparison, number)
        case a.TurnNumber(player), int(number) if comparison == ">=" and number in _ORDINALS:
            return f"it is {voice.whose(player)} {_ORDINALS[number]} turn or later"
        case a.Count(a.Cards("self" | "opponent" as side) as cards, False), a.Count(others, False) if (
            comparison in _COMPARATIVES and others == replace(cards, side=_RIVALS[side])
        ):
            return f"{_holding(cards, _COMPARATIVES[comparison], voice)} than {who(_RIVALS[side])}"
        case a.DonCount("self" | "opponent" as side, False), a.DonCount(rival, False) if (
            comparison in _COMPARATIVES and rival == _RIVALS[side]
        ):
            return (
                f"{does(side, 'have')} {_COMPARATIVES[comparison]} DON!! cards on {own(side)} field than {who(rival)}"
            )
        case _, int(number):
            return f"{amount_text(left, voice)} is {bound(comparison, number)}"
        case a.Sum((fewer, int(gap))), _ if comparison == "<=" and gap > 0:
            return f"{amount_text(fewer, voice)} is at least {gap} less than {amount_text(right, voice)}"
        case _, a.Sum((more, int(gap))) if comparison == "<=" and gap < 0:
            return f"{amount_text(left, voice)} is at least {-gap} less than {amount_text(more, voice)}"
    return f"{amount_text(left, voice)} is {RELATIONS[comparison]} {amount_text(right, voice)}"


def _holding_don(don: a.DonCount, comparison: a.Comparison, number: int) -> str:
    amount, has = bound(comparison, number), does(don.side, "have")
    if don.side == "any":
        return phrase(f"there are a total of {amount}", "given" * don.only_given, "DON!! cards on the field")
    if not don.only_given:
        return f"{has} {amount} DON!! cards on {own(don.side)} field"
    if (comparison, number) == (">=", 1):
        return f"{has} any DON!! cards given"
    return f"{has} a total of {amount} given DON!! cards"


def _holding(cards: a.Cards, how_many: str, voice: Voice) -> str:
    """ "You have 2 or more rested Characters", "there is a Character"."""
    just_one = how_many in ("a", "1")
    noun = kind_of(cards, voice, plural=not just_one)
    things = indefinite(noun) if how_many == "a" else f"{how_many} {noun}"
    with voice.acting("opponent" if cards.side == "opponent" else "self"):
        place = "" if on_field(cards) or cards.zones == ("life",) else f"in {place_of(cards, voice, 'and')}"
    total = "a total of" if place and len(cards.zones) > 1 else ""
    if cards.side != "any":
        return phrase(does(cards.side, "have"), total, things, place)
    if on_field(cards):
        return f"there {'is' if just_one else 'are'} {things}"
    return phrase("you and your opponent have a total of", things, place)


def _matches(matches: a.Matches, voice: Voice) -> str:
    cards, filters = matches.cards, matches.filters
    if isinstance(cards, a.Cards) and not is_the_leader(cards):
        if cards.zones == ("characters",) and cards.side != "any" and not cards.filters:
            only = "you only have" if cards.side == "self" else "your opponent only has"
            return f"{only} {described(filters, voice, plural=True, kinds=('Character',))}"
        return f"all of {counted_cards(cards, voice, plural=True)} are {_complement(filters, voice, plural=True)}"
    plural, several = voice.is_plural(cards), voice.picked_several
    subject = target_text(cards, voice)
    voice.picked_several = several  # asking about a card does not pick it
    match filters:
        case (a.HasType(types, partial=True),) if not plural:
            return f"{subject}'s type includes {quoted(types)}"
    return f"{subject} {_predicate(filters, voice, plural)}"


def _predicate(filters: tuple[a.Filter, ...], voice: Voice, plural: bool) -> str:
    has, is_ = ("have", "are") if plural else ("has", "is")
    match filters:
        case (a.InState("played_this_turn"),):
            return "was played on this turn"
        case (a.HasColor(colors),):
            return f"{is_} {series(colors, 'or')}"
        case (a.AnyOf(alternatives),):
            return " or ".join(_predicate(alternative, voice, plural) for alternative in alternatives)
    possessions = [possession_text(one, voice) for one in filters]
    if possessions and all(possessions):
        return f"{has} {' and '.join(possessions)}"
    return f"{is_} {_complement(filters, voice, plural)}"


def _complement(filters: tuple[a.Filter, ...], voice: Voice, plural: bool) -> str:
    match filters:
        case (a.InState("active" | "rested" as state),):
            return state
        case (a.Multicolored(),):
            return "multicolored"
        case (a.Named(names, partial=False),):
            return names_text(names, "or")
    return described(filters, voice, plural=True) if plural else a_card(filters, voice, in_play=False)
