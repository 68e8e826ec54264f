"""Inventing cards that play as their colour does."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import get_args

from optcg.cards.card import Card
from optcg.cards.pool import Pool
from optcg.effects.atoms import Ability, Atom, Category, Color, Unparsed, walk
from optcg.effects.errors import OptcgError
from optcg.effects.generate import Composer, Habits, Identity, nonsense_in
from optcg.effects.render import render_card_text

CATEGORIES: tuple[Category, ...] = ("leader", "character", "event", "stage")
COLORS: tuple[Color, ...] = get_args(Color)

_MOST_DRAFTS = 500
_NEIGHBOURS = 2
_EPITHETS = ("Salt", "Iron", "Storm", "Coral", "Ember", "Fog", "Thunder", "Glass", "Tide", "Midnight", "Gale", "Brass")
_NOUNS: dict[Category, tuple[str, ...]] = {
    "leader": ("Captain", "Commodore", "Queen", "Warlord", "Regent", "Chief"),
    "character": ("Lookout", "Gunner", "Cook", "Duelist", "Navigator", "Surgeon", "Smuggler", "Bosun", "Diver"),
    "event": ("Broadside", "Gambit", "Ambush", "Parry", "Mutiny", "Volley"),
    "stage": ("Harbor", "Galleon", "Lighthouse", "Reef", "Fortress", "Market"),
}


@dataclass(frozen=True)
class _Precedent:
    """The cards of one colour that have text, each with the set of its atoms, and what they do."""

    cards: tuple[tuple[Card, frozenset[Atom]], ...]
    habits: Habits


@lru_cache(maxsize=len(COLORS))
def _precedent(added: tuple[Card, ...], color: Color) -> _Precedent:
    cards = tuple(card for card in Pool(added).values() if color in card.colors and card.abilities)
    habits = Habits((card.category, card.abilities) for card in cards)
    return _Precedent(tuple((card, frozenset(walk(card.abilities))) for card in cards), habits)


def generate_card(pool: Pool, color: Color, category: Category, seed: int) -> Card:
    """A new card whose text parses back to its atoms. The same pool and arguments give the same card."""
    if color not in COLORS:
        raise OptcgError(f"unknown color {color!r}; choose from {', '.join(COLORS)}")
    if category not in CATEGORIES:
        raise OptcgError(f"cannot generate a card of category {category!r}; choose from {', '.join(CATEGORIES)}")
    if seed < 0:
        raise OptcgError(f"the seed must be 0 or more, not {seed}")
    precedent = _precedent(pool.added, color)
    peers = [(card, atoms) for card, atoms in precedent.cards if card.category == category]
    if not peers:
        raise OptcgError(f"the pool has no {color} {category} with text to learn from")

    random = Random(f"{color} {category} {seed}")
    kin, _ = random.choice(peers)
    name = f"{random.choice(_EPITHETS)} {random.choice(_NOUNS[category])}"
    composer = Composer(precedent.habits, Identity(category, name, kin.types[0] if kin.types else name), random)
    abilities = _first_sound_draft(composer, printed=[card.abilities for card, _ in peers])
    body = _most_alike(peers, frozenset(walk(abilities)), random)
    return Card(
        id=f"GEN{COLORS.index(color) + 1}{CATEGORIES.index(category) + 1}-{seed:03}",
        name=name,
        category=category,
        colors=(color,),
        cost=body.cost,
        power=body.power,
        counter=body.counter,
        life=body.life,
        attributes=kin.attributes,
        types=kin.types,
        abilities=abilities,
    )


def _most_alike(peers: list[tuple[Card, frozenset[Atom]]], atoms: frozenset[Atom], random: Random) -> Card:
    """A real card to take the stats from, so that a strong effect costs what such effects cost.

    Cards of one colour come first, since a Leader pays for a second colour with Life.
    """
    ranked = sorted(peers, key=lambda peer: (len(peer[0].colors), -len(atoms & peer[1]) / len(atoms | peer[1])))
    return random.choice([card for card, _ in ranked[:_NEIGHBOURS] if len(card.colors) == len(ranked[0][0].colors)])


def _first_sound_draft(composer: Composer, printed: list[tuple[Ability | Unparsed, ...]]) -> tuple[Ability, ...]:
    category = composer.identity.category
    for _ in range(_MOST_DRAFTS):
        try:
            abilities = composer.abilities()
        except LookupError:
            continue
        if abilities not in printed and not nonsense_in(abilities, category) and _reads_back(abilities, category):
            return abilities
    raise OptcgError(f"the pool has too few readable {category} cards of that color to learn from")


def _reads_back(abilities: tuple[Ability, ...], category: Category) -> bool:
    """Some compositions have no wording that means just them, such as two "if"s of different reach."""
    from optcg.effects.grammar import parse_card

    return tuple(parse_card(*printed_text(abilities, category))) == abilities


def printed_text(abilities: tuple[Ability | Unparsed, ...], category: Category) -> tuple[str, str]:
    """The effect and the Trigger, as a card prints them."""
    effect = render_card_text((ability for ability in abilities if ability.id != "trigger"), category)
    return effect, render_card_text((ability for ability in abilities if ability.id == "trigger"), category)
