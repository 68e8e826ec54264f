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
    from optcg.language import grammar_description

    description = grammar_description()
    if as_json:
        say_json(description)
    else:
        _say_grammar(description)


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
