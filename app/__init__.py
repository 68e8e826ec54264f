"""A rules engine for the One Piece Card Game.

The public API is what this module exports, and `optcg.events`, `optcg.testing`, `optcg.handlers`, `optcg.rl`,
`optcg.reports` and `optcg.effects.atoms`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from optcg.engine.version import VERSION as _VERSION

__version__ = _VERSION

# Each name is imported on first use, so that a command pays only for what it needs.
_HOMES = {
    "Advice": "simulations.coach.advice",
    "ArenaResult": "simulations.results.run_results",
    "Card": "cards.card",
    "CardRef": "engine.api.decisions",
    "CompareResult": "simulations.results.run_results",
    "Decision": "engine.api.decisions",
    "Deck": "cards.deck",
    "Game": "engine.api.game",
    "GauntletResult": "simulations.results.run_results",
    "IllegalMoveError": "engine.api.game",
    "Interrupted": "simulations.runs.runner",
    "MatchResult": "simulations.results.run_results",
    "MatrixResult": "simulations.results.run_results",
    "OptcgError": "effects.errors",
    "Option": "engine.api.decisions",
    "Outcome": "engine.api.game",
    "Replay": "simulations.replays.replay",
    "Ruleset": "engine.lowering.ruleset",
    "SavedGameWarning": "engine.api.game",
    "TuneResult": "simulations.results.run_results",
    "View": "engine.api.views",
    "advise": "simulations.coach.advice",
    "arena": "lab",
    "compare": "lab",
    "gauntlet": "lab",
    "load_game": "games",
    "load_replay": "simulations.replays.replay",
    "load_ruleset": "rulesets",
    "make_card": "cards.importers",
    "matrix": "lab",
    "new_game": "games",
    "read_deck": "decks",
    "simulate": "lab",
    "suggest": "simulations.coach.advice",
    "tune": "lab",
    "validate": "decks",
}
__all__ = list(_HOMES)

if TYPE_CHECKING:
    from optcg.cards.card import Card as Card
    from optcg.cards.deck import Deck as Deck
    from optcg.cards.importers import make_card as make_card
    from optcg.decks import read_deck as read_deck
    from optcg.decks import validate as validate
    from optcg.effects.errors import OptcgError as OptcgError
    from optcg.engine.api.decisions import CardRef as CardRef
    from optcg.engine.api.decisions import Decision as Decision
    from optcg.engine.api.decisions import Option as Option
    from optcg.engine.api.game import Game as Game
    from optcg.engine.api.game import IllegalMoveError as IllegalMoveError
    from optcg.engine.api.game import Outcome as Outcome
    from optcg.engine.api.game import SavedGameWarning as SavedGameWarning
    from optcg.engine.api.views import View as View
    from optcg.engine.lowering.ruleset import Ruleset as Ruleset
    from optcg.games import load_game as load_game
    from optcg.games import new_game as new_game
    from optcg.lab import arena as arena
    from optcg.lab import compare as compare
    from optcg.lab import gauntlet as gauntlet
    from optcg.lab import matrix as matrix
    from optcg.lab import simulate as simulate
    from optcg.lab import tune as tune
    from optcg.rulesets import load_ruleset as load_ruleset
    from optcg.simulations.coach.advice import Advice as Advice
    from optcg.simulations.coach.advice import advise as advise
    from optcg.simulations.coach.advice import suggest as suggest
    from optcg.simulations.replays.replay import Replay as Replay
    from optcg.simulations.replays.replay import load_replay as load_replay
    from optcg.simulations.results.run_results import ArenaResult as ArenaResult
    from optcg.simulations.results.run_results import CompareResult as CompareResult
    from optcg.simulations.results.run_results import GauntletResult as GauntletResult
    from optcg.simulations.results.run_results import MatchResult as MatchResult
    from optcg.simulations.results.run_results import MatrixResult as MatrixResult
    from optcg.simulations.results.run_results import TuneResult as TuneResult
    from optcg.simulations.runs.runner import Interrupted as Interrupted
else:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'optcg' has no attribute {name!r}")
        return getattr(import_module(f"optcg.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
