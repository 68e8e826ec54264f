"""The engine's form of each action, question and reading of a context, lowered once and shared by all games."""

from functools import lru_cache

from optcg.effects import atoms
from optcg.engine.core.codes import Layer
from optcg.engine.core.program import Ability, Amount, Condition, Modifier, Op, Source
from optcg.engine.lowering.actions import Programs
from optcg.engine.lowering.nouns import Nouns
from optcg.engine.lowering.permanents import layer_after
from optcg.engine.lowering.words import SIDES
from optcg.engine.ops.amounts import Fixed
from optcg.engine.ops.cards import Verb
from optcg.engine.ops.picking import Pick
from optcg.engine.ops.scripted import HandBack, Question
from optcg.engine.ops.sources import ItSource

IT = atoms.Ref("it")
_PROGRAMS = Programs(Nouns())
_cached = lru_cache(maxsize=4096)


def _program(ops: list[Op], actions: tuple[atoms.Action, ...]) -> Ability:
    ability = Ability(atoms.Ability("handler", actions=actions), 0)
    ability.program = [*ops, HandBack()]
    return ability


def _serving(ops: list[Op], action: atoms.Action) -> Ability:
    for op in ops:
        op.action = action
    return _program(ops, (action,))


@_cached
def doing(actions: tuple[atoms.Action, ...]) -> Ability:
    return _program(_PROGRAMS.sequence(actions), actions)


@_cached
def offering(actions: tuple[atoms.Action, ...], player: atoms.Player) -> Ability:
    """As a "you may" that an "if you do" follows."""
    offer = atoms.May(actions, player)
    return _program(_PROGRAMS.action(offer, is_tested=True), (offer,))


@_cached
def selecting(target: atoms.Target, purpose: atoms.Script) -> Ability:
    return _serving(_PROGRAMS.sequence((atoms.Select(target),)), purpose)


@_cached
def picking(count: int, up_to: bool, chooser: atoms.Player, searches_deck: bool, purpose: atoms.Script) -> Ability:
    """Narrows "it" to the cards that the player picks from among them."""
    pick = Pick(ItSource(True), None, Fixed(count), up_to)
    pick.chooser = SIDES[chooser]
    pick.searches_deck = searches_deck
    select = Verb()
    select.binds = True
    return _serving([pick, select], purpose)


@_cached
def asking(kind: int, options: tuple[int, ...], player: atoms.Player, purpose: atoms.Action) -> Ability:
    return _serving([Question(SIDES[player], kind, list(options))], purpose)


@_cached
def source(cards: atoms.This | atoms.Ref | atoms.Cards) -> Source:
    return _PROGRAMS.nouns.described(cards)


@_cached
def amount(atom: atoms.Amount) -> Amount:
    return _PROGRAMS.nouns.amount(atom)


@_cached
def condition(atom: atoms.Condition) -> Condition:
    return _PROGRAMS.nouns.condition(atom)


@_cached
def modifier(atom: atoms.Modifier | atoms.Rule) -> Modifier:
    return _PROGRAMS.modifier(atom)


@_cached
def layer_read_by(atom: object) -> int:
    """The first layer in which the values that the atom reads are finished."""
    layer = layer_after(Layer.COST, atom)
    return 0 if layer == Layer.COST else layer
