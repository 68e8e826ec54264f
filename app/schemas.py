"""The JSON Schemas of stored formats, results and what a game shows."""

from importlib import import_module
from typing import Any, NamedTuple

import msgspec

from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError


class _Shape(NamedTuple):
    module: str
    name: str
    summary: str


SHAPES = {
    "atoms": _Shape("effects.atoms", "Ability", "One ability, with every atom that it can hold"),
    "card": _Shape("cards.card", "Card", "A card's stats and abilities"),
    "deck": _Shape("cards.deck", "Deck", "A deck in a replay or a result"),
    "view": _Shape("engine.api.views", "View", "What one seat may know of a game"),
    "decision": _Shape("engine.api.decisions", "Decision", "A pending decision and its options"),
    "event": _Shape("engine.api.events", "Event", "One event of a game"),
    "saved-game": _Shape("engine.api.game", "SavedGame", "A file from Game.save or `replay --save`"),
    "replay": _Shape("simulations.replays.replay", "Replay", "A file from --record"),
    "run": _Shape("simulations.runs.run_folder", "StoredRun", "run.json in a folder from --out"),
    "result": _Shape("simulations.runs.run_folder", "StoredResult", "result.json in a folder from --out"),
    "soak-fault": _Shape("simulations.checks.soak.reproduction", "Reproduction", "A fault that `soak` has saved"),
    "imported-cards": _Shape("cards.imports", "ImportStore", "The cards from `cards import`"),
    "regulations": _Shape("cards.regulations", "Regulations", "A file for --regulations"),
    "field": _Shape("cards.metagame", "Metagame", "A file from `field make`"),
    "model": _Shape("simulations.agents.learned.model", "StoredModel", "A file from `train`"),
    "saved-deck": _Shape("server.stored", "SavedDeck", "A deck that `serve` keeps"),
    "job": _Shape("server.stored", "Job", "A result that `serve` keeps"),
    "sitting": _Shape("server.stored", "Sitting", "A game that `serve` keeps"),
    "validate": _Shape("cards.validation", "Validation", "`validate --json`"),
    "simulate": _Shape("simulations.results.run_results", "MatchResult", "`simulate --json`"),
    "matrix": _Shape("simulations.results.run_results", "MatrixResult", "`matrix --json`"),
    "gauntlet": _Shape("simulations.results.run_results", "GauntletResult", "`gauntlet --json`"),
    "compare": _Shape("simulations.results.run_results", "CompareResult", "`compare --json`"),
    "tune": _Shape("simulations.results.run_results", "TuneResult", "`tune --json`"),
    "arena": _Shape("simulations.results.run_results", "ArenaResult", "`arena --json`"),
    "train": _Shape("simulations.results.run_results", "TrainResult", "`train --json`"),
    "hand": _Shape("simulations.coach.mulligan.verdict", "HandVerdict", "`mulligan --hand --json`"),
    "mulligan": _Shape("simulations.coach.mulligan.guide", "MulliganGuide", "`mulligan --json`"),
}


@checks_arguments
def json_schema(name: str) -> dict[str, Any]:
    """It is derived from the types that read and write the data, so it cannot fall behind them."""
    if name not in SHAPES:
        raise OptcgError(f"there is no schema {name!r}; choose one of: {', '.join(SHAPES)}")
    shape = SHAPES[name]
    body = msgspec.json.schema(getattr(import_module(f"optcg.{shape.module}"), shape.name))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "description": shape.summary, **body}
