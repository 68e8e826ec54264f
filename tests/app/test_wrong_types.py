"""Every documented function and method, given a wrong type for any one argument, raises an error that names it."""

import inspect
import re
from importlib import import_module
from pathlib import Path
from typing import Unpack, get_args, get_origin, get_type_hints

import pytest

import optcg
from optcg.handlers import HandlerError, Registry, define, handler
from optcg.testing import Board, Scenario

MANUAL = "".join(page.read_text(encoding="utf-8") for page in Path(__file__).parents[2].glob("docs/*.md"))
DOCUMENTED = set(re.findall(r"\w+", MANUAL))
MODULES = ["optcg", "optcg.testing", "optcg.handlers", "optcg.reports", "optcg.rl"]
BUILT_BY_USERS = {"Board", "FaceUp", "InPlay", "Registry", "Scenario"}
# Only a running game makes these. tests/handlers tries their arguments.
MADE_FOR_HANDLERS = {"Context", "GameCard", "PlayerAreas", "Reader"}
DECORATORS = {"define", "handler"}
WRONG = [object(), 1j]
WRONG_WITHIN = [object()]  # the reader of a deck or of handlers may name the item in place of the argument


def public_callables():
    for module_name in MODULES:
        try:
            module = import_module(module_name)
        except (ImportError, optcg.OptcgError):  # an extra that is not installed
            continue
        for name in sorted(DOCUMENTED.intersection(module.__all__) - MADE_FOR_HANDLERS - DECORATORS):
            value = getattr(module, name)
            if inspect.isroutine(value) or name in BUILT_BY_USERS:
                yield name, None, value
            if inspect.isclass(value) and not issubclass(value, BaseException):
                for method_name, method in vars(value).items():
                    if inspect.isfunction(method) and not method_name.startswith("_"):
                        yield f"{name}.{method_name}", name, method


def parameters_of(function):
    return [each for each in inspect.signature(function).parameters.values() if each.name != "self"]


def names_of(function, parameter):
    if parameter.kind != parameter.VAR_KEYWORD:
        return [parameter.name]
    annotation = get_type_hints(function)[parameter.name]
    return list(get_type_hints(get_args(annotation)[0])) if get_origin(annotation) is Unpack else []


CALLABLES = [pytest.param(*rest, id=name) for name, *rest in public_callables() if parameters_of(rest[1])]


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    """An object of each class that has methods, and a right value for each argument that has no default."""
    folder = tmp_path_factory.mktemp("samples")
    result = optcg.simulate("ST01", "ST02", 1, agents="random", jobs=1, record=folder)
    replay = optcg.load_replay(min(folder.iterdir()))
    game = optcg.new_game("ST01", "ST02", seed=1, log=True)
    decks = ["deck", "deck_a", "deck_b", "deck_0", "deck_1", "old", "new", "source", "lists", "opponents"]
    cards = ["card", "attacker", "blocker", "number", "id"]
    return {
        **dict.fromkeys(decks, "ST01"),
        **dict.fromkeys(cards, "ST01-002"),
        **dict.fromkeys(["Game", "game"], game),
        **dict.fromkeys(["Replay", "replay"], replay),
        **dict.fromkeys(["View", "view"], game.view(game.decision.seat)),
        **dict.fromkeys(["seat", "seed"], 0),
        "Metagame": optcg.load_field(),
        "Registry": Registry(),
        "Scenario": Scenario(Board(hand=["ST01-002"])),
        "agents": ["random", "random"],
        "category": "character",
        "colors": "red",
        "decision": game.decision,
        "decks": ["ST01", "ST02"],
        "events": game.events(),
        "hand": "ST01-002",
        "model": folder / "model.json",
        "name": "random",
        "numbers": ["ST01-002"],
        "options": [],
        "path": folder / "out",
        "result": result,
        "ruleset": optcg.load_ruleset(),
    }


def complaint(call, name):
    """What is amiss with the way that the call fails, if anything."""
    try:
        call()
    except optcg.OptcgError as error:
        return None if re.search(rf"\b{name.removesuffix('s')}", str(error)) else f"not named: {error}"
    except Exception as error:
        return repr(error)
    return "no error"


@pytest.mark.parametrize(("owner", "function"), CALLABLES)
def test_the_wrong_argument_is_named(samples, owner, function):
    parameters = parameters_of(function)
    is_plain = [each for each in parameters if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    required = [each.name for each in is_plain if each.default is each.empty]
    itself = [samples[owner]] if owner else []

    def call(parameter, name, wrong):
        right = {other: samples[other] for other in required if other != name}
        if parameter.kind == parameter.VAR_POSITIONAL:
            return lambda: function(*itself, *right.values(), wrong)
        return lambda: function(*itself, **right, **{name: wrong})

    complaints = {
        name: found
        for parameter in parameters
        for name in names_of(function, parameter)
        for wrong in [*WRONG, WRONG_WITHIN]
        if (found := complaint(call(parameter, name, wrong), "" if wrong is WRONG_WITHIN else name))
    }
    assert not complaints, "\n".join(f"{name}: {found}" for name, found in complaints.items())


@pytest.mark.parametrize("name", ["card", "ability", "when", "cost", "does", "only_if"])
def test_a_decorators_wrong_argument_is_refused_by_the_time_that_it_is_loaded(name):
    arguments = {"card": "ST01-002", "ability": "1", name: 1j}
    with pytest.raises(HandlerError, match=f"1j|`{name}`"):
        optcg.load_ruleset(handler(**{"when": "[On Play]", **arguments})(lambda ctx: None))
    if name in inspect.signature(define).parameters:
        with pytest.raises(HandlerError, match=f"1j|`{name}`"):
            optcg.load_ruleset(define(**arguments)(lambda: "[Blocker]"))
