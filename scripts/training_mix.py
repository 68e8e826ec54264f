"""The decks that the shipped model trains on: today's field most, and then every Leader, with lists that vary."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.pool import Pool
from optcg.cards.validation import DECK_SIZE
from optcg.simulations.training.curriculum import League, Leagues, Meeting

HELD_OUT = 10  # every tenth tournament list is kept for measuring
_INVENTED_LISTS = 12  # for each Leader
_FAVOUR = 4.0
_VARIED = 0.3


def read_rows(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def tournament_lists(reference: Path) -> tuple[list[Deck], list[Deck]]:
    """Those to train on, and those held out. No list of the second kind is of the first too."""
    rows = [row for row in read_rows(reference / "decks" / "tournament.jsonl") if not row.get("issues")]
    decks = list({(row["leader"], *sorted(row["cards"].items())): deck_of(row) for row in rows}.values())
    in_metagame = [deck_of(row) for row in read_rows(reference / "metagame" / "lists.jsonl")]
    held_out = [deck for deck in decks[::HELD_OUT] if deck not in in_metagame]
    return [deck for place, deck in enumerate(decks) if place % HELD_OUT], held_out


def deck_of(row: dict[str, Any]) -> Deck:
    return Deck(row["leader"], row["cards"])


def shipped_mix(reference: Path, pool: Pool) -> Leagues:
    rows = read_rows(reference / "metagame" / "lists.jsonl")
    eras = sorted({row["era"] for row in rows})
    by_era = [_league(deck_of(row) for row in rows if row["era"] == era and row["top"]) for era in eras]
    *earlier, field = by_era
    metagame = _league(map(deck_of, rows))
    lists = _by_leader(tournament_lists(reference)[0])
    tournament = League(lists, {leader: min(len(decks), 16) ** 0.5 for leader, decks in lists.items()})
    cards = list(pool.values())
    leaders = [card for card in cards if card.category == "leader"]
    invented = League({leader.id: _invented(leader, cards) for leader in leaders})
    meetings = [
        Meeting(0.26, field, field),
        Meeting(0.05, field),
        *(Meeting(0.21 / len(earlier), era, era) for era in earlier),
        Meeting(0.08, metagame, field),
        Meeting(0.06, metagame),
        Meeting(0.19, tournament, tournament),
        Meeting(0.05, tournament),
        Meeting(0.04, tournament, metagame),
        Meeting(0.06, invented, invented),
    ]
    played = Counter(number for league in (metagame, tournament) for number in _numbers(league, *league.lists))
    spares = {card.id: _spares(card, cards, played, (metagame, tournament)) for card in leaders}
    return Leagues(meetings, spares, _VARIED)


def _by_leader(decks: Iterable[Deck]) -> dict[str, list[Deck]]:
    lists = defaultdict(list)
    for deck in decks:
        lists[deck.leader].append(deck)
    return dict(lists)


def _league(decks: Iterable[Deck]) -> League:
    return League(_by_leader(decks), favour=_FAVOUR)


def _numbers(league: League, *leaders: str) -> list[str]:
    return [number for leader in leaders for deck in league.lists.get(leader, ()) for number in deck.cards]


def _playable(leader: Card, cards: list[Card]) -> list[Card]:
    return [card for card in cards if card.category != "leader" and set(card.colors) & set(leader.colors)]


def _spares(leader: Card, cards: list[Card], played: Counter[str], leagues: Iterable[League]) -> list[str]:
    """What a player would try: the likelier a card, the more often it is in the list."""
    own = {number for league in leagues for number in _numbers(league, leader.id)}
    return [
        card.id
        for card in _playable(leader, cards)
        for _ in range(1 + 3 * bool(set(card.types) & set(leader.types)) + (card.id in played) + 8 * (card.id in own))
    ]


def _invented(leader: Card, cards: list[Card]) -> list[Deck]:
    """Lists that no one would play, so that every card and every Leader is met."""
    rng = random.Random(leader.id)
    numbers = [
        card.id
        for card in _playable(leader, cards)
        for _ in range((6 if set(card.types) & set(leader.types) else 1) * (1 + (card.category == "character")))
    ]
    lists: list[dict[str, int]] = [{} for _ in range(_INVENTED_LISTS)]
    for copies in lists:
        while room := DECK_SIZE - sum(copies.values()):
            copies.setdefault(rng.choice(numbers), min(room, rng.choice((2, 4, 4))))
    return [Deck(leader.id, copies) for copies in lists]
