"""Why a deck loses its worst matchups: how the losses differ from the wins."""

from collections.abc import Mapping, Sequence

from optcg.cards.card import Card
from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.results.diagnosis import Contrast, Diagnosis, StuckCard, Threat, TypicalLoss
from optcg.simulations.results.intervals import gap_between, mean_of
from optcg.simulations.results.run_results import Matchup
from optcg.simulations.results.traits import LABELS, UNIT, Trait
from optcg.simulations.results.weak_spots import worst_first
from optcg.simulations.runs.failures import command_for
from optcg.simulations.runs.pairing import Pairing
from optcg.simulations.runs.tally import Sums, Tally

_MATCHUPS = 3
_CARDS = 3


def diagnoses(
    ruleset: Ruleset, matchups: Sequence[Matchup], pairings: Sequence[Pairing], tallies: Sequence[Tally]
) -> tuple[Diagnosis, ...]:
    played = {pairing.decks[1].name: (pairing, tally) for pairing, tally in zip(pairings, tallies, strict=True)}
    worst = (played[matchup.decks[1]] for matchup in worst_first(matchups)[:_MATCHUPS])
    return tuple(_diagnosis(ruleset, pairing, tally) for pairing, tally in worst if tally.losses)


def _diagnosis(ruleset: Ruleset, pairing: Pairing, tally: Tally) -> Diagnosis:
    def contrast(trait: str) -> Contrast:
        won, lost = (mean_of(*sums.get(trait, Sums()), UNIT) for sums in (tally.in_wins, tally.in_losses))
        return Contrast(trait, LABELS[trait], won, lost)

    game, turns = _typical_loss(tally)
    return Diagnosis(
        pairing.decks[1].name,
        tuple(map(contrast, LABELS)),
        _stuck_cards(tally, ruleset.cards),
        _threats(tally, ruleset.cards),
        TypicalLoss(game, turns, command_for(ruleset, pairing, game, "--record", "losses")),
    )


def _typical_loss(tally: Tally) -> tuple[int, int]:
    """The first of those whose length is nearest to the mean."""
    sums = tally.in_losses[Trait.TURNS]
    turns = min(tally.losses, key=lambda turns: abs(turns - sums.total / UNIT / sums.games))
    return tally.losses[turns], turns


def _stuck_cards(tally: Tally, cards: Mapping[str, Card]) -> tuple[StuckCard, ...]:
    lost = tally.rate(1).wins
    stuck = (StuckCard(number, cards[number].name, copies / lost) for number, copies in tally.stuck.items())
    return tuple(sorted(stuck, key=lambda card: -card.copies_a_loss)[:_CARDS])


def _threats(tally: Tally, cards: Mapping[str, Card]) -> tuple[Threat, ...]:
    """Ranked by what each is sure to cost, so that a rare card's luck does not put it first."""
    early = tally.opposing_early
    threats = (Threat(number, cards[number].name, gap_between(*early[number].rates())) for number in early)
    hurting = [each for each in threats if each.gap.value is not None and each.gap.value < 0]
    return tuple(sorted(hurting, key=lambda each: each.gap.high)[:_CARDS])
