"""A ruleset whose handlers are watched: none may run for ever, and the calls of one card's are counted."""

from collections import Counter

from optcg.engine.core.frames import Frame, Scope
from optcg.engine.core.state import State
from optcg.engine.lowering.ruleset import Ruleset, programs_of
from optcg.engine.lowering.scripts import Runnable
from optcg.handlers.abilities import card_of_script
from optcg.handlers.step_limit import step_limit


def watched(ruleset: Ruleset, number: str, begun: Counter[str]) -> Ruleset:
    """`begun` will count, by ability id, the times that a function of that card is begun."""
    scripts = programs_of(ruleset).nouns.scripts

    def watched_script(name: str) -> Runnable | None:
        script = None if scripts is None else scripts(name)
        return script and _Watched(script, begun if card_of_script(name) == number else Counter())

    return Ruleset(ruleset.cards, ruleset.handled, watched_script)


class _Watched:
    def __init__(self, script: Runnable, begun: Counter[str]) -> None:
        self.script = script
        self.begun = begun

    def resume(self, state: State, frame: Frame) -> None:
        if frame.journal is None and state.log is not None:  # copies and replays keep no log
            self.begun[frame.ability.atom.id] += 1
        with step_limit():
            self.script.resume(state, frame)

    def decide(self, state: State, scope: Scope) -> bool:
        with step_limit():
            return self.script.decide(state, scope)

    def hold(self, state: State, scope: Scope, layer: int) -> None:
        with step_limit():
            self.script.hold(state, scope, layer)
