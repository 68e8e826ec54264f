"""The replay of one game of a run."""

from collections.abc import Iterator

import msgspec

from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import meaning, option_of
from optcg.engine.api.game import Answered, Game, Move, state_of
from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.replays.recording import inputs_of, played_out
from optcg.simulations.replays.replay import Replay
from optcg.simulations.runs.loop import Playout
from optcg.simulations.runs.pairing import Pairing


def replay_of_playout(ruleset: Ruleset, pairing: Pairing, playout: Playout, failure: str | None) -> Replay:
    """The replay of a game that was played with its moves kept."""

    def moves(game: Game) -> Iterator[Move]:
        for code in playout.moves or ():
            if game.decision is None or code not in state_of(game).options:
                raise OptcgError("a game that does not repeat cannot be recorded: does a handler keep state?")
            yield Answered(meaning(option_of(state_of(game), code)))

    own, other = pairing.slots()
    inputs = msgspec.structs.replace(
        inputs_of(ruleset, pairing.decks, playout.seed, playout.first),
        slots=None if pairing.paired_with is None else (tuple(own), tuple(other)),
        agents=pairing.agents,
        failure=failure,
    )
    return played_out(inputs, ruleset, moves)
