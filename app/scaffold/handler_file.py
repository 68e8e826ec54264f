"""A first handler for a card: what plays it now, or a stub for each ability that nothing does."""

import msgspec

from optcg.cards.card import Card, where_parsing_stopped
from optcg.cards.pool import set_of
from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.effects.grammar import parse_text
from optcg.effects.render import render_ability
from optcg.engine.lowering.ruleset import Ruleset
from optcg.handlers.abilities import printed_id
from optcg.handlers.loading import shipped_handlers
from optcg.scaffold.python_source import atoms_source, comment, function_name, literal, used_imports, wrapped_literal
from optcg.scaffold.shipped_source import Copy, copy_of
from optcg.scaffold.unread import opening_of, printed_text

_IMPORTS = ["from optcg.effects import atoms as a", "from optcg.handlers import Context, define, handler"]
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
    """As the grammar reads it."""
    return {value}
'''
_NO_TEXT = '''\
@define({card}, "extra")
def extra_ability() -> str:
    """The card has no text. Return some to give it an ability."""
    return ""
'''


def handler_source(card: Card, ruleset: Ruleset) -> str:
    imports, blocks = ([], _stubs(card)) if card.unparsed else _as_it_plays(card, ruleset)
    body = "\n\n".join(blocks or [_NO_TEXT.format(card=literal(card.id))])
    header = f'"""Card handlers. Use them with --handlers PATH."""\n\n{comment(str(card))}'
    return f"{header}\n\n{used_imports([*imports, *_IMPORTS], body)}\n\n\n{body}"


def _stubs(card: Card) -> list[str]:
    return [
        _stub(card, ability)
        if isinstance(ability, atoms.Unparsed)
        else comment(f"Ability {ability.id} plays already: {render_ability(ability, card.category)}") + "\n"
        for ability in card.abilities
    ]


def _as_it_plays(card: Card, ruleset: Ruleset) -> Copy:
    shipped = shipped_handlers(set_of(card.id))[card.id] if card.id in ruleset.handled else ()
    imports, blocks = copy_of(shipped) if shipped else ([], [])
    handled = {declared.ability for declared in shipped}
    read = [part for part in card.abilities if isinstance(part, atoms.Ability) and printed_id(part.id) not in handled]
    return Copy(imports, [*blocks, *(_definition(card, ability) for ability in read)])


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
        name=function_name(ability.id),
        message=literal(f"ability {ability.id} of {card.id} is not written yet"),
    )


def _definition(card: Card, ability: atoms.Ability) -> str:
    text = render_ability(ability, card.category)
    kind, value = ("str", wrapped_literal(text)) if _reads_as(text, ability) else ("a.Ability", atoms_source(ability))
    return _DEFINITION.format(
        card=literal(card.id), ability=literal(ability.id), name=function_name(ability.id), kind=kind, value=value
    )


def _reads_as(text: str, ability: atoms.Ability) -> bool:
    try:
        return [msgspec.structs.replace(read, id=ability.id) for read in parse_text(text)] == [ability]
    except OptcgError:
        return False
