"""The network as a search's evaluator: its scores are the prior, and its critic gives the value."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.codes import Ask
from optcg.engine.core.ids import is_attack
from optcg.engine.core.state import State
from optcg.simulations.agents.learned.network import Network
from optcg.simulations.agents.learned.policy import LearnedAgent, best_place
from optcg.simulations.agents.moves import Move
from optcg.simulations.agents.search.evaluator import Candidate, Evaluator
from optcg.simulations.features.sparse.answers import Answers
from optcg.simulations.features.sparse.main_moves import MainMoves
from optcg.simulations.features.sparse.moves import sensible_options
from optcg.simulations.features.sparse.outlook import Outlook
from optcg.simulations.features.sparse.position import position_rows, secret_rows
from optcg.simulations.features.sparse.rows import Rows

_MOST_REMEMBERED: Final = 2048


@final
class _RememberingPolicy(LearnedAgent):
    """Playouts reach the same position again and again, in other deals and from the next decision."""

    def __init__(self, network: Network) -> None:
        super().__init__(network)
        self._readings: Final[dict[bytes, bytes]] = {}

    def read(self, outlook: Outlook) -> bytes:
        position = position_rows(outlook)
        key = bytes(position.numbers)
        reading = self._readings.get(key)
        if reading is None:
            if len(self._readings) >= _MOST_REMEMBERED:
                self._readings.clear()
            reading = self._readings[key] = self.network.read(position)
        return reading


@final
class NetworkEvaluator(Evaluator):
    def __init__(self, network: Network) -> None:
        self._network: Final = network
        self._policy: Final = _RememberingPolicy(network)

    def candidates(self, state: State, lowest_prior: i64) -> list[Candidate]:
        cards = self._network.cards
        options = sensible_options(cards, state)
        if len(options) == 1:
            return [Candidate(Move(options[0]), 0)]
        outlook = Outlook(cards, state)
        reading = self._policy.read(outlook)
        moves = MainMoves(outlook) if state.asking == Ask.MAIN else None
        rows = Answers(outlook).option_rows(options) if moves is None else moves.option_rows(options)
        found: list[Candidate] = []
        for option, prior in zip(list(options), self._priors(reading, rows)):
            if moves is not None and is_attack(option) and prior >= lowest_prior:
                for gifts, gifts_prior in enumerate(self._priors(reading, moves.gift_rows(option))):
                    found.append(Candidate(Move(option, gifts), prior + gifts_prior))
            else:
                found.append(Candidate(Move(option), prior))
        return sorted([each for each in found if each.prior >= lowest_prior], key=_unlikeliness)

    def likeliest(self, state: State) -> Move:
        return self._policy.decide(state)

    def log_odds(self, dealt: State) -> i64:
        network = self._network
        outlook = Outlook(network.cards, dealt)
        reading = self._policy.read(outlook)
        return network.value(reading) + network.insight(reading, secret_rows(outlook))

    def _priors(self, reading: bytes, rows: Rows) -> list[i64]:
        scores = self._network.scores(reading, rows)
        best = scores[best_place(scores)]
        return [score - best for score in scores]


def _unlikeliness(candidate: Candidate) -> int:
    return -candidate.prior
