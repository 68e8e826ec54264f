"""Whether a happening is one that an effect waits for, replaces or asks about."""

from mypy_extensions import i64

from optcg.engine.core.codes import NONE
from optcg.engine.core.frames import Scope
from optcg.engine.core.ids import card_of, cause_card, cause_origin, cause_seat, on_side
from optcg.engine.core.lasting import Happening
from optcg.engine.core.program import CausePattern, Pattern
from optcg.engine.core.state import State


def matches(state: State, scope: Scope, pattern: Pattern, happening: Happening) -> bool:
    if not pattern.kinds & happening.kinds or happening.count < pattern.at_least:
        return False
    if not on_side(scope.seat, pattern.side, happening.seat):
        return False
    if pattern.own and happening.subject != card_of(scope.source):
        return False
    test = pattern.subject
    if test is not None and (happening.subject == NONE or not test.passes(state, scope, happening.subject)):
        return False
    test = pattern.other
    if test is not None and (happening.other == NONE or not test.passes(state, scope, happening.other)):
        return False
    return cause_matches(state, scope, pattern.cause, happening.cause)


def cause_matches(state: State, scope: Scope, pattern: CausePattern | None, cause: i64) -> bool:
    if pattern is None:
        return True
    if not (pattern.origins >> cause_origin(cause)) & 1 or not on_side(scope.seat, pattern.side, cause_seat(cause)):
        return False
    test = pattern.source
    return test is None or test.passes(state, scope, cause_card(cause))
