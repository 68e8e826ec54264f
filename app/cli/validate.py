"""`optcg validate`."""

from collections.abc import Iterator
from typing import Annotated

import typer
from msgspec.structs import replace

from optcg.cards.regulations import FormatRules, load_regulations
from optcg.cards.validation import Validation
from optcg.cli.options import HandlerPaths, JsonFlag, RegulationsDate, RegulationsFile, ruleset_for
from optcg.cli.output import EXIT_BAD_INPUT, EXIT_NO, say, say_json, warn
from optcg.decks import read_deck
from optcg.effects.errors import OptcgError
from optcg.engine.lowering.ruleset import Ruleset
from optcg.handlers.legality import cards_judged, judge
from optcg.opponents import group_of

_DECKS_HELP = "Files, -, pasted lists or links, names such as ST01, folders of lists, or fields."


def validate(
    decks: Annotated[list[str], typer.Argument(metavar="DECK...", help=_DECKS_HELP)],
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
    ruleset = ruleset_for(handlers)
    for note in rules.notes:
        warn(f"warning: {note}")
    status = 0
    results = [result for argument in decks for result in _verdicts(argument, ruleset, rules)]
    for result in results:
        if isinstance(result, OptcgError):
            status = EXIT_BAD_INPUT
            warn(f"error: {result}")
            if json and len(results) > 1:  # keeps each line beside its input
                say_json({"legal": False, "error": str(result)})
            continue
        status = max(status, 0 if result.legal else EXIT_NO)
        if json:
            say_json(result)
        else:
            cards = cards_judged(ruleset, rules)
            leader = str(cards.get(result.leader, result.leader)) if result.leader else "no Leader"
            _describe(result, leader, [note for note in result.notes if note not in rules.notes])
    if not json and status != EXIT_BAD_INPUT:
        for origin in dict.fromkeys(each.field for each in results if isinstance(each, Validation) and each.field):
            say(f"Field: {origin}")
        say(f"Regulations as of {rules.regulations.as_of}.")
    raise typer.Exit(status)


def _verdicts(argument: str, ruleset: Ruleset, rules: FormatRules) -> Iterator[Validation | OptcgError]:
    """For each deck that the argument stands for, its verdict or why it cannot be read."""
    try:
        group = group_of(argument)
    except OptcgError as error:
        yield error
        return
    for source in group.members:
        try:
            yield replace(judge(read_deck(source, ruleset=ruleset), ruleset, rules), field=group.origin)
        except OptcgError as error:
            yield error


def _describe(result: Validation, leader: str, notes: list[str]) -> None:
    verdict = "legal" if result.legal else "not legal"
    say(f"{result.name or 'Deck'}: {verdict} in {result.format} on {result.date}")
    say(f"  {leader}, {sum(result.cards.values())} cards")
    for violation in result.violations:
        say(f"  {violation.code}: {violation.message}")
    for note in [*notes, *(each.message for each in result.not_shipped)]:
        say(f"  note: {note}")
    if result.unsupported:
        say("  The engine cannot play these cards yet, which does not affect legality:")
        for card in result.unsupported:
            say(f"    {card.message}")
