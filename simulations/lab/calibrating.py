"""The games that forecasts are fitted and measured on: those between the lists of a folder of people's play.

The folder has `lists.jsonl`, with a `top` list for each Leader of each era, and may have `matchups.jsonl`.
"""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import msgspec

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.simulations.lab.summaries import scores_of
from optcg.simulations.results.forecasts.calibration import Reference
from optcg.simulations.results.forecasts.evidence import Evidence, Score
from optcg.simulations.results.forecasts.fitting import Observed, strengths_from
from optcg.simulations.runs.pairing import derived_seed
from optcg.simulations.runs.settings import Settings
from optcg.simulations.runs.tally import Tally
from optcg.simulations.runs.tasks import Match

FEWEST_GAMES = 300  # between people, for a pair to count


class _List(msgspec.Struct):
    era: str
    leader: str
    cards: dict[str, int]
    top: bool = True


class PeoplesGames(msgspec.Struct):
    era: str
    leader: str
    opponent: str
    games: int
    wins: int
    first_games: int = 0
    first_wins: int = 0
    second_games: int = 0
    second_wins: int = 0


def read_lists(folder: Path) -> dict[str, dict[str, Deck]]:
    """By era, then by Leader."""
    eras: dict[str, dict[str, Deck]] = {}
    for row in msgspec.json.Decoder(_List).decode_lines((folder / "lists.jsonl").read_bytes()):
        if row.top:
            eras.setdefault(row.era, {})[row.leader] = Deck(row.leader, row.cards, row.leader)
    return eras


def read_pairs(folder: Path, eras: Collection[str]) -> list[PeoplesGames]:
    rows = msgspec.json.Decoder(PeoplesGames).decode_lines((folder / "matchups.jsonl").read_bytes())
    return [row for row in rows if row.games >= FEWEST_GAMES and row.era in eras]


def measure_strengths(settings: Settings, era: str, lists: dict[str, Deck], games: int) -> list[Reference]:
    """From a round robin, in which each list plays about so many games."""
    pairs = list(combinations(lists, 2))
    games_a_pair = 2 * max(games // (len(lists) - 1) // 2, 1)
    tallies = _play(settings, ("strengths", era), [(lists[a], lists[b]) for a, b in pairs], games_a_pair)
    strengths = strengths_from({pair: Score(*tally.outcomes[:2]) for pair, tally in zip(pairs, tallies, strict=True)})
    return [Reference(era, leader, round(strengths[leader], 3), dict(deck.cards)) for leader, deck in lists.items()]


def observe(
    settings: Settings, pairs: list[PeoplesGames], references: Iterable[Reference], games: int
) -> list[Observed]:
    listed = {(each.era, each.leader): each for each in references}
    met = [(listed[pair.era, pair.leader], listed[pair.era, pair.opponent]) for pair in pairs]
    tallies = _play(settings, ("pairs",), [(deck_of(first), deck_of(second)) for first, second in met], games)
    return [
        Observed(
            pair.era,
            (pair.leader, pair.opponent),
            pair.wins / pair.games,
            pair.first_games / (pair.first_games + pair.second_games) if pair.first_games else 0.5,
            Evidence(first.strength - second.strength, *scores_of(tally)),
        )
        for pair, (first, second), tally in zip(pairs, met, tallies, strict=True)
    ]


def deck_of(reference: Reference) -> Deck:
    return Deck(reference.leader, reference.cards, reference.leader)


def _play(settings: Settings, purpose: tuple[str, ...], pairs: list[tuple[Deck, Deck]], games: int) -> list[Tally]:
    settings = replace(settings, seed=derived_seed(settings.seed, *purpose))
    tasks = [Match(settings.pairing(*pair, place), stop=games) for place, pair in enumerate(pairs)]
    with settings.runner("calibration", games * len(tasks), ()) as runner:
        tallies = [tally for (tally,) in runner.play(tasks)]
    if runner.interrupted:
        raise KeyboardInterrupt
    for tally in tallies:
        for failure in tally.failures:
            raise OptcgError(f"a game did not finish: {failure.message}\n  {failure.command}")
    return tallies
