"""`optcg cards`: show, search and count the cards in force."""

from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from optcg.cards.card import Card, where_parsing_stopped
from optcg.cards.coverage import Coverage, coverage_by_set, coverage_of, newest_shipped_sets, support_of
from optcg.cards.imports import imported_cards
from optcg.cards.pool import Pool
from optcg.cards.regulations import FormatRules, idle_entries, load_regulations
from optcg.cards.validation import objections_to
from optcg.cli import cards_import
from optcg.cli.card_argument import CARD_HELP, find_card
from optcg.cli.cards_generate import generate
from optcg.cli.options import HandlerPaths, JsonFlag, RegulationsFile, ruleset_for
from optcg.cli.output import EXIT_NO, say, say_json, say_table, warn
from optcg.cli.stats_line import stats_line
from optcg.effects.atoms import Ability, Unparsed

if TYPE_CHECKING:
    from optcg.engine.lowering.ruleset import Ruleset

cards = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Show, search, count, import and generate cards.")


class _ShownAbility(msgspec.Struct):
    id: str
    source: str
    text: str
    atoms: Ability | Unparsed


@cards.command()
def show(
    wanted: Annotated[list[str], typer.Argument(metavar="CARD...", help=CARD_HELP)],
    handlers: HandlerPaths = None,
    as_json: JsonFlag = False,
) -> None:
    """Show a card as the engine reads it, and where each ability comes from."""
    ruleset = ruleset_for(handlers)
    before_handlers = Pool(imported_cards())
    for index, card in enumerate([find_card(text, ruleset.cards) for text in wanted]):
        bare = before_handlers[card.id]
        abilities = [_described(ability, bare) for ability in card.abilities]
        origin = "imported" if bare in before_handlers.added else "shipped"
        handled_by = ruleset.handled.get(card.id, ())
        if as_json:
            sources = {"origin": origin, "support": support_of(card, ruleset.handled), "handlers": handled_by}
            say_json({**msgspec.structs.asdict(card), "abilities": abilities, **sources})
            continue
        if index:
            say()
        say(f"{card}, imported" if origin == "imported" else str(card))
        say(stats_line(card))
        say(f"Types: {' / '.join(card.types) or 'none'}")
        if card.unconfirmed:
            say("Unconfirmed: its stats and text could not be checked against an official card list.")
        for ability in abilities:
            say(f"\n{ability.id} ({ability.source}): {ability.text}")
        if not abilities:
            say("\nNo text.")
        for description in handled_by:
            say(f"\nHandler: {description}")


def _described(ability: Ability | Unparsed, before_handlers: Card) -> _ShownAbility:
    from optcg.effects.render import render_ability

    if isinstance(ability, Unparsed):
        return _ShownAbility(ability.id, "unsupported", f"needs a handler; {where_parsing_stopped(ability)}", ability)
    source = "grammar" if ability in before_handlers.abilities else "handler"
    return _ShownAbility(ability.id, source, render_ability(ability, before_handlers.category), ability)


@cards.command()
def search(
    words: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", help="Part of the name.")] = None,
    name: Annotated[str, typer.Option(help="The same as NAME.")] = "",
    color: Annotated[list[str] | None, typer.Option("--color", "--colour", help="A color that it has.")] = None,
    category: Annotated[str, typer.Option(help="leader, character, event or stage.")] = "",
    cost: Annotated[str, typer.Option(help="A number, a range such as 2-4, or 5+.")] = "",
    power: Annotated[str, typer.Option(help="A number or a range.")] = "",
    counter: Annotated[str, typer.Option(help="A number or a range.")] = "",
    types: Annotated[list[str] | None, typer.Option("--type", help="Part of a type, such as Navy.")] = None,
    attribute: Annotated[list[str] | None, typer.Option(help="An attribute, such as slash.")] = None,
    keyword: Annotated[list[str] | None, typer.Option(help="A keyword that it has, gains or grants.")] = None,
    timing: Annotated[list[str] | None, typer.Option(help="A timing, such as on_play or trigger.")] = None,
    does: Annotated[list[str] | None, typer.Option(help="What an effect does: draw, ko, rest, to_hand...")] = None,
    text: Annotated[str, typer.Option(help="A phrase in the text that `cards show` prints.")] = "",
    set_code: Annotated[str, typer.Option("--set", help="A set, such as OP05.")] = "",
    leader: Annotated[str, typer.Option(metavar="CARD", help="Only what this Leader's deck may hold.")] = "",
    date: Annotated[
        str | None, typer.Option("--date", "--legal-on", metavar="YYYY-MM-DD", help="Only what is legal on this day.")
    ] = None,
    format_name: Annotated[
        str, typer.Option("--format", metavar="NAME", help="Only what is legal in it. Default with --date: standard.")
    ] = "",
    regulations: RegulationsFile = None,
    handlers: HandlerPaths = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the cards that meet all the options. Exits with 1 if none does."""
    from optcg.cards import search as searching

    query = searching.Query(
        name=" ".join([*(words or ()), name]),
        set_code=set_code,
        category=category,
        colors=color or (),
        cost=cost,
        power=power,
        counter=counter,
        types=types or (),
        attributes=attribute or (),
        keywords=keyword or (),
        timings=timing or (),
        does=does or (),
        text=text,
    )
    ruleset = ruleset_for(handlers)
    found = searching.search(ruleset.cards.values(), query)
    asks_legality = bool(date or format_name or regulations)
    if leader or asks_legality:
        rules = load_regulations(regulations).rules(format_name or ("standard" if asks_legality else "casual"), date)
        found = _allowed(found, leader, ruleset, rules)
    if not found:
        warn("No card matches.")
        raise typer.Exit(EXIT_NO)
    if as_json:
        for card in found:
            say_json({key: value for key, value in msgspec.structs.asdict(card).items() if key != "abilities"})
    else:
        rows = [(card.id, card.name, stats_line(card)) for card in found]
        say_table(("Card", "Name", "Stats"), rows, left=3)


def _allowed(found: list[Card], leader: str, ruleset: "Ruleset", rules: FormatRules) -> list[Card]:
    from optcg.handlers.legality import cards_judged

    judged = cards_judged(ruleset, rules)
    notes = [*rules.notes, *idle_entries(rules.regulations, judged)]
    if leader:
        chosen = judged[find_card(leader, ruleset.cards, category="leader").id]
        notes += [violation.message for violation in objections_to(chosen, "", judged, rules)]
        leader = chosen.id
    for note in notes:
        warn(f"warning: {note}")
    return [card for card in found if not objections_to(judged[card.id], leader, judged, rules)]


@cards.command()
def coverage(handlers: HandlerPaths = None, as_json: JsonFlag = False) -> None:
    """Count, by set, the cards that the grammar reads, that have handlers, and that cannot be played."""
    ruleset = ruleset_for(handlers)
    in_force = list(ruleset.cards.values())
    total, by_set = coverage_of(in_force, ruleset.handled), coverage_by_set(in_force, ruleset.handled)
    unsupported = [card.id for card in in_force if card.unparsed]
    newest = newest_shipped_sets()
    if as_json:
        details = {"newest_set": newest["OP"], "unsupported_cards": unsupported, "sets": by_set}
        say_json({**msgspec.structs.asdict(total), **details})
        return
    rows = [(label, *msgspec.structs.astuple(row), _share(row)) for label, row in (*by_set.items(), ("All", total))]
    say_table(("Set", "Cards", "No text", "Grammar", "Handler", "Unsupported", "Grammar share"), rows)
    if unsupported:
        say(f"\nThese need a handler: {' '.join(unsupported)}")
    others = ", ".join(code for series, code in newest.items() if series != "OP")
    say(f"\nThe newest shipped set is {newest['OP']} (and {others}). Add later ones with `optcg cards import FILE`.")


def _share(counts: Coverage) -> str:
    return "-" if counts.grammar_share is None else f"{counts.grammar_share:.1%}"


cards.command("import")(cards_import.import_)
cards.command()(cards_import.imports)
cards.command()(cards_import.remove)
cards.command()(generate)
