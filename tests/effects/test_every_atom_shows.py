"""Handlers build atoms that no grammar reads, so the renderer and the tokens must take any well-typed tree."""

import json
from random import Random

import pytest
from msgspec import inspect
from msgspec.structs import replace

from optcg.effects import atoms as a
from optcg.effects.render import render_ability
from optcg.effects.tokens import tokens_of

ABILITY = inspect.type_info(a.Ability)
# `does` is never run, and the renderer gives a handler's summary in place of its name.
UNSPOKEN = {("Ability", "id"), ("Script", "does"), ("Script", "name"), ("ScriptCondition", "name")}


def arbitrary(kind, random, depth=0):
    match kind:
        case inspect.StructType():
            wanted = [field for field in kind.fields if field.required or (depth < 5 and random.random() < 0.7)]
            return kind.cls(**{field.name: arbitrary(field.type, random, depth + 1) for field in wanted})
        case inspect.UnionType():
            flat = [option for option in kind.types if not getattr(option, "fields", ())]
            return arbitrary(random.choice(flat if flat and depth > 4 else kind.types), random, depth)
        case inspect.VarTupleType():
            return tuple(arbitrary(kind.item_type, random, depth) for _ in range(random.choice((1, 1, 2))))
        case inspect.LiteralType():
            return random.choice(kind.values)
        case inspect.IntType():
            return random.randint(-1, 4)
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.StrType():
            return random.choice(("Ann", "Bo", "Cy"))
    return None


def struct_types(kind, found):
    if isinstance(kind, inspect.StructType) and kind.cls not in found:
        found[kind.cls] = kind
        for field in kind.fields:
            struct_types(field.type, found)
    for inner in (*getattr(kind, "types", ()), *filter(None, [getattr(kind, "item_type", None)])):
        struct_types(inner, found)
    return found


STRUCTS = struct_types(ABILITY, {})


@pytest.fixture(scope="module")
def abilities():
    random = Random(1)
    return [arbitrary(ABILITY, random) for _ in range(4000)]


def swapped(node, old, new):
    if node is old:
        return new
    if isinstance(node, a.Atom):
        return type(node)(*(swapped(getattr(node, name), old, new) for name in node.__struct_fields__))
    return tuple(swapped(item, old, new) for item in node) if isinstance(node, tuple) else node


def with_field_changed(ability, atom, field, random):
    value = arbitrary(field.type, random, depth=4)
    return swapped(ability, atom, replace(atom, **{field.name: value}))


def test_any_tree_renders_as_words(abilities):
    assert {type(atom) for atom in a.walk(tuple(abilities))} == set(STRUCTS)
    for ability in abilities:
        text = render_ability(ability, "character")
        assert not {"_", "="} & set(text), text
        assert "None" not in text
        assert "  " not in text


def test_every_field_of_every_atom_can_change_the_text(abilities):
    random = Random(2)
    silent = {(cls.__name__, field.name) for cls, kind in STRUCTS.items() for field in kind.fields} - UNSPOKEN
    for ability in abilities:
        for atom in a.walk(ability):
            for field in STRUCTS[type(atom)].fields:
                key = (type(atom).__name__, field.name)
                if key in silent:
                    changed = with_field_changed(ability, atom, field, random)
                    if render_ability(changed) != render_ability(ability):
                        silent.remove(key)
    assert not silent


def test_any_change_to_an_atom_changes_the_tokens(abilities):
    random = Random(3)
    for ability in (ability for ability in abilities if ability.actions):
        atom = random.choice([atom for atom in a.walk(ability) if atom.__struct_fields__])
        changed = with_field_changed(ability, atom, random.choice(STRUCTS[type(atom)].fields), random)
        assert (json.dumps(tokens_of([changed])) == json.dumps(tokens_of([ability]))) == (changed == ability)
