"""The two decorators. They only describe a handler: nothing is in force until a `Registry` holds it."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from optcg.effects import atoms
from optcg.handlers.arguments import Actions
from optcg.handlers.context.acting import Context
from optcg.handlers.context.reading import Reader
from optcg.handlers.errors import HandlerError, cause_of_failure, line_in, place
from optcg.handlers.openings import Opening

Definition: TypeAlias = str | atoms.Ability | Sequence[str | atoms.Ability]
Predicate: TypeAlias = Callable[[Reader], object]

# Each module lists its own handlers under this name, so that two functions of one name cannot hide each other.
DECLARED = "__optcg_handlers__"


@dataclass(frozen=True, eq=False, repr=False)
class Handler:
    """What the decorators return: one ability of one card. Only `card` and `ability` are public.

    `when` is None if the function only defines atoms.
    """

    card: str
    ability: str
    function: Callable[..., Any]
    when: Opening | None = None
    cost: Actions = ()
    does: Actions = ()
    only_if: Predicate | None = None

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

    def __repr__(self) -> str:
        return f"<Handler {self.name} for {self.card} ability {self.ability}>"


def blame(declared: Handler, error: BaseException) -> HandlerError:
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
        return _declared(
            Handler(_number(card), str(ability), function, () if when is None else when, cost, does, only_if)
        )

    return declare


def define(
    card: str, ability: str | int, *, only_if: Predicate | None = None
) -> Callable[[Callable[[], Definition]], Handler]:
    """Give one ability of a card as card-language text or atoms, which the function returns once, before any game.

    Such an ability plays as fast as one that the grammar read. Return several where one printed ability does two jobs.
    """

    def declare(function: Callable[[], Definition]) -> Handler:
        _check(function, "no parameter (one that takes a context needs @handler)", 0)
        return _declared(Handler(_number(card), str(ability), function, only_if=only_if))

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


def _declared(declared: Handler) -> Handler:
    declared.function.__globals__.setdefault(DECLARED, []).append(declared)
    return declared
