"""Starting and loading single games."""

import secrets
import string
from collections.abc import Sequence
from pathlib import Path

from optcg.cards.files import read_bytes
from optcg.decks import DeckSource, playable_deck
from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.api.game import Game, game_from_json, start_game
from optcg.engine.lowering.ruleset import Ruleset
from optcg.rulesets import load_ruleset

_LARGEST_SAVED_GAME = 10_000_000
_BOM_AND_SPACES = "\ufeff" + string.whitespace


@checks_arguments
def new_game(
    deck_0: DeckSource,
    deck_1: DeckSource,
    *,
    seed: int | None = None,
    first: int | None = None,
    log: bool = False,
    shuffles: Sequence[Sequence[Sequence[str]]] | None = None,
    ruleset: Ruleset | None = None,
    allow_illegal: bool = False,
) -> Game:
    """A game at its first decision.

    `first` is the seat that goes first; by default chance picks a player, who chooses. `log` keeps events. `shuffles`
    gives for each seat the deck's order, from the top, after each of its first shuffles.
    """
    ruleset = ruleset or load_ruleset()
    decks = (playable_deck(deck_0, ruleset, allow_illegal), playable_deck(deck_1, ruleset, allow_illegal))
    return start_game(ruleset, decks, secrets.randbits(32) if seed is None else seed, first, log, shuffles)


@checks_arguments
def load_game(source: str | Path, *, log: bool = False, ruleset: Ruleset | None = None) -> Game:
    """Open a saved game: a file from `Game.save`, or the text from `Game.to_json`."""
    ruleset = ruleset or load_ruleset()
    if isinstance(source, str) and (text := source.lstrip(_BOM_AND_SPACES)).startswith("{"):
        return game_from_json(text, ruleset, log)
    data = read_bytes(Path(source), _LARGEST_SAVED_GAME, "saved game")
    try:
        return game_from_json(data, ruleset, log)
    except OptcgError as error:
        raise OptcgError(f"{source}: {error}") from None
