"""Visiting every atom inside another."""

from collections.abc import Iterator

from optcg.effects.atoms.words import Atom


def walk(node: object) -> Iterator[Atom]:
    """Yield each atom in an atom or a tuple of them, parents first."""
    if isinstance(node, Atom):
        yield node
        for field in node.__struct_fields__:
            yield from walk(getattr(node, field))
    elif isinstance(node, tuple):
        for item in node:
            yield from walk(item)
