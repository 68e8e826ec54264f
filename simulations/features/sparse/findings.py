"""What `studies` finds out about cards and abilities, as native objects."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.program import Ability
from optcg.engine.ops.control import Skip
from optcg.engine.ops.picking import Take


@final
class Probe:
    """An op that shows what an ability would do: a `fork` to follow, cards to `take`, or only a verb."""

    def __init__(self, at: i64, verb: i64, fork: Skip | None, take: Take | None) -> None:
        self.at: Final = at
        self.verb: Final = verb
        self.fork: Final = fork
        self.take: Final = take


@final
class AbilityStudy:
    def __init__(
        self,
        ability: Ability,
        probes: list[Probe],
        verbs: list[i64],
        powers: list[i64],
        price: i64,
        is_foreseeable: bool,
    ) -> None:
        self.ability: Final = ability
        self.probes: Final = probes
        self.verbs: Final = verbs  # one for each op
        self.powers: Final = powers  # likewise: the thousands of power that it gives, or takes
        self.price: Final = price  # the DON!! that its cost rests
        self.is_foreseeable: Final = is_foreseeable  # its controller can tell whether it can be used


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
        self.on_block: Final[list[AbilityStudy]] = []
        self.on_counter: Final[list[AbilityStudy]] = []
        self.activated: Final[list[AbilityStudy]] = []
        self.event_power: i64 = 0  # the most that its [Counter] ability adds
        self.wants_don: i64 = 0  # its highest [DON!! xN]
        self.heeds: i64 = 0  # Heeds bits
