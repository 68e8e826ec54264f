"""A first handler for a card: what plays it now, or a stub for each ability that nothing does."""

import ast
import re
import textwrap
from contextlib import suppress
from pathlib import Path

import msgspec

from optcg.cards.card import Card
from optcg.cards.imports import list_imports
from optcg.cards.pool import set_of
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.effects.grammar import parse_text, split_abilities
from optcg.effects.render import render_ability
from optcg.effects.render.words import TIMINGS
from optcg.engine.ruleset import Ruleset
from optcg.handlers.abilities import printed_id
from optcg.handlers.declaring import Declaration
from optcg.handlers.loading import shipped_handlers
from optcg.handlers.openings import ability_around

_WIDTH = 116
_STUB = '''\
{comment}
@handler({card}, {ability}, when={when})
def {name}(ctx: Context) -> None:
    """Say here what the ability does. Players see this line."""
    # For example:
    #     target = ctx.choose("up to 1 of your opponent's Characters")
    #     ctx.give_power(target, -1000 * len(ctx.me.hand), "turn")
    #     ctx.do("Draw 1 card")
    # help(Context) lists the rest. If other words can say it all, @define is simpler and faster.
    raise NotImplementedError({message})
'''
_DEFINITION = '''\
@define({card}, {ability})
def {name}() -> {kind}:
    """{summary}"""
    return {value}
'''


def literal(text: str) -> str:
    """Python source for the text, in double quotes where it can be."""
    shown = repr(text)
    return f'"{shown[1:-1]}"' if '"' not in text and "\\" not in shown else shown


def comment(text: str, indent: str = "") -> str:
    """Whatever an imported card's text holds, it stays a comment, but for a "coding:" in a file's first two lines."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return textwrap.fill(printable, _WIDTH, initial_indent=f"{indent}# ", subsequent_indent=f"{indent}# ")


def name_for(ability_id: str) -> str:
    return "ability_" + re.sub(r"\W", "_", ability_id)


def printed_texts(card: Card) -> dict[str, str]:
    """By ability id. Only imported cards keep their text."""
    for stored in list_imports():
        if stored.printed.id == card.id and stored.in_force:
            return dict(split_abilities(stored.printed.text, stored.printed.trigger))
    return {}


def opening_of(ability: atoms.Unparsed, text: str) -> str:
    """The most of the ability's start that the grammar reads as markers, a cost and conditions."""
    script = atoms.Script("")
    ends = [match.end() for match in re.finditer(r"[\]:,]", text[: ability.column + 1])]
    for end in reversed(ends):
        with suppress(OptcgError):
            actions = ability_around(script, text[:end]).actions
            if all(
                isinstance(part, atoms.If | atoms.Script)
                for part in atoms.walk(actions)
                if isinstance(part, atoms.Action)
            ):
                return text[:end]
    return "/".join(TIMINGS[timing] for timing in ability.timings if timing != "start_of_game")


def handler_source(card: Card, ruleset: Ruleset) -> str:
    imports = ["from optcg.effects import atoms as a", "from optcg.handlers import Context, define, handler"]
    blocks: list[str] = []
    if card.unparsed:
        texts = printed_texts(card)
        blocks = [
            _stub(card, ability, texts.get(ability.id, ""))
            if isinstance(ability, atoms.Unparsed)
            else comment(f"Ability {ability.id} plays already: {render_ability(ability, card.category)}") + "\n"
            for ability in card.abilities
        ]
    else:
        shipped = shipped_handlers(set_of(card.id))[card.id] if card.id in ruleset.handled else ()
        if shipped:
            imports, blocks = _copied(shipped, imports)
        handled = {one.ability for one in shipped}
        blocks += [
            _definition(card, ability)
            for ability in card.abilities
            if isinstance(ability, atoms.Ability) and printed_id(ability.id) not in handled
        ]
    if not blocks:
        summary = "The card has no text. Return some to give it an ability."
        fields = {"card": literal(card.id), "ability": '"extra"', "name": "extra_ability", "kind": "str"}
        blocks = [_DEFINITION.format(**fields, summary=summary, value='""')]
    body = "\n\n".join(blocks)
    header = f'"""Card handlers. Use them with --handlers PATH."""\n\n{comment(str(card))}'
    return f"{header}\n\n{_used_imports(imports, body)}\n\n\n{body}"


def _stub(card: Card, ability: atoms.Unparsed, text: str) -> str:
    when = opening_of(ability, text)
    notes = [text] if text else []
    notes.append(f'The grammar stops at "{ability.found}".')
    if not when:
        notes.append(
            'With when="" the ability is permanent. Others open as "[On Play]" or "When this Leader attacks," do.'
        )
    elif not text:
        notes.append("Add to `when` any other markers and any cost that the card prints, such as [Once Per Turn].")
    return _STUB.format(
        comment="\n".join(map(comment, notes)),
        card=literal(card.id),
        ability=literal(ability.id),
        when=literal(when),
        name=name_for(ability.id),
        message=literal(f"ability {ability.id} of {card.id} is not written yet"),
    )


def _definition(card: Card, ability: atoms.Ability) -> str:
    text = render_ability(ability, card.category)
    kind, value = "a.Ability", _atoms_source(ability)
    with suppress(OptcgError):
        if [(one.markers, one.costs, one.actions) for one in parse_text(text)] == [
            (ability.markers, ability.costs, ability.actions)
        ]:
            kind, value = "str", _wrapped(text)
    fields = {"card": literal(card.id), "ability": literal(ability.id), "name": name_for(ability.id)}
    return _DEFINITION.format(**fields, kind=kind, summary="As the grammar reads it.", value=value)


def _wrapped(text: str) -> str:
    lines = textwrap.wrap(text, _WIDTH - 14, drop_whitespace=False, replace_whitespace=False, break_on_hyphens=False)
    return (
        literal(text) if len(lines) < 2 else "(\n" + "".join(f"        {literal(line)}\n" for line in lines) + "    )"
    )


def _atoms_source(value: object) -> str:
    if isinstance(value, atoms.Atom):
        fields = (
            f"{field.name}={_atoms_source(getattr(value, field.name))}"
            for field in msgspec.structs.fields(value)
            if getattr(value, field.name) != field.default
        )
        return f"a.{type(value).__name__}({', '.join(fields)})"
    if isinstance(value, tuple):
        return f"({', '.join(map(_atoms_source, value))}{',' if len(value) == 1 else ''})"
    return repr(value)


def _copied(shipped: tuple[Declaration, ...], imports: list[str]) -> tuple[list[str], list[str]]:
    """The source of our own handlers for the card, with whatever else of their module they use."""
    source = Path(shipped[0].file).read_text(encoding="utf-8")
    lines, statements = source.splitlines(keepends=True), ast.parse(source).body
    starts = {one.function.__code__.co_firstlineno for one in shipped}
    kept: list[ast.stmt] = []
    wanted = [node for node in statements if _first_line(node) in starts]
    while wanted:
        kept += wanted
        names = {part.id for node in wanted for part in ast.walk(node) if isinstance(part, ast.Name)}
        wanted = [node for node in statements if node not in kept and names & _defined_by(node)]
    theirs = [ast.unparse(node) for node in statements if isinstance(node, ast.Import | ast.ImportFrom)]
    blocks = ["".join(lines[_first_line(node) - 1 : node.end_lineno]) for node in statements if node in kept]
    return [*theirs, *imports], blocks


def _first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))


def _defined_by(node: ast.stmt) -> set[str]:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return {node.name}
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}


def _used_imports(imports: list[str], body: str) -> str:
    used = {node.id for node in ast.walk(ast.parse(body)) if isinstance(node, ast.Name)}
    by_opening: dict[str, set[str]] = {}
    for node in ast.parse("\n".join(imports)).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            opening = f"from {node.module} import" if isinstance(node, ast.ImportFrom) else "import"
            for alias in node.names:
                if (alias.asname or alias.name) in used:
                    by_opening.setdefault(opening, set()).add(ast.unparse(alias))
    return "\n".join(f"{opening} {', '.join(sorted(names))}" for opening, names in by_opening.items())
