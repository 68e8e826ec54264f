"""Joining the shipped pool, the user's imported cards and the handlers into one ruleset."""

from collections.abc import Sequence
from pathlib import Path

from optcg.cards.imports import imported_cards
from optcg.cards.pool import Pool
from optcg.engine.ruleset import Ruleset


def load_ruleset(handlers: Sequence[Path] = ()) -> Ruleset:
    return Ruleset(Pool(imported_cards()))
