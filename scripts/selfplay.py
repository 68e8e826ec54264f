"""What the fitting scripts share: a wide field of decks, and where the agents' source is."""

import json
import os
import random
from pathlib import Path

from optcg.cards.bundled import bundled_deck, bundled_decks
from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import table_for
from optcg.rulesets import load_ruleset

AGENTS = Path(__file__).parents[1] / "simulations" / "agents"
_LISTS_A_LEADER = 4


def training_decks() -> list[Deck]:
    """A few tournament lists of each Leader from $OPTCG_REFERENCE_DATA, or else the bundled decks."""
    folder = os.environ.get("OPTCG_REFERENCE_DATA")
    if not folder:
        return [bundled_deck(deck.name) for deck in bundled_decks()]
    rows = [json.loads(line) for line in (Path(folder) / "decks" / "tournament.jsonl").read_bytes().splitlines()]
    random.Random(0).shuffle(rows)
    by_leader: dict[str, list[Deck]] = {}
    for row in rows:
        if not row.get("issues"):
            by_leader.setdefault(row["leader"], []).append(Deck(row["leader"], row["cards"]))
    return [deck for lists in by_leader.values() for deck in lists[: min(_LISTS_A_LEADER, 1 + len(lists) // 20)]]


def training_tables(count: int, seed: int) -> list[State]:
    """Random pairs of the decks that the engine can play."""
    ruleset = load_ruleset()
    decks = []
    for deck in training_decks():
        try:
            table_for(ruleset, deck, deck)
        except OptcgError:
            continue
        decks.append(deck)
    rng = random.Random(seed)
    print(f"{len(decks)} decks of {len({deck.leader for deck in decks})} Leaders")
    return [table_for(ruleset, rng.choice(decks), rng.choice(decks)) for _ in range(count)]
