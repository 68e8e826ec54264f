"""What a process needs in order to play games: the ruleset, and the agents once they are loaded."""

from optcg.engine.api.naming import ENDING_NAMES
from optcg.engine.core.codes import NONE
from optcg.engine.lowering.ruleset import Ruleset, table_of_lists
from optcg.handlers.handled_ruleset import users_entries
from optcg.simulations.agents.names import make_agent
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.results.run_results import Failure
from optcg.simulations.runs.counting import Referee
from optcg.simulations.runs.failures import command_for, failure_message
from optcg.simulations.runs.loop import DECISION_CAP
from optcg.simulations.runs.pairing import Pairing
from optcg.simulations.runs.tally import CardTally, Outcomes, Tally

_FIRST_SEATS = {"a": 0, "b": 1, "alternate": NONE}


class WorkerContext:
    """`moved_agents` gives the specs by which a cluster's worker finds its copies of agents' files."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.moved_agents: dict[str, str] = {}
        self._agents: dict[tuple[str, int], NativeAgent] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return WorkerContext, (self.ruleset,)

    def has_bytecode(self) -> bool:
        """Whether users' functions are pickled with it, which only the same version of Python can run."""
        return bool(users_entries(self.ruleset))

    def agent(self, spec: str, seat: int) -> NativeAgent:
        if (spec, seat) not in self._agents:
            self._agents[spec, seat] = make_agent(self.moved_agents.get(spec, spec))
        return self._agents[spec, seat]

    def referee(self, pairing: Pairing) -> Referee:
        table = table_of_lists(self.ruleset, [deck.leader for deck in pairing.decks], pairing.slots())
        agent_0, agent_1 = (self.agent(spec, seat) for seat, spec in enumerate(pairing.agents))
        return Referee(table, agent_0, agent_1, pairing.seed, _FIRST_SEATS[pairing.first], DECISION_CAP)

    def tally(self, pairing: Pairing, referee: Referee, seconds: float) -> Tally:
        counts = referee.counts
        a_first, b_first = map(Outcomes._make, counts.outcomes)
        failures = (
            Failure(
                game,
                "unfinished" if error is None else "error",
                failure_message(error, referee.cap),
                command_for(self.ruleset, pairing, game),
            )
            for game, error in counts.failures
        )
        cards = {
            number: CardTally(c.drawn, c.drawn_wins, c.opening, c.opening_wins, c.played, c.countered, c.left)
            for number, c in counts.cards.items()
        }
        return Tally(
            a_first=a_first,
            b_first=b_first,
            a_first_failed=Outcomes._make(counts.failed[0]),
            b_first_failed=Outcomes._make(counts.failed[1]),
            unfinished=counts.unfinished,
            errors=counts.errors,
            decisions=counts.decisions,
            seconds=seconds,
            checksum=counts.checksum,
            turns=counts.turns,
            endings={ENDING_NAMES[code]: games for code, games in counts.endings.items()},
            failures=tuple(failures),
            cards=cards,
        )
