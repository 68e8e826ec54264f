"""`public_api.txt` lists the names, arguments and flags that a release's docs have shown. None of them may go."""

import inspect
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import msgspec
import typer

from optcg.cli import build_app

RECORD = Path(__file__).with_name("public_api.txt")
MODULES = ["", ".events", ".testing", ".handlers", ".rl", ".reports", ".effects.atoms"]
BUILT_BY_USERS = {"Board", "Card", "Deck", "FaceUp", "InPlay", "Registry", "Scenario"}


def arguments(name, function):
    """A line for each, so that a new optional argument only adds a line."""
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, each in enumerate(parameters):
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        position = f"{place}: " if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD) else ""
        yield f"{name}({position}{stars}{each.name}{'' if each.default is each.empty else '='})"


def members(name, kind, is_built_by_users):
    inherited = dir(BaseException) if issubclass(kind, BaseException) else dir(msgspec.Struct)
    for member in dir(kind):
        if not member.startswith("_") and member not in inherited:
            yield f"{name}.{member}"
            if inspect.isfunction(getattr(kind, member)):
                yield from arguments(f"{name}.{member}", getattr(kind, member))
    if is_built_by_users:
        yield from arguments(name, kind)


def python_api():
    for suffix in MODULES:
        module = import_module(f"optcg{suffix}") if suffix != ".rl" or has_rl_extra() else None
        for short_name in module.__all__ if module else ():
            name, value = f"optcg{suffix}.{short_name}", getattr(module, short_name)
            yield name
            if inspect.isfunction(value):
                yield from arguments(name, value)
            elif inspect.isclass(value):
                is_atom = suffix == ".effects.atoms" and issubclass(value, msgspec.Struct)
                yield from members(name, value, is_atom or short_name in BUILT_BY_USERS)


def has_rl_extra():
    return all(map(find_spec, ["gymnasium", "pettingzoo"]))


def command_line(name, command):
    yield name
    for parameter in command.params:
        yield from (f"{name} {flag}" for flag in parameter.opts + parameter.secondary_opts if flag.startswith("-"))
    for child_name, child in getattr(command, "commands", {}).items():
        yield from command_line(f"{name} {child_name}", child)


def present():
    return {*python_api(), *command_line("optcg", typer.main.get_command(build_app([])))}


def recorded():
    lines = RECORD.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if has_rl_extra() or not line.startswith("optcg.rl.")}


def test_nothing_that_was_promised_is_gone():
    assert sorted(recorded() - present()) == []
