"""Signs that a difference between two lists comes from how the agent pilots a card, and not from the card."""

from collections.abc import Iterator, Sequence

from optcg.cards.card import Card
from optcg.engine.lowering.ruleset import Ruleset, face_of
from optcg.simulations.agents.learned.model import load_model
from optcg.simulations.agents.names import data_file
from optcg.simulations.features.sparse.traits import identity_of
from optcg.simulations.results.run_results import Change
from optcg.simulations.runs.tally import CardTally, Tally

_FEWEST_DRAWN = 30
_SELDOM = 0.3  # of the games in which it was drawn


def piloting_notes(
    ruleset: Ruleset, agent: str, changes: Sequence[Change], before: Sequence[Tally], after: Sequence[Tally]
) -> tuple[str, ...]:
    """A sentence for each sign. A changed card is judged in the list that has more of it."""
    old, new = (sum(tallies, Tally()) for tallies in (before, after))
    model_file = data_file(agent)
    known = None if model_file is None else frozenset(load_model(model_file).traits)
    notes = []
    for change in changes:
        card = ruleset.cards[change.number]
        if known is not None and identity_of(card) not in known:
            notes.append(f"The agent has not trained with {card}, and plays it as it would cards like it.")
        notes += _signs_in_play(ruleset, card, new if change.new > change.old else old)
    return tuple(notes)


def _signs_in_play(ruleset: Ruleset, card: Card, tally: Tally) -> Iterator[str]:
    counts = tally.cards.get(card.id, CardTally())
    if not card.abilities or counts.drawn < _FEWEST_DRAWN:
        return
    if counts.played + counts.countered < _SELDOM * counts.drawn:
        used = (counts.played + counts.countered) / counts.drawn
        yield f"The agent played or countered with only {used:.2f} copies of {card} for each game that it drew one."
    elif face_of(ruleset, card.id).activated and counts.played:
        uses = tally.activated.get(card.id, 0) / counts.played
        yield f"What {card} is worth depends on when it is activated. The agent did so {uses:.1f} times for each play."
