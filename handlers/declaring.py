"""The two decorators. They only describe a handler: nothing is in force until a `Registry` holds it."""

import inspect
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from traceback import walk_stack
from types import ModuleType
from typing import Any, TypeAlias

from optcg.effects import atoms
from optcg.handlers.arguments import Actions
from optcg.handlers.context.acting import Context
from optcg.handlers.context.reading import Reader
from optcg.handlers.errors import HandlerError, cause_of_failure, line_in, place
from optcg.handlers.openings import Opening
from optcg.handlers.supervision import Supervisor

Definition: TypeAlias = str | atoms.Ability | Sequence[str | atoms.Ability]
Predicate: TypeAlias = Callable[[Reader], object]

_DECLARED = "__optcg_handlers__"


@dataclass(frozen=True, eq=False)
class Declaration:
    """A function and its decorator's arguments. `when` is None if the function only defines atoms."""

    card: str
    ability: str
    function: Callable[..., Any]
    when: Opening | None = None
    cost: Actions = ()
    does: Actions = ()
    only_if: Predicate | None = None
    made_at: tuple[str, int] | None = None  # the top-level line that made it, if that is not in the function's file

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def summary(self) -> str:
        return summary_of(self.function)

    @property
    def file(self) -> str:
        return self.function.__code__.co_filename

    @property
    def where(self) -> str:
        return place(self.file, self.function.__code__.co_firstlineno)

    def supervisor(self) -> AbstractContextManager[None]:
        """Shipped handlers need none."""
        is_shipped = str(self.function.__module__).startswith("optcg.handlers.sets.")
        return nullcontext() if is_shipped else Supervisor(self.file)


@dataclass(frozen=True, repr=False)
class Handler:
    """What the decorators return: the handler of one ability of one card."""

    _declaration: Declaration

    @property
    def card(self) -> str:
        return self._declaration.card

    @property
    def ability(self) -> str:
        return self._declaration.ability

    def __repr__(self) -> str:
        return f"<Handler {self._declaration.name} for {self.card} ability {self.ability}>"


def declaration_of(handler: Handler) -> Declaration:
    """Kept off the class, whose attributes would be public."""
    return handler._declaration


def declarations_in(module: ModuleType) -> list[Declaration]:
    """Those that the module makes, and those of the handlers that it imports."""
    names = vars(module)
    named = [declaration_of(value) for value in names.values() if isinstance(value, Handler)]
    _, made = names.get(_DECLARED, (None, ()))
    return list(dict.fromkeys([*made, *named]))


def blame(declared: Declaration, error: BaseException) -> HandlerError:
    """The error, with the card and the line of the handler's file that it came from."""
    line = line_in(error, declared.file)
    where = declared.where if line is None else place(declared.file, line)
    culprit = f"{declared.card} ability {declared.ability}, handler {declared.name} at {where}"
    return HandlerError(f"{culprit}: {cause_of_failure(error)}")


def summary_of(function: Callable[..., Any]) -> str:
    """The first paragraph of the docstring."""
    return " ".join((function.__doc__ or "").strip().split("\n\n")[0].split())


def handler(
    card: str,
    ability: str | int,
    *,
    when: Opening,
    cost: Actions = (),
    does: Actions = (),
    only_if: Predicate | None = None,
) -> Callable[[Callable[[Context], object]], Handler]:
    """Play one ability of a card with a Python function. The docstring's first paragraph is shown to players.

    `ability` is the id that `optcg cards show` prints, or "extra" to add one. `when` is how the ability opens, as text
    ("[On Play]", "When this Leader attacks,", "If this Character would be K.O.'d, you may") or marker atoms; with no
    timing, as in "" or "[Your Turn]", the ability is permanent. `cost` is paid first. `does` is never run: it tells
    agents and searches what to expect. Unless `only_if` is true, the ability cannot be activated at all.
    """

    def declare(function: Callable[[Context], object]) -> Handler:
        _check(function, "one parameter, the context", 1)
        opening = () if when is None else when
        return _listed(Declaration(_number(card), str(ability), function, opening, cost, does, only_if))

    return declare


def define(
    card: str, ability: str | int, *, only_if: Predicate | None = None
) -> Callable[[Callable[[], Definition]], Handler]:
    """Give one ability of a card as card-language text or atoms, which the function returns once, before any game.

    Such an ability plays as fast as one that the grammar read. Return several where one printed ability does two jobs.
    """

    def declare(function: Callable[[], Definition]) -> Handler:
        _check(function, "no parameter (one that takes a context needs @handler)", 0)
        return _listed(Declaration(_number(card), str(ability), function, only_if=only_if))

    return declare


def _number(card: str) -> str:
    if not isinstance(card, str):
        raise HandlerError(f'a handler is for one card number, such as "OP01-001", not for {card!r}')
    return card.strip().upper()


def _check(function: Callable[..., Any], expected: str, parameters: int) -> None:
    if not inspect.isfunction(function):
        raise HandlerError(f"a handler decorates a plain function, not {function!r}")
    if function.__code__.co_flags & (inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR):
        raise HandlerError(f"{function.__name__} must not use yield or async: the context's questions return answers")
    try:
        inspect.signature(function).bind(*range(parameters))
    except TypeError:
        raise HandlerError(f"{function.__name__} must take {expected}") from None


def _listed(declared: Declaration) -> Handler:
    """The module that is being run lists the handler, so that it is found even if no name there is bound to it."""
    frames = (frame for frame, _ in walk_stack(inspect.currentframe()) if frame.f_code.co_name == "<module>")
    if (module := next(frames, None)) is None:  # in a thread
        return Handler(declared)
    if module.f_code.co_filename != declared.file:
        declared = replace(declared, made_at=(module.f_code.co_filename, module.f_lineno))
    names, spec = module.f_globals, module.f_globals.get("__spec__")
    if _DECLARED not in names or names[_DECLARED][0] is not spec:  # `importlib.reload` keeps all names but the spec
        names[_DECLARED] = (spec, [])
    names[_DECLARED][1].append(declared)
    return Handler(declared)
