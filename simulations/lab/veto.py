"""A second opinion on a swap: a gain that is gone when a stronger pilot plays both lists was the pilot's doing."""

import msgspec

from optcg.cards.deck import Deck
from optcg.simulations.agents.names import search_behind
from optcg.simulations.lab.matches import Field
from optcg.simulations.results.intervals import paired_difference
from optcg.simulations.results.run_results import Suggestion
from optcg.simulations.runs.pairing import Pairing, derived_seed
from optcg.simulations.runs.runner import Runner
from optcg.simulations.runs.settings import Settings
from optcg.simulations.runs.tasks import PairedMatch

PAIRS = 200


def after_veto(settings: Settings, runner: Runner, deck: Deck, field: Field, suggestion: Suggestion) -> Suggestion:
    """So few games cannot confirm a small gain, so they veto only one that they rule out."""
    pilot = search_behind(settings.agents[0])
    if pilot is None or not suggestion.confirmed:
        return suggestion
    tasks = []
    for place, (opponent, pairs) in enumerate(zip(field.decks, field.allot(PAIRS), strict=True)):
        rest = (pilot, settings.agents[1]), derived_seed(settings.seed, "veto", place), settings.first
        old, new = Pairing((deck, opponent), *rest), Pairing((suggestion.deck, opponent), *rest, deck)
        tasks.append(PairedMatch(old, new, start=place % 2, stop=place % 2 + pairs))  # so that either goes first
    difference = paired_difference([new.paired for _, new in runner.play(tasks)], field.shares)
    vetoed = (difference.value or 0) <= 0 and difference.high < (suggestion.difference.value or 0)
    confirmed = not vetoed and not runner.interrupted
    return msgspec.structs.replace(suggestion, with_search=difference, vetoed=vetoed, confirmed=confirmed)
