"""The losses that a gauntlet names as typical, as replays."""

from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.agents.names import is_shipped
from optcg.simulations.replays.replay import Replay
from optcg.simulations.results.run_results import GauntletResult, not_shipped
from optcg.simulations.runs.pairing import Pairing
from optcg.simulations.runs.recording import replay_of_playout
from optcg.simulations.runs.worker_context import WorkerContext


def typical_losses(result: GauntletResult, ruleset: Ruleset) -> dict[str, Replay]:
    """By opponent, played again. There are none unless optcg ships all that played them, since the rest may be gone."""
    if not_shipped(result) or not all(map(is_shipped, result.agents)) or result.earlier_version:
        return {}
    decks = {each.name: each.as_deck() for each in result.lists}
    matchups = {matchup.decks[1]: matchup for matchup in result.matchups}
    context, replays = WorkerContext(ruleset), {}
    for diagnosis in result.losses:
        matchup = matchups[diagnosis.opponent]
        pairing = Pairing((decks[result.deck], decks[diagnosis.opponent]), result.agents, matchup.seed, matchup.first)
        referee = context.referee(pairing)
        referee.keeps_moves = True
        if referee.play(diagnosis.typical_loss.game) == 1 and referee.last and referee.last_error is None:
            replays[diagnosis.opponent] = replay_of_playout(ruleset, pairing, referee.last, None)
    return replays
