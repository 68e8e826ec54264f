"""Inventing cards that play as their colour does."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import get_args

from optcg.cards.card import Card
from optcg.cards.pool import Pool
from optcg.effects.atoms import Ability, Category, Color, Unparsed
from optcg.effects.errors import OptcgError
from optcg.effects.generate import Composer, Habits, Identity, nonsense_in
from optcg.effects.render import render_card_text

CATEGORIES: tuple[Category, ...] = ("leader", "character", "event", "stage")
COLORS: tuple[Color, ...] = get_args(Color)

_MOST_DRAFTS = 500
_EPITHETS = ("Salt", "Iron", "Storm", "Coral", "Ember", "Fog", "Thunder", "Glass", "Tide", "Midnight", "Gale", "Brass")
_NOUNS: dict[Category, tuple[str, ...]] = {
    "leader": ("Captain", "Commodore", "Queen", "Warlord", "Regent", "Chief"),
    "character": ("Lookout", "Gunner", "Cook", "Duelist", "Navigator", "Surgeon", "Smuggler", "Bosun", "Diver"),
    "event": ("Broadside", "Gambit", "Ambush", "Parry", "Mutiny", "Volley"),
    "stage": ("Harbor", "Galleon", "Lighthouse", "Reef", "Fortress", "Market"),
}


@dataclass(frozen=True)
class _Precedent:
    """The cards of one colour that have text, and what they do."""

    cards: tuple[Card, ...]
    habits: Habits


@lru_cache(maxsize=len(COLORS))
def _precedent(added: tuple[Card, ...], color: Color) -> _Precedent:
    cards = tuple(card for card in Pool(added).values() if color in card.colors and card.abilities)
    return _Precedent(cards, Habits((card.category, card.abilities) for card in cards))


def generate_card(pool: Pool, color: Color, category: Category, seed: int) -> Card:
    """A new card whose text parses back to its atoms. The same pool and arguments give the same card."""
    if color not in COLORS:
        raise OptcgError(f"unknown color {color!r}; choose from {', '.join(COLORS)}")
    if category not in CATEGORIES:
        raise OptcgError(f"cannot generate a card of category {category!r}; choose from {', '.join(CATEGORIES)}")
    if seed < 0:
        raise OptcgError(f"the seed must be 0 or more, not {seed}")
    precedent = _precedent(pool.added, color)
    peers = [card for card in precedent.cards if card.category == category]
    if not peers:
        raise OptcgError(f"the pool has no {color} {category} with text to learn from")

    random = Random(f"{color} {category} {seed}")
    body, kin = random.choice(peers), random.choice(peers)
    name = f"{random.choice(_EPITHETS)} {random.choice(_NOUNS[category])}"
    composer = Composer(precedent.habits, Identity(category, name, kin.types[0] if kin.types else name), random)
    return Card(
        id=f"GEN{COLORS.index(color) + 1}{CATEGORIES.index(category) + 1}-{seed:03}",
        name=name,
        category=category,
        colors=body.colors if category == "leader" else (color,),  # a Leader's Life goes with its number of colours
        cost=body.cost,
        power=body.power,
        counter=body.counter,
        life=body.life,
        attributes=kin.attributes,
        types=kin.types,
        abilities=_first_sound_draft(composer),
    )


def _first_sound_draft(composer: Composer) -> tuple[Ability, ...]:
    category = composer.identity.category
    for _ in range(_MOST_DRAFTS):
        try:
            abilities = composer.abilities()
        except LookupError:
            continue
        if not nonsense_in(abilities, category) and _reads_back(abilities, category):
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
