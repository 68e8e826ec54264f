"""A first handler for a card: what plays it now, or a stub for each ability that nothing does."""

import re
from itertools import groupby

import msgspec

from optcg.cards.card import Card, where_parsing_stopped
from optcg.cards.pool import set_of
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.effects.grammar import parse_text
from optcg.effects.render import render_ability
from optcg.handlers.abilities import printed_id
from optcg.scaffold.python_source import atoms_source, comment, function_name, literal, wrapped_literal
from optcg.scaffold.unread import opening_of, printed_text

_HEADER = '''\
"""Card handlers. Use them with --handlers PATH."""

{comment}

{atoms}from optcg.handlers import {names}
'''
_STUB = '''\
{comment}
#
# First try to say it in other words, which plays about three times as fast as Python. When `optcg parse TEXT` reads
# your wording, uncomment this and delete the function under it:
#
# @define({card}, {ability})
# def {name}() -> str:
#     return {wording}
@handler({card}, {ability}, when={when})
def {name}(ctx: Context) -> None:
    """Say here what the ability does. Players see this line."""
    # For example:
    #     target = ctx.choose("up to 1 of your opponent's Characters")
    #     ctx.give_power(target, -1000 * len(ctx.me.hand), "turn")
    #     ctx.do("Draw 1 card")
    # help(Context) lists the rest.
    raise NotImplementedError({message})
'''
_DEFINITION = """\
{comment}
@define({card}, {ability})
def {name}() -> {kind}:
    return {value}
"""
_NO_COPY = """\
{comment}
# To play it your way, say it with @define, or import `handler` and write a function of your own:
#
# @define({card}, {ability})
# def {name}() -> str:
#     return "..."
"""
_EXTRA = '''\
@define({card}, "extra")
def extra_ability() -> str:
    """Return some text to give the card a further ability."""
    return ""
'''
_IN_ATOMS = re.compile(r"^def .* -> .*a\.Ability", re.MULTILINE)
_DECORATOR = re.compile(r"^@", re.MULTILINE)
_RETURN = "return "


def handler_source(card: Card) -> str:
    blocks = _stubs(card) if card.unparsed else _as_it_plays(card)
    header = _HEADER.format(
        comment=comment(str(card)),
        atoms="from optcg.effects import atoms as a\n" if any(_IN_ATOMS.search(block) for block in blocks) else "",
        names="Context, define, handler" if card.unparsed else "define",
    )
    if not any(_DECORATOR.search(block) for block in blocks):  # a file with no handler would be refused
        blocks.append(_EXTRA.format(card=literal(card.id)))
    return "\n\n".join([header, *blocks])


def _stubs(card: Card) -> list[str]:
    return [
        _stub(card, ability)
        if isinstance(ability, atoms.Unparsed)
        else comment(f"Ability {ability.id} plays already: {render_ability(ability, card.category)}") + "\n"
        for ability in card.abilities
    ]


def _as_it_plays(card: Card) -> list[str]:
    """A printed ability may have become several, where a shipped handler plays it."""
    read = (ability for ability in card.abilities if isinstance(ability, atoms.Ability))
    return [_definition(card, id_, list(parts)) for id_, parts in groupby(read, lambda part: printed_id(part.id))]


def _stub(card: Card, ability: atoms.Unparsed) -> str:
    text = printed_text(card, ability)
    when = opening_of(ability, text)
    notes = [text] if text else []
    notes.append(f"It needs a handler because {where_parsing_stopped(ability)}.")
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
        wording=literal(" ".join(f"{when} Draw 1 card.".split()) if when else "This Character gains [Blocker]."),
        name=function_name(ability.id),
        message=literal(f"ability {ability.id} of {card.id} is not written yet"),
    )


def _definition(card: Card, ability_id: str, parts: list[atoms.Ability]) -> str:
    text = " ".join(render_ability(part, card.category) for part in parts)
    if any(isinstance(atom, atoms.Script | atoms.ScriptCondition) for atom in atoms.walk(tuple(parts))):
        module = f"optcg.handlers.sets.{set_of(card.id).lower()}"
        return _NO_COPY.format(
            comment=comment(f"Ability {ability_id} is played by a Python function in {module}: {text}"),
            card=literal(card.id),
            ability=literal(ability_id),
            name=function_name(ability_id),
        )
    if len(parts) > 1:
        note, kind, value = text, "tuple[a.Ability, ...]", atoms_source(tuple(parts), taken=len(_RETURN))
    elif _reads_as(text, parts[0]):
        note, kind, value = "In words that the grammar reads.", "str", wrapped_literal(text)
    else:
        note, kind, value = (
            text or "It does nothing.",
            "a.Ability",
            atoms_source(parts[0], taken=len(_RETURN)),
        )
    return _DEFINITION.format(
        comment=comment(note),
        card=literal(card.id),
        ability=literal(ability_id),
        name=function_name(ability_id),
        kind=kind,
        value=value,
    )


def _reads_as(text: str, ability: atoms.Ability) -> bool:
    try:
        return [msgspec.structs.replace(read, id=ability.id) for read in parse_text(text)] == [ability]
    except OptcgError:
        return False
