"""What a process needs in order to play games: the ruleset, and the agents once they are loaded."""

import shlex
from collections.abc import Mapping
from pathlib import Path

from optcg.cards.validation import construction_violations
from optcg.effects.errors import OptcgError
from optcg.engine.codes import NONE
from optcg.engine.naming import ENDING_NAMES
from optcg.engine.ruleset import Ruleset, table_of_lists
from optcg.simulations.agents.pilot import Pilot
from optcg.simulations.agents.specs import make_pilot
from optcg.simulations.lab.summaries import handled_in
from optcg.simulations.loop import DECISION_CAP
from optcg.simulations.results import Failure
from optcg.simulations.runs.counting import Referee
from optcg.simulations.runs.pairing import Pairing
from optcg.simulations.runs.tally import CardTally, Outcomes, Tally

_FIRST_SEATS = {"a": 0, "b": 1, "alternate": NONE}


class Workbench:
    """`moved_agents` gives the specs by which a cluster's worker finds its copies of agents' files."""

    def __init__(self, ruleset: Ruleset, moved_agents: Mapping[str, str] | None = None) -> None:
        self.ruleset = ruleset
        self._moved_agents = moved_agents or {}
        self._pilots: dict[tuple[str, int], Pilot] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return Workbench, (self.ruleset, self._moved_agents)

    def pilot(self, spec: str, seat: int) -> Pilot:
        if (spec, seat) not in self._pilots:
            self._pilots[spec, seat] = make_pilot(self._moved_agents.get(spec, spec))
        return self._pilots[spec, seat]

    def referee(self, pairing: Pairing) -> Referee:
        table = table_of_lists(self.ruleset, [deck.leader for deck in pairing.decks], pairing.slots())
        pilot_0, pilot_1 = (self.pilot(spec, seat) for seat, spec in enumerate(pairing.agents))
        return Referee(table, pilot_0, pilot_1, pairing.seed, _FIRST_SEATS[pairing.first], DECISION_CAP)

    def tally(self, pairing: Pairing, referee: Referee, seconds: float) -> Tally:
        counts = referee.counts
        a_first, b_first = map(Outcomes._make, counts.outcomes)
        failures = (self._failure(pairing, game, error) for game, error in counts.failures)
        cards = {
            number: CardTally(c.drawn, c.drawn_wins, c.opening, c.opening_wins, c.played, c.countered, c.left)
            for number, c in counts.cards.items()
        }
        return Tally(
            a_first,
            b_first,
            counts.unfinished,
            counts.errors,
            counts.decisions,
            seconds,
            counts.checksum,
            counts.turns,
            {ENDING_NAMES[code]: games for code, games in counts.endings.items()},
            tuple(failures),
            cards,
        )

    def _failure(self, pairing: Pairing, game: int, error: BaseException | None) -> Failure:
        words = ["optcg", "simulate", *pairing.arguments(), "--game", str(game), "-v"]
        handlers = (handler for each in handled_in(pairing.decks, self.ruleset).values() for handler in each)
        for file in sorted({handler.where.rpartition(":")[0] for handler in handlers if handler.origin == "file"}):
            words += ["--handlers", file]
        decks = filter(None, (*pairing.decks, pairing.paired_with))
        if any(any(construction_violations(deck, self.ruleset.cards)) for deck in decks):
            words.append("--allow-illegal")
        return Failure(game, "unfinished" if error is None else "error", failure_message(error), shlex.join(words))


def failure_message(error: BaseException | None) -> str:
    """Why a game did not finish. With no error, it reached the cap."""
    if error is None:
        return f"the game was still going after {DECISION_CAP:,} decisions"
    message = str(error) if isinstance(error, OptcgError) else f"{type(error).__name__}: {error}{_origin(error)}"
    return message.encode(errors="backslashreplace").decode()


def _origin(error: BaseException) -> str:
    trace = error.__traceback__
    while trace is not None and trace.tb_next is not None:
        trace = trace.tb_next
    return "" if trace is None else f" ({Path(trace.tb_frame.f_code.co_filename).name}, line {trace.tb_lineno})"
