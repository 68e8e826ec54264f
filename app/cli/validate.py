"""`optcg validate`."""

from typing import Annotated

import typer

from optcg.cards import validation
from optcg.cards.decklist import read_deck
from optcg.cards.regulations import load_regulations
from optcg.cli.options import DECK_HELP, HandlerPaths, JsonFlag, RegulationsDate, RegulationsFile, ruleset_for
from optcg.cli.output import EXIT_BAD_INPUT, EXIT_NO, say, say_json, warn
from optcg.effects.errors import OptcgError


def validate(
    decks: Annotated[list[str], typer.Argument(metavar="DECK...", help=DECK_HELP)],
    format_name: Annotated[
        str, typer.Option("--format", metavar="NAME", help="standard, extra, casual, or one from --regulations.")
    ] = "standard",
    date: RegulationsDate = None,
    regulations: RegulationsFile = None,
    handlers: HandlerPaths = None,
    json: JsonFlag = False,
) -> None:
    """Say everything that is wrong with each deck. Exit 1 if one is illegal, 2 if one cannot be read."""
    rules = load_regulations(regulations).rules(format_name, date)
    cards = ruleset_for(handlers).cards
    for note in rules.notes:
        warn(f"warning: {note}")
    status = 0
    for source in decks:
        try:
            result = validation.validate(read_deck(source, cards), cards, rules)
        except OptcgError as error:
            status = EXIT_BAD_INPUT
            warn(f"error: {error}")
            if json and len(decks) > 1:  # keeps each line beside its input
                say_json({"legal": False, "error": str(error)})
            continue
        status = max(status, 0 if result.legal else EXIT_NO)
        if json:
            say_json(result)
        else:
            leader = str(cards.get(result.leader, result.leader)) if result.leader else "no Leader"
            _describe(result, leader, [note for note in result.notes if note not in rules.notes])
    if not json and status != EXIT_BAD_INPUT:
        say(f"Regulations as of {rules.regulations.as_of}.")
    raise typer.Exit(status)


def _describe(result: validation.Validation, leader: str, notes: list[str]) -> None:
    verdict = "legal" if result.legal else "not legal"
    say(f"{result.name or 'Deck'}: {verdict} in {result.format} on {result.date}")
    say(f"  {leader}, {sum(result.cards.values())} cards")
    for violation in result.violations:
        say(f"  {violation.code}: {violation.message}")
    for note in notes:
        say(f"  note: {note}")
    if result.unsupported:
        say("  The engine cannot play these cards yet, which does not affect legality:")
        for card in result.unsupported:
            say(f"    {card.message}")
