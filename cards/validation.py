"""Everything that is wrong with a deck: the construction rules (5-1-2), a format's rules, and engine support."""

import datetime
from collections.abc import Iterator, Mapping
from itertools import chain, islice
from typing import Literal

import msgspec

from optcg.cards.card import Card, where_parsing_stopped
from optcg.cards.deck import Deck
from optcg.cards.matching import atoms_of, matches
from optcg.cards.metagame import FieldOrigin
from optcg.cards.pool import Pool, set_of, shipped_sets
from optcg.cards.regulations import Ban, FormatRules, PairBan, idle_entries
from optcg.cards.unknown_numbers import unknown_card_message
from optcg.effects.atoms import AnyNumberInDeck, DeckExcludes
from optcg.effects.errors import OptcgError

DECK_SIZE = 50
COPY_LIMIT = 4
RESTRICTED_LIMIT = 1
_UNKNOWNS_WITH_HINTS = 20  # each hint searches the whole pool


class Violation(msgspec.Struct, frozen=True):
    """One broken rule. `card_id` is None where no single card is at fault."""

    code: str
    message: str
    card_id: str | None = None


class Unsupported(msgspec.Struct, frozen=True):
    """A card that the engine cannot play yet. This has no bearing on legality."""

    card_id: str
    message: str


class NotShipped(msgspec.Struct, frozen=True):
    """A card of the deck, or a handler of one, that is the user's own and not the shipped one."""

    card_id: str
    kind: Literal["imported", "replaced", "handler"]
    message: str


class Validation(msgspec.Struct, frozen=True):
    """A verdict, which is true if the deck is legal. `notes` say what could not be checked.

    `not_shipped` names what is the user's own in the deck, and `field` the field that the deck was taken from.
    """

    legal: bool
    name: str
    leader: str | None
    cards: dict[str, int]
    violations: list[Violation]
    unsupported: list[Unsupported]
    notes: list[str]
    format: str
    date: datetime.date
    regulations_as_of: datetime.date | None
    not_shipped: list[NotShipped] = []
    field: FieldOrigin | None = None

    def __bool__(self) -> bool:
        return self.legal


def validate(deck: Deck, cards: Mapping[str, Card], rules: FormatRules) -> Validation:
    """Judge by `cards` as they are. For a user's ruleset, call `handlers.legality.judge`."""
    known = _known_cards(deck, cards)
    violations = [*construction_violations(deck, cards), *_format_violations(deck, known, rules)]
    return Validation(
        legal=not violations,
        name=deck.name,
        leader=deck.leader or None,
        cards=dict(sorted(deck.cards.items())),
        violations=violations,
        unsupported=unsupported_cards(deck, cards),
        notes=[*rules.notes, *_unchecked(deck, known, rules), *idle_entries(rules.regulations, cards)],
        format=rules.name,
        date=rules.date,
        regulations_as_of=rules.regulations.as_of,
    )


def objections_to(card: Card, leader: str, cards: Mapping[str, Card], rules: FormatRules) -> list[Violation]:
    """What rules the card out whatever else the deck holds. `leader` is "" for a deck under any Leader."""
    deck = Deck(card.id, {}) if card.category == "leader" and not leader else Deck(leader, {card.id: 1})
    violations = chain(construction_violations(deck, cards), _format_violations(deck, _known_cards(deck, cards), rules))
    return [violation for violation in violations if violation.card_id == card.id]


def require_known(deck: Deck, cards: Mapping[str, Card]) -> None:
    """Raise unless the pool has every card of the deck."""
    unknown = (number for number in _numbers(deck) if number not in cards)
    problems = [unknown_card_message(number, cards) for number in islice(unknown, _UNKNOWNS_WITH_HINTS)]
    _refuse(deck, "has unknown cards", problems)


def require_playable(deck: Deck, cards: Mapping[str, Card], *, waive_legality: bool = False) -> None:
    """Raise unless every card is known and supported, and the deck is legal in `casual`.

    The need for a Leader is never waived, since no game starts without one.
    """
    require_known(deck, cards)
    _refuse(deck, "cannot be played", [violation.message for violation in _leader_violations(deck, cards)])
    _refuse(deck, "has cards that the engine cannot play", [each.message for each in unsupported_cards(deck, cards)])
    if not waive_legality:
        problems = [violation.message for violation in construction_violations(deck, cards)]
        _refuse(deck, "is not legal (--allow-illegal plays it anyway)", problems)


def unsupported_cards(deck: Deck, cards: Mapping[str, Card]) -> list[Unsupported]:
    return [_unsupported(card) for card in _known_cards(deck, cards).values() if card.unparsed]


def construction_violations(deck: Deck, cards: Mapping[str, Card]) -> Iterator[Violation]:
    """The rules of every format, which are all the rules of `casual`."""
    yield from _leader_violations(deck, cards)
    if deck.size != DECK_SIZE:
        yield Violation(
            "main_deck_wrong_size", f"The main deck must have exactly {DECK_SIZE} cards, and it has {deck.size}."
        )
    leader = cards.get(deck.leader)
    if leader is not None and leader.category != "leader":
        leader = None
    exclusions = list(atoms_of(leader, DeckExcludes)) if leader else []
    unknowns = 0
    for number, copies in sorted(deck.cards.items()):
        card = cards.get(number)
        if card is None:
            unknowns += 1
            message = unknown_card_message(number, cards, suggest=unknowns <= _UNKNOWNS_WITH_HINTS)
            yield Violation("card_id_unknown", message, number)
            continue
        if card.category == "leader":
            yield Violation("leader_in_main_deck", f"{card} is a Leader, which cannot be in the main deck.", number)
        if copies > COPY_LIMIT and not any(atoms_of(card, AnyNumberInDeck)):
            message = f"The deck has {copies} copies of {card}, and the limit is {COPY_LIMIT}."
            yield Violation("card_copy_limit_exceeded", message, number)
        if leader and card.category != "leader":
            yield from _clashes(card, leader, exclusions)


def _clashes(card: Card, leader: Card, exclusions: list[DeckExcludes]) -> Iterator[Violation]:
    # A multicoloured card is a card of each of its colours (2-3-5), so the Leader needs them all (5-1-2-2).
    if any(color not in leader.colors for color in card.colors):
        message = f"{card} is {'/'.join(card.colors)}, and the Leader {leader} is {'/'.join(leader.colors)}."
        yield Violation("card_color_mismatch_with_leader", message, card.id)
    for rule in exclusions:
        if matches(card, rule.filters):
            yield Violation("leader_deck_rule", f"The deck rule of the Leader {leader} forbids {card}.", card.id)


def _leader_violations(deck: Deck, cards: Mapping[str, Card]) -> Iterator[Violation]:
    if not deck.leader:
        yield Violation("leader_missing", "The deck has no Leader.")
    elif deck.leader not in cards:
        yield Violation("leader_card_not_found", f"The Leader {unknown_card_message(deck.leader, cards)}", deck.leader)
    elif (card := cards[deck.leader]).category != "leader":
        message = f"{card} cannot be the Leader: it is a card of the category {card.category.title()}."
        yield Violation("leader_is_not_a_leader", message, card.id)


def _format_violations(deck: Deck, known: dict[str, Card], rules: FormatRules) -> Iterator[Violation]:
    numbers = _numbers(deck)
    for number in numbers:
        card = known.get(number)
        if number in rules.banned:
            message = f"{card or number} is banned in {rules.name}{_period(rules.banned[number])}."
            yield Violation("card_banned", message, number)
        if number in rules.restricted and deck.cards.get(number, 0) > RESTRICTED_LIMIT:
            message = (
                f"{card or number} is restricted to {RESTRICTED_LIMIT} copy in {rules.name}"
                f"{_period(rules.restricted[number])}, and the deck has {deck.cards[number]}."
            )
            yield Violation("card_restricted", message, number)
        if card and rules.official:
            yield from _unreleased(card, rules)
        if card and rules.season and (block := rules.regulations.block_of(card)) and rules.has_rotated_out(block):
            allowed = ", ".join(rules.season.block_names)
            message = f"{card} is in block {block}, and {rules.name} allows blocks {allowed}."
            yield Violation("card_rotated_out", message, number)
    for pair in rules.banned_pairs:
        if all(number in numbers for number in pair.cards):
            # The card to blame is one that can be taken out, so the Leader comes first.
            first, second = sorted(pair.cards, key=lambda number: number != deck.leader)
            both = f"{known.get(first, first)} and {known.get(second, second)}"
            message = f"{both} cannot be used together in {rules.name}{_period(pair)}."
            yield Violation("banned_pair_present", message, second)


def _unreleased(card: Card, rules: FormatRules) -> Iterator[Violation]:
    if card.id not in Pool() and not rules.regulations.admits(card.id):
        key = card.id if set_of(card.id) in shipped_sets() else set_of(card.id)
        message = (
            f"{card} is your own import, and {rules.name} takes only official cards; casual takes any. If {key} is "
            f'real, give its release date in a file for --regulations: {{"version": 1, "releases": {{"{key}": '
            f'"{rules.date}"}}}}'
        )
        yield Violation("card_not_official", message, card.id)
    elif (release := rules.regulations.release_of(card.id)) and rules.date < release:
        yield Violation("card_not_released", f"{card} is not released until {release}.", card.id)


def _period(ban: Ban | PairBan) -> str:
    if ban.start is None and ban.lifted:
        return f" until {ban.lifted}, from a day that the regulations do not record"
    return f" from {ban.start}" if ban.start else ""


def _unchecked(deck: Deck, known: dict[str, Card], rules: FormatRules) -> Iterator[str]:
    leader = known.get(deck.leader)
    if leader and any(not ability.timings for ability in leader.unparsed):
        yield f"Some text of the Leader {leader} is not understood. If it is a deck rule, it was not checked."
    if rules.season:
        for card in known.values():
            if not rules.regulations.block_of(card):
                yield f"The block of {card} is not known, so its rotation was not checked."


def _unsupported(card: Card) -> Unsupported:
    stops = "; ".join(f"in ability {each.id}, {where_parsing_stopped(each)}" for each in card.unparsed)
    return Unsupported(card.id, f"{card}: {stops}. Write a handler with `optcg handlers new {card.id} --dir DIR`.")


def _numbers(deck: Deck) -> list[str]:
    """Every card number once, the Leader's first."""
    return [deck.leader, *sorted(deck.cards.keys() - {deck.leader})] if deck.leader else sorted(deck.cards)


def _known_cards(deck: Deck, cards: Mapping[str, Card]) -> dict[str, Card]:
    return {number: card for number in _numbers(deck) if (card := cards.get(number)) is not None}


def _refuse(deck: Deck, verdict: str, problems: list[str]) -> None:
    if problems:
        raise OptcgError(f"the deck {deck.name + ' ' if deck.name else ''}{verdict}: {' '.join(problems)}")
