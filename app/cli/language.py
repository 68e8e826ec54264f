"""`optcg parse` and `optcg grammar`: the card language on the command line."""

import io
import sys
from collections.abc import Iterator
from typing import Annotated, Any

import msgspec
import typer

from optcg.cli.options import JsonFlag
from optcg.cli.output import EXIT_NO, say, say_json, say_table
from optcg.effects.errors import OptcgError

_LONGEST_LINE = 16_384  # more than any text that the grammar accepts
_FIRST_EIGHT_SETS = {f"OP{number:02}" for number in range(1, 9)}


def parse(
    text: Annotated[str, typer.Argument(metavar="TEXT", help="A card's text, or - to read one text a line.")],
    as_json: JsonFlag = False,
) -> None:
    """Read card text, and show its tokens or where the grammar stopped."""
    from optcg.effects.grammar import ParseError, parse_text
    from optcg.effects.render import render_card_text
    from optcg.effects.tokens import tokens_of

    status = 0
    for one_text in _lines() if text == "-" else [_checked(text, "the argument")]:
        try:
            abilities = parse_text(one_text)
        except ParseError as error:
            status = EXIT_NO
            if as_json:
                say_json({"ok": False, "error": str(error)})
            else:
                say(f"not parsed: {error}")
            continue
        tokens, reading = tokens_of(abilities), render_card_text(abilities)
        if as_json:
            say_json({"ok": True, "tokens": tokens, "text": reading})
            continue
        say(reading or "No text.")
        for token in tokens:
            say(f"  {_token_line(token)}")
    raise typer.Exit(status)


def _lines() -> Iterator[str]:
    """Lines of standard input. An endless one is cut short, never held whole, and the grammar then refuses it."""
    if sys.stdin is None:
        raise OptcgError("there is no standard input to read")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
    for number, line in enumerate(iter(lambda: sys.stdin.readline(_LONGEST_LINE), ""), start=1):
        yield _checked(line.removesuffix("\n"), f"line {number} of standard input")
        rest = line
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(_LONGEST_LINE)


def _checked(text: str, source: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        raise OptcgError(f"{source} is not UTF-8 text") from None
    return text


def _token_line(token: dict[str, Any]) -> str:
    name = next(token[key] for key in ("verb", "keyword", "pattern") if key in token)
    details = (
        f"{key}={msgspec.json.encode(value).decode()}"
        for key, value in token.items()
        if key not in ("kind", "verb", "keyword", "pattern", "ability")
    )
    return " ".join([f"{token['kind']:17}", name, *details])


def grammar(as_json: JsonFlag = False) -> None:
    """Describe the card language, and how much of the shipped pool it reads."""
    from optcg.cards.pool import pool_summary
    from optcg.effects.describe import describe_grammar
    from optcg.effects.grammar import GRAMMAR_VERSION, production_names

    uses = pool_summary().productions
    description = {
        "@kind": "play_effect_grammar",
        "version": GRAMMAR_VERSION,
        **describe_grammar(),
        "coverage_estimate": _coverage(),
        "productions": {name: uses.get(name, 0) for name in sorted(production_names())},
    }
    if as_json:
        say_json(description)
    else:
        _say_grammar(description)


def _coverage() -> dict[str, Any]:
    from optcg.cards.pool import Pool, set_of

    with_text = [card for card in Pool().values() if card.abilities]
    early = [card for card in with_text if set_of(card.id) in _FIRST_EIGHT_SETS]
    read, read_early = (sum(not card.unparsed for card in cards) for cards in (with_text, early))
    early_percent = round(100 * read_early / len(early), 1)
    return {
        "cards_with_text": len(with_text),
        "cards_parsed_by_grammar_alone": read,
        "cards_parsed_by_grammar_alone_percent": round(100 * read / len(with_text), 1),
        "ops_01_to_08_cards_parseable_by_grammar_alone_percent_estimate": early_percent,
        "ops_01_to_08_cards_needing_per_card_code_handler_estimate": round(100 - early_percent, 1),
        "note": "Counted, not estimated: of the shipped cards that have text, those whose every ability parsed.",
    }


def _say_grammar(description: dict[str, Any]) -> None:
    say(description["grammar_note"])
    for key, header, columns in (
        ("structural_markers", ("Marker", "Category", "Meaning"), ("pattern", "category", "meaning")),
        ("keyword_markers", ("Keyword", "Category", "Meaning"), ("keyword", "category", "meaning")),
        ("targeting_language", ("Target", "Meaning"), ("phrase", "semantics")),
    ):
        say()
        say_table(header, [[row[column] for column in columns] for row in description[key]], left=len(header))
    coverage = description["coverage_estimate"]
    say(
        f"\n{len(description['productions'])} productions read {coverage['cards_parsed_by_grammar_alone']:,} of the "
        f"{coverage['cards_with_text']:,} shipped cards that have text "
        f"({coverage['cards_parsed_by_grammar_alone_percent']}%). --json counts the cards that use each one."
    )
