"""What a process needs in order to play games: the ruleset, and the agents once they are loaded."""

import pickle
from itertools import chain, count

from optcg.engine.api.naming import ENDING_NAMES
from optcg.engine.core.codes import NONE
from optcg.engine.lowering.ruleset import Ruleset, table_of_lists
from optcg.handlers.handled_ruleset import users_entries
from optcg.handlers.supervision import footprint_of
from optcg.simulations.agents.as_object import BuiltInAgent
from optcg.simulations.agents.names import Networks, is_built_in, make_agent
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.agents.users import Agent, AgentError, AgentSource, UserAgent, class_of
from optcg.simulations.results.run_results import Failure
from optcg.simulations.runs.counting import Referee
from optcg.simulations.runs.failures import command_for, failure_message
from optcg.simulations.runs.loop import DECISION_CAP
from optcg.simulations.runs.pairing import Pairing
from optcg.simulations.runs.tally import CardTally, EarlyTally, Outcomes, Sums, Tally
from optcg.simulations.runs.watching import CardCounts, Watcher

_FIRST_SEATS = {"a": 0, "b": 1, "alternate": NONE}


class WorkerContext:
    """`own_agents` are classes and objects, by the names that stand for them.

    `moved_agents` gives the specs by which a cluster's worker finds its copies of agents' files.
    """

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.own_agents: dict[str, Agent | type[Agent]] = {}
        self.moved_agents: dict[str, str] = {}
        self._agents: dict[tuple[str, int], NativeAgent] = {}
        self._networks = Networks()  # the seats share one, so that it fits the processor's cache

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self.ruleset, {name: _pickled(name, agent) for name, agent in self.own_agents.items()})

    def has_bytecode(self) -> bool:
        """Whether users' functions are pickled with it, which only the same version of Python can run."""
        return bool(users_entries(self.ruleset) or self.own_agents)

    def name_for(self, agent: AgentSource) -> str:
        """What stands for the agent in settings, tasks and results."""
        if isinstance(agent, str):
            return agent.strip()
        if isinstance(agent, BuiltInAgent) and not agent.seed:
            return agent.name
        stem = class_of(agent).__name__
        names = chain([stem], (f"{stem} ({number})" for number in count(2)))
        return next(
            name for name in names if not is_built_in(name) and self.own_agents.setdefault(name, agent) is agent
        )

    def agent(self, spec: str, seat: int) -> NativeAgent:
        if (spec, seat) not in self._agents:
            self._agents[spec, seat] = (
                UserAgent(self.own_agents[spec], copies=True)
                if spec in self.own_agents
                else make_agent(self.moved_agents.get(spec, spec), self._networks)
            )
        return self._agents[spec, seat]

    def drop_networks(self) -> None:
        """So that each forked worker lays out its own. Two cores that read the same weights play a sixth slower."""
        self._agents = {key: agent for key, agent in self._agents.items() if isinstance(agent, UserAgent)}
        self._networks.clear()

    def files_read(self) -> set[str]:
        """By the users' agents and handlers, in this process."""
        code = [agent.file for agent in self._agents.values() if isinstance(agent, UserAgent)]
        for entry in users_entries(self.ruleset):
            code += [entry.handler.file, *(entry.handler.made_at or ())[:1]]
        return {file for each in code for file in footprint_of(each).files_read}

    def referee(self, pairing: Pairing, watches: bool = False) -> Referee:
        table = table_of_lists(self.ruleset, [deck.leader for deck in pairing.decks], pairing.slots())
        agent_0, agent_1 = (self.agent(spec, seat) for seat, spec in enumerate(pairing.agents))
        referee = Referee(table, agent_0, agent_1, pairing.seed, _FIRST_SEATS[pairing.first], DECISION_CAP)
        referee.watcher = Watcher(table) if watches else None
        return referee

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
        tally = Tally(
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
        )
        return tally if referee.watcher is None else tally + _watched(referee.watcher)


def _watched(watcher: Watcher) -> Tally:
    def sums(games: list[dict[str, int]]) -> dict[str, Sums]:
        values = {trait: [game[trait] for game in games] for trait in (games[0] if games else ())}
        return {trait: Sums(len(each), sum(each), sum(value**2 for value in each)) for trait, each in values.items()}

    def early(cards: dict[str, CardCounts]) -> dict[str, EarlyTally]:
        return {number: EarlyTally(c.early, c.early_wins, c.late, c.late_wins) for number, c in cards.items()}

    own, opposing = watcher.cards
    return Tally(
        cards={
            number: CardTally(c.drawn, c.drawn_wins, c.opening, c.opening_wins, c.played, c.countered, c.left)
            for number, c in own.items()
        },
        early=early(own),
        opposing_early=early(opposing),
        activated={number: card.activated for number, card in own.items() if card.activated},
        stuck={number: card.stuck for number, card in own.items() if card.stuck},
        in_wins=sums(watcher.traits[0]),
        in_losses=sums(watcher.traits[1]),
        losses=watcher.losses,
    )


def _pickled(name: str, agent: object) -> bytes:
    from optcg.handlers.pickling import pickled_by_value

    try:
        return pickled_by_value(agent, class_of(agent).__module__)
    except Exception as error:
        raise AgentError(
            f"{name} cannot be sent to worker processes ({error}); give its class, or use jobs=1"
        ) from error


def _unpickled(ruleset: Ruleset, own_agents: dict[str, bytes]) -> WorkerContext:
    context = WorkerContext(ruleset)
    context.own_agents = {name: pickle.loads(data) for name, data in own_agents.items()}
    return context
