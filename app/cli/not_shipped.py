"""Naming the user's own cards and handlers, for the commands that play no run."""

from collections.abc import Iterable

from optcg.cli.output import warn
from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.results.deck_facts import not_shipped_among


def note_not_shipped(numbers: Iterable[str], ruleset: Ruleset) -> dict[str, list[str]]:
    """Name on stderr each that these cards involve. Gives the key to add to the command's JSON, if there is any."""
    own = [str(each) for each in not_shipped_among(numbers, ruleset)]
    for each in own:
        warn(f"note: {each}")
    return {"not_shipped": own} if own else {}
