"""Atoms back to plain card text. Every atom renders, and what the grammar read renders to text that it reads the same.

Each function takes the category of the card that bears the text, to say "this Character" and not "this card".
"""

from collections.abc import Iterable

from optcg.effects.atoms import Ability, Action, Category, Target, Unparsed
from optcg.effects.render.abilities import ability_text
from optcg.effects.render.nouns import target_text
from optcg.effects.render.sentences import sentences
from optcg.effects.render.voice import Voice

__all__ = ["render_ability", "render_actions", "render_card_text", "render_target"]


def render_card_text(abilities: Iterable[Ability | Unparsed], category: Category | None = None) -> str:
    """Each ability on a new line. The modes of a choice have lines of their own."""
    return "\n".join(render_ability(ability, category) for ability in abilities)


def render_ability(ability: Ability | Unparsed, category: Category | None = None) -> str:
    return ability_text(ability, Voice(category))


def render_actions(actions: Iterable[Action], category: Category | None = None) -> str:
    """Whole sentences: "Draw 1 card. Then, rest this Character."."""
    return sentences(tuple(actions), Voice(category))


def render_target(target: Target, category: Category | None = None) -> str:
    """A noun phrase: "up to 1 of your opponent's Characters"."""
    return target_text(target, Voice(category))
