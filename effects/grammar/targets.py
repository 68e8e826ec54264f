"""Targets: quantities of noun phrases, ends of piles, back-references, and "and" and "or" between them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

import msgspec

from optcg.effects.analysis import PICKS, THIS_IN_HAND, is_the_leader, side_of
from optcg.effects.atoms import Action, Both, Cards, ChooseOne, Either, End, Named, Ref, Select, Side, Target, This, Top
from optcg.effects.grammar.errors import SAME_OWNER, Refusal, require
from optcg.effects.grammar.filters import qualifiers, this_card
from optcg.effects.grammar.lexicon import (
    a_total_of,
    card,
    comma,
    conjunction,
    either_owner,
    end,
    is_alternation,
    number,
    owner,
    participle,
)
from optcg.effects.grammar.mentions import Mention, ThisInTrash
from optcg.effects.grammar.notation import as_tuple, before, choice, filler, optional, repeated, rule, synonyms, words
from optcg.effects.grammar.nouns import Place, head, noun_phrase, owned_phrase, place, placed
from optcg.effects.grammar.phrases import Kind, Phrase, Trait, share_color


@dataclass(frozen=True)
class Quantity:
    count: int
    up_to: bool = False
    in_total: bool = False


@dataclass(frozen=True)
class _Unlimited:
    """ "All", or with `up_to` "any number"."""

    up_to: bool = False


_exactly = rule("exactly", number, make=Quantity)
_up_to_total = synonyms("up to a total", "up to a total of", "a total of up to")
amount_of_cards = choice(
    rule("up to", "up to", number, make=lambda count: Quantity(count, up_to=True)),
    _exactly,
)
_quantity = choice(
    amount_of_cards,
    rule("up to in total", _up_to_total, number, make=lambda count: Quantity(count, up_to=True, in_total=True)),
    a_total_of + _exactly,
    words("quantity", {"all": _Unlimited(), "any number": _Unlimited(up_to=True)}),
)


def _counted(how_many: Quantity | _Unlimited, phrase: Phrase) -> Phrase:
    if isinstance(how_many, _Unlimited):
        return replace(phrase, up_to=how_many.up_to)
    is_clear = how_many.in_total or not any(kind.conjoined for kind in phrase.kinds)
    require(is_clear, "'each of' or 'a total of' before a list joined by 'and'")
    return replace(phrase, count=how_many.count, up_to=how_many.up_to, in_total=how_many.in_total)


def _uncounted(phrase: Phrase) -> Phrase:
    """ "Your Characters" and "your [Name]" are all of them, and there is only one Leader."""
    for kind in phrase.kinds:
        is_named = any(isinstance(trait, Named) for trait in kind.adjectives)
        require(phrase.side or not is_named, "a marker such as [On Play], or a number or an owner before a name")
        require(phrase.side and (kind.plural or is_named or kind.categories == ("leader",)), "a number of cards")
    return replace(phrase, is_bare=True)


def _each_of(how_many: Quantity, phrase: Phrase) -> Both:
    require(len(phrase.members()) > 1, "a list joined by 'and'")
    return _all_of([_counted(how_many, member) for member in phrase.members()])


def _top(how_many: Quantity, which_end: End, side: Side, zone: Literal["deck", "life"]) -> Top:
    return Top(side, zone, how_many.count, how_many.up_to, which_end)


_pile = words("pile", {"deck": "deck", "Life cards": "life"})
_top_cards = choice(
    rule("cards from an end", amount_of_cards, card, "from the", end, "of", either_owner, _pile, make=_top),
    rule(
        "cards from the Life area",
        amount_of_cards,
        card,
        "from",
        owner,
        "Life area",
        make=lambda how_many, side: _top(how_many, "top", side, "life"),
    ),
    rule(
        "published top cards",
        "the top",
        number,
        card,
        "of",
        owner,
        _pile,
        make=lambda n, side, zone: Top(side, zone, n),
    ),
)

_this = choice(
    rule("this card in hand", this_card, "in your hand", make=lambda: THIS_IN_HAND),
    rule("this card in the trash", this_card, "from your trash", make=ThisInTrash),
    rule("this card", this_card, make=This),
)


def _that(noun: Kind, verb: str | None = None) -> Mention:
    return Mention("it", verb, nouns=noun.categories, is_singular=not noun.plural)


def _revealed(noun: Kind) -> Mention:
    require(not noun.categories, "'the revealed card'")
    return Mention("revealed", is_singular=not noun.plural)


_pronoun = rule("pronoun", "it/them", make=lambda: Mention("it"))
_mention = choice(
    _pronoun,
    rule("that card", "that/those", head, make=_that),
    rule("the rest", "the rest", make=lambda: Mention("rest")),
    rule("the revealed card", "the revealed", head, make=_revealed),
    rule("the card battled", "the opponent's Character you battled with", make=lambda: Ref("battled")),
    rule("the card acted on", "the", participle, head, make=lambda verb, noun: _that(noun, verb)),
    rule(
        "the card played", "the", filler("1"), head, "played with/by this effect", make=lambda it: _that(it, "played")
    ),
)

Member: TypeAlias = Phrase | Target

_counted_phrase = rule("counted phrase", _quantity, filler("of"), owned_phrase, make=_counted)
_member = choice(
    _top_cards,
    _counted_phrase,
    _this,
    _mention,
    rule("each of", amount_of_cards, filler("of"), "each of", owned_phrase, make=_each_of),
    rule(
        "owner before number", owner, number, noun_phrase, make=lambda side, n, it: replace(it.owned_by(side), count=n)
    ),
    rule("uncounted phrase", owned_phrase, make=_uncounted),
    rule("published random", number, "random", owned_phrase, make=lambda n, it: replace(it, count=n, chooser="random")),
)


def _may_share_limits(earlier: Phrase, last: Phrase) -> bool:
    """In "1 [A] and 1 [B] with a cost of 3" the words do not say whether the limit binds [A]."""
    are_names = all(not kind.categories and kind.adjectives for kind in (*earlier.kinds, *last.kinds))
    return are_names and bool(last.kinds[-1].qualifiers) and not earlier.kinds[-1].qualifiers


def _share_place(members: list[Member]) -> list[Member]:
    """A phrase that names no owner takes the area of the last phrase, or else the owner of the one before it."""
    last = members[-1]
    shared: list[Member] = []
    for member in members:
        if isinstance(member, Phrase) and member.side is None and member.zones is None:
            if isinstance(last, Phrase) and last.zones is not None:
                require(not _may_share_limits(member, last), "a limit after each name, or after none")
                member = replace(member, side=last.side, zones=last.zones)
            elif shared and side_of(earlier := _finished(shared[-1])) != "any":
                # In "return this Character and 1 Character" the second may well be either player's.
                require(side_of(earlier) != "self" or is_the_leader(earlier), "whose cards the later ones are")
                member = replace(member, side=side_of(earlier))
        shared.append(member)
    return shared


def _finished(member: Member) -> Target:
    if not isinstance(member, Phrase):
        return member
    cards = member.cards()
    require(cards.side != "any" or any(kind.categories for kind in member.kinds), "whose cards they are, or where")
    if cards.zones == ("life",) and cards.count is not None and not cards.filters:
        return Top(cards.side, "life", cards.count, cards.up_to)
    return cards


def _one_of(members: list[Member]) -> Target:
    """ "Up to 1 A or up to 1 B" is one card in all."""
    phrases = [member for member in members if isinstance(member, Phrase)]
    counted = [phrase for phrase in phrases if phrase.count is not None]
    for phrase in phrases:
        is_the_leader = phrase.count is None and not phrase.up_to and phrase.categories == {"leader"}
        require(phrase.count == 1 or is_the_leader, "1 card on each side of 'or'")

    require(len({phrase.up_to for phrase in counted}) <= 1, "'up to' on both sides of 'or', or on neither")
    if len(phrases) == len(members) and len({(phrase.side, phrase.zones or ()) for phrase in phrases}) == 1:
        all_kinds = share_color([kind for phrase in phrases for kind in phrase.kinds])
        return replace(phrases[0], kinds=all_kinds, count=1, up_to=any(phrase.up_to for phrase in phrases)).cards()
    options = [option for option in map(_finished, members) if isinstance(option, This | Cards)]
    require(len(options) == len(members), "cards to pick on each side of 'or'")
    return Either(tuple(options))


def _all_of(members: Sequence[Member]) -> Both:
    for earlier, later in pairwise(members):
        if isinstance(earlier, Phrase) and earlier.count is not None and isinstance(later, Phrase) and later.is_bare:
            is_apart = later.categories == {"leader"} and not earlier.in_total
            require(is_apart, "a number or 'all' after 'and', since the first number could cover both")
    parts = tuple(map(_finished, members))
    is_limited = any(isinstance(part, Cards) and part.constraint for part in parts)
    require(not is_limited, "one kind of card under a limit on all of them")
    return Both(parts)


class _Aside(NamedTuple):
    """What a comma sets off after alternatives, and so covers them all."""

    traits: tuple[Trait, ...]
    where: Place | None

    def covering(self, member: Member) -> Phrase:
        if not isinstance(member, Phrase):
            raise Refusal("cards that a description can cover")
        kinds = tuple(replace(kind, qualifiers=kind.qualifiers + self.traits) for kind in member.kinds)
        return placed(replace(member, kinds=kinds), self.where)


def _joined(first: Member, others: tuple[tuple[str, Member], ...], aside: _Aside | None = None) -> Target:
    members = [first, *(member for _, member in others)]
    members = _share_place([aside.covering(member) for member in members] if aside else members)
    if not others:
        return _finished(members[0])
    return _one_of(members) if is_alternation(others) else _all_of(members)


def belonging_to(side: Side | None, target: Target) -> Target:
    """Checks a second mention of the owner, as in "to your hand", against the target."""
    if side is None:
        return target
    if isinstance(target, Mention):
        return msgspec.structs.replace(target, side=side)
    require(side_of(target) == side, SAME_OWNER)
    return target


def one_of(cards: Target, deeds: Callable[[Target], Iterable[Action]]) -> tuple[Action, ...]:
    """One of several things is done to the cards, which are picked first."""
    if isinstance(cards, This):
        return (ChooseOne(tuple((deed,) for deed in deeds(cards))),)
    require(isinstance(cards, PICKS), "cards to pick")
    return Select(cards), ChooseOne(tuple((deed,) for deed in deeds(Ref("it"))))


# In "K.O. A and this Character gains", what follows "and" opens the next clause.
_NEXT_CLAUSE = r"(?!'|(?:gains?|cannot|can|will|becomes?)\b)"
_next_member = rule("next target", conjunction, _member, before(_NEXT_CLAUSE), make=as_tuple)
_next_subject = rule("next subject", conjunction, _member, make=as_tuple)
_aside = rule("qualifiers set off", ",", before("with "), qualifiers, optional(place), make=_Aside)
target = rule("target", _member, repeated(_next_member), optional(_aside), make=_joined)
subject = rule("subject", _member, repeated(_next_subject), optional(_aside, comma), make=_joined)


def _among_looked(first: Phrase, others: tuple[tuple[str, Phrase], ...]) -> Target:
    def looked(phrase: Phrase) -> Phrase:
        require(phrase.side is None and phrase.zones is None, "cards among those looked at")
        return replace(phrase, side="self", zones=("looked",))

    return _joined(looked(first), tuple((joint, looked(phrase)) for joint, phrase in others))


looked_target = rule(
    "cards among those looked at",
    _counted_phrase,
    repeated(rule("more of those looked at", conjunction, _counted_phrase, make=as_tuple)),
    make=_among_looked,
)
