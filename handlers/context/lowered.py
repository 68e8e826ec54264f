"""The engine's form of each reading of a context, lowered once and shared by all games."""

from functools import lru_cache

from optcg.effects import atoms
from optcg.engine.core.codes import Layer
from optcg.engine.core.program import Amount, Condition, Modifier, Source
from optcg.engine.lowering.actions import Programs
from optcg.engine.lowering.nouns import Nouns
from optcg.engine.lowering.permanents import layer_after

IT = atoms.Ref("it")
_PROGRAMS = Programs(Nouns())
_cached = lru_cache(maxsize=4096)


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
