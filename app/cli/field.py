"""`optcg field`: show a field, and make one from lists."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from optcg.cards.card import Card
from optcg.cards.metagame import FIELD_FILE, Metagame
from optcg.cli.options import HandlerPaths, JsonFlag, ruleset_for
from optcg.cli.output import say, say_json, say_table
from optcg.cli.output_files import check_outputs
from optcg.fields import load_field, make_field
from optcg.opponents import FIELD

field = typer.Typer(help="Show the field, or make your own.", no_args_is_help=True, rich_markup_mode=None)


@field.command()
def show(
    source: Annotated[str, typer.Argument(metavar="[FILE]", help="A field file. Default: the shipped field.")] = FIELD,
    json: JsonFlag = False,
) -> None:
    """Show a field's decks and shares, with its date and source."""
    _describe(load_field(source), ruleset_for(None).cards, json)


@field.command()
def make(
    lists: Annotated[list[str], typer.Argument(metavar="FOLDER...", help="Folders of deck lists, or single lists.")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="The field file to write.")],
    name: Annotated[str, typer.Option(help="Default: the folder's name.")] = "",
    date: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="When it was played. Default: today.")] = None,
    source: Annotated[str, typer.Option(help="Where the lists are from. Default: how many there are.")] = "",
    top: Annotated[int | None, typer.Option(min=1, metavar="N", help="Keep only the most played Leaders.")] = None,
    handlers: HandlerPaths = None,
    allow_illegal: Annotated[bool, typer.Option("--allow-illegal", help="Let an illegal list be chosen.")] = False,
    json: JsonFlag = False,
) -> None:
    """Count lists by Leader, and keep each Leader's most typical list and its share in one file."""
    check_outputs([(out, FIELD_FILE)])
    ruleset = ruleset_for(handlers)
    made = make_field(lists, name=name, date=date, source=source, top=top, ruleset=ruleset, allow_illegal=allow_illegal)
    made.save(out)
    _describe(made, ruleset.cards, json)


def _describe(shown: Metagame, cards: Mapping[str, Card], json: bool) -> None:
    if json:
        say_json({**msgspec.structs.asdict(shown), "shares": shown.shares})
        return
    say(f"Field: {shown.origin}")
    rows = [
        [deck.name, cards.get(deck.leader, deck.leader), f"{share:.1%}"]
        for deck, share in zip(shown.decks, shown.shares, strict=True)
    ]
    say_table(["Deck", "Leader", "Share"], rows, left=2)
