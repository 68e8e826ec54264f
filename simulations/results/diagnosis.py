"""What a gauntlet finds of why its deck loses."""

import msgspec

from optcg.simulations.results.intervals import Gap, Mean


class Contrast(msgspec.Struct, frozen=True):
    """One measure of a deck's games, in its wins and in its losses."""

    measure: str
    label: str
    in_wins: Mean
    in_losses: Mean

    def is_clear(self) -> bool:
        wins, losses = self.in_wins, self.in_losses
        return None not in (wins.value, losses.value) and (wins.low > losses.high or losses.low > wins.high)


class StuckCard(msgspec.Struct, frozen=True):
    number: str
    name: str
    copies_a_loss: float  # in hand as the game ends


class Threat(msgspec.Struct, frozen=True):
    """An opposing card. `gap` is what it does to the deck's win rate, when it is among the opponent's first ten."""

    number: str
    name: str
    gap: Gap


class TypicalLoss(msgspec.Struct, frozen=True):
    """A loss of the usual length. `command` plays it again, and records it."""

    game: int
    turns: int
    command: str


class Diagnosis(msgspec.Struct, frozen=True):
    """How a deck's losses to one opponent differ from its wins."""

    opponent: str
    contrasts: tuple[Contrast, ...]
    stuck: tuple[StuckCard, ...]
    threats: tuple[Threat, ...]
    typical_loss: TypicalLoss
