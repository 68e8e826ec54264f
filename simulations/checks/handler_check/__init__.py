"""Trying one card in seeded random games: does each ability resolve, and does every copy of a game play on alike?"""

from optcg.cards.card import where_parsing_stopped
from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.checks.handler_check.checker import Checker
from optcg.simulations.checks.handler_check.findings import CardCheck, Fault


@checks_arguments
def check_card(number: str, ruleset: Ruleset, *, games: int = 50, seed: int = 0) -> CardCheck:
    """Play random games with decks built around the card. The result's `faults` is empty if all went well."""
    if number not in ruleset.cards:
        raise OptcgError(f"unknown card {number!r}; add new cards with `optcg cards import FILE`")
    card = ruleset.cards[number]
    if card.unparsed:
        advice = f"no handler fills it; start one with `optcg handlers new {number} --dir DIR`, or give --handlers PATH"
        stops = (f"ability {part.id}: {where_parsing_stopped(part)} and {advice}" for part in card.unparsed)
        return CardCheck(number, faults=[Fault("unsupported", message) for message in stops])
    return Checker(card, ruleset, seed).run(games)
