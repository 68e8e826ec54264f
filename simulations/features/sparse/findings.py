"""What `studies` finds out about cards and abilities, as native objects."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.codes import NONE
from optcg.engine.core.frames import Scope
from optcg.engine.core.program import Ability
from optcg.engine.core.state import State
from optcg.engine.ops.control import Skip
from optcg.engine.ops.picking import Take


@final
class Probe:
    """An op that shows what an ability would do: a `fork` to follow, cards to `take`, or only a verb."""

    def __init__(self, at: i64, verb: i64, fork: Skip | None, take: Take | None, don: i64 = 0) -> None:
        self.at: Final = at
        self.verb: Final = verb
        self.fork: Final = fork
        self.take: Final = take
        self.don: Final = don  # that it brings to its controller's field, or returns

    def next_op(self, state: State, scope: Scope) -> i64:
        fork = self.fork
        if fork is None or (fork.unless is not None and fork.unless.holds(state, scope)):
            return self.at + 1
        return self.at + 1 + fork.length


@final
class AbilityStudy:
    def __init__(self, ability: Ability, probes: list[Probe], is_foreseeable: bool) -> None:
        self.ability: Final = ability
        self.probes: Final = probes
        self.is_foreseeable: Final = is_foreseeable  # its controller can tell whether it can be used
        self.price: i64 = 0  # the DON!! that its cost rests
        self.discards = False  # as a cost
        self.rests_itself = False  # likewise
        self.counts_own_cards = False  # in the hand, the trash or the cost area
        self.body: i64 = 0  # the first op after its cost
        self.swing: i64 = 0  # the most thousands of power that one op gives or takes
        self.cost_limit: i64 = NONE  # up to which it removes opposing Characters
        self.power_limit: i64 = NONE  # likewise, in thousands

        # One for each op.
        self.verbs: Final[list[i64]] = []
        self.powers: Final[list[i64]] = []  # the thousands that it gives, or takes
        self.costs: Final[list[i64]] = []  # likewise


class Heeds:
    """Moves that do nothing in themselves, but which a card's text could notice."""

    GIVEN_DON: Final = 1
    ATTACKS: Final = 2


@final
class CardStudy:
    def __init__(self, identity: str, traits: list[str]) -> None:
        self.identity: Final = identity
        self.traits: Final = traits
        self.on_play: Final[list[AbilityStudy]] = []  # for an Event, its [Main]
        self.on_attack: Final[list[AbilityStudy]] = []
        self.on_opponents_attack: Final[list[AbilityStudy]] = []
        self.on_block: Final[list[AbilityStudy]] = []
        self.on_counter: Final[list[AbilityStudy]] = []
        self.activated: Final[list[AbilityStudy]] = []
        self.ko_verbs: Final[list[i64]] = []  # of its [On K.O.]
        self.wants_don: i64 = 0  # its highest [DON!! xN]
        self.heeds: i64 = 0  # Heeds bits
