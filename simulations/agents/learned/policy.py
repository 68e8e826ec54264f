"""From a position to a move, by the network's scores."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from optcg.engine.core.codes import Ask
from optcg.engine.core.ids import is_attack
from optcg.engine.core.state import State
from optcg.simulations.agents.learned.network import Network
from optcg.simulations.agents.moves import Move, MovingAgent
from optcg.simulations.features.sparse.answers import Answers
from optcg.simulations.features.sparse.card_index import CardIndex
from optcg.simulations.features.sparse.main_moves import MainMoves
from optcg.simulations.features.sparse.moves import sensible_options
from optcg.simulations.features.sparse.outlook import Outlook
from optcg.simulations.features.sparse.position import position_rows
from optcg.simulations.features.sparse.rows import Rows


class LearnedAgent(MovingAgent):
    """It makes the move with the highest score. Training overrides `read` and `pick`, to explore and to take notes."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network: Final = network
        self.cards: Final[CardIndex] = network.cards

    def decide(self, state: State) -> Move:
        options = sensible_options(self.cards, state)
        if len(options) == 1:
            return Move(options[0])
        outlook = Outlook(self.cards, state)
        reading = self.read(outlook)
        if state.asking != Ask.MAIN:
            return Move(self.pick(reading, Answers(outlook).option_rows(options), options, False))
        moves = MainMoves(outlook)
        option = self.pick(reading, moves.option_rows(options), options, False)
        if not is_attack(option) or not moves.own.don_active:
            return Move(option)
        return Move(option, self.pick(reading, moves.gift_rows(option), gift_counts(state), True))

    def read(self, outlook: Outlook) -> bytes:
        return self.network.read(position_rows(outlook))

    def pick(self, reading: bytes, rows: Rows, choices: vec[i64], are_gifts: bool) -> i64:
        return choices[best_place(self.network.scores(reading, rows))]


def gift_counts(state: State) -> vec[i64]:
    return vec[i64]([count for count in range(state.player(state.decider).don_active + 1)])  # noqa: C416


def best_place(scores: list[i64]) -> i64:
    """Of equals, the first."""
    best: i64 = 0
    for place in range(1, len(scores)):
        if scores[place] > scores[best]:
            best = place
    return best
