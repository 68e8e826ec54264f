"""A match, a matrix, a gauntlet and a comparison, of decks that have been read and found playable."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from msgspec.structs import asdict

from optcg.cards.deck import Deck
from optcg.cards.metagame import FieldOrigin
from optcg.effects.errors import OptcgError
from optcg.simulations.lab.summaries import card_stats, matchup_of, overall, rate_against, verdict_on
from optcg.simulations.results.deck_facts import changes_between, deck_list, distinctly_named, numbers_in
from optcg.simulations.results.intervals import Rate, paired_difference, weighted_rate
from optcg.simulations.results.run_results import (
    ComparedMatchup,
    CompareResult,
    GauntletResult,
    MatchResult,
    Matchup,
    MatrixResult,
    Standing,
)
from optcg.simulations.runs.runner import Tallies
from optcg.simulations.runs.settings import MAX_GAMES, Settings, checked_count
from optcg.simulations.runs.tasks import Match, PairedMatch


class Field(NamedTuple):
    """Opponents, with shares that sum to 1."""

    decks: tuple[Deck, ...]
    shares: tuple[float, ...]
    origins: tuple[FieldOrigin, ...] = ()


def play_match(
    settings: Settings, deck_a: Deck, deck_b: Deck, games: int, start: int = 0, paired_with: Deck | None = None
) -> MatchResult:
    """The `games` games that are numbered from `start`."""
    checked_count(games, "the number of games")
    checked_count(start, "a game's number", 0, MAX_GAMES - games)
    decks = distinctly_named([deck_a, deck_b])
    pairing = settings.pairing(decks[0], decks[1], paired_with=paired_with)
    question = {"decks": decks, "games": games, "first game": start, "paired with": paired_with}
    task = Match(pairing, records=settings.records, start=start, stop=start + games)

    def result_of(played: Tallies) -> MatchResult:
        [(tally,)] = played
        totals = overall(settings, runner, decks, ())
        del totals["fields"]
        return MatchResult(**asdict(matchup_of(pairing, tally)) | totals)

    with settings.runner("simulate", games, numbers_in(decks), **question) as runner:
        played = runner.play([task], result_of)
    return runner.finish(result_of(played))


def play_matrix(settings: Settings, field: Field, games: int) -> MatrixResult:
    checked_count(games, "the number of games")
    if len(field.decks) < 2:
        raise OptcgError("a matrix needs at least two decks")
    decks = distinctly_named(field.decks)
    pairings = [settings.pairing(a, b, place) for place, (a, b) in enumerate(combinations(decks, 2))]
    tasks = [Match(pairing, records=settings.records, stop=games) for pairing in pairings]

    def result_of(played: Tallies) -> MatrixResult:
        pairs = tuple(matchup_of(pairing, tally) for pairing, (tally,) in zip(pairings, played))
        names = tuple(deck.name for deck in decks)
        return MatrixResult(
            decks=names, pairs=pairs, ranking=_ranking(pairs), **overall(settings, runner, decks, field.origins)
        )

    with settings.runner("matrix", games * len(pairings), numbers_in(decks), decks=decks, games=games) as runner:
        played = runner.play(tasks, result_of)
    return runner.finish(result_of(played))


def _ranking(pairs: Sequence[Matchup]) -> tuple[Standing, ...]:
    """The best first, and last those with no finished game."""
    rates: dict[str, list[Rate]] = {}
    for pair in pairs:
        for name, rate in zip(pair.decks, pair.win_rates):
            rates.setdefault(name, []).append(rate)
    standings = [Standing(name, weighted_rate(each, [1] * len(each))) for name, each in rates.items()]
    return tuple(sorted(standings, key=lambda each: (not each.win_rate.games, -(each.win_rate.rate or 0))))


def play_gauntlet(settings: Settings, deck: Deck, field: Field, games: int) -> GauntletResult:
    checked_count(games, "the number of games")
    decks = deck, *opponents = distinctly_named([deck, *field.decks])
    pairings = [settings.pairing(deck, opponent, place) for place, opponent in enumerate(opponents)]
    question = {"decks": decks, "shares": field.shares, "games": games}
    tasks = [Match(pairing, counts_cards=True, records=settings.records, stop=games) for pairing in pairings]

    def result_of(played: Tallies) -> GauntletResult:
        tallies = [tally for (tally,) in played]
        matchups = tuple(map(matchup_of, pairings, tallies))
        listed = deck_list(deck, settings.context.ruleset.cards)
        return GauntletResult(
            deck=deck.name,
            matchups=matchups,
            shares=field.shares,
            win_rate=rate_against(tallies, field.shares),
            going_first=weighted_rate([matchup.going_first[0] for matchup in matchups], field.shares),
            going_second=weighted_rate([matchup.going_second[0] for matchup in matchups], field.shares),
            cards=tuple(card_stats(card, tallies, field.shares) for card in listed.cards),
            **overall(settings, runner, decks, field.origins),
        )

    with settings.runner("gauntlet", games * len(pairings), numbers_in(decks), **question) as runner:
        played = runner.play(tasks, result_of)
    return runner.finish(result_of(played))


def play_comparison(settings: Settings, old: Deck, new: Deck, field: Field, games: int) -> CompareResult:
    checked_count(games, "the number of games")
    decks = old, new, *opponents = distinctly_named([old, new, *field.decks])
    tasks = [
        PairedMatch(settings.pairing(old, opponent, place), settings.pairing(new, opponent, place, old), stop=games)
        for place, opponent in enumerate(opponents)
    ]
    question = {"decks": decks, "shares": field.shares, "games": games}

    def result_of(played: Tallies) -> CompareResult:
        before, after = zip(*played)
        matchups = (
            ComparedMatchup(
                task.old.decks[1].name,
                share,
                matchup_of(task.old, old_tally),
                matchup_of(task.new, new_tally),
                paired_difference([new_tally.paired], [1]),
            )
            for task, share, old_tally, new_tally in zip(tasks, field.shares, before, after)
        )
        difference = paired_difference([tally.paired for tally in after], field.shares)
        return CompareResult(
            old=old.name,
            new=new.name,
            changes=changes_between(old, new, settings.context.ruleset.cards),
            old_win_rate=rate_against(before, field.shares),
            new_win_rate=rate_against(after, field.shares),
            difference=difference,
            verdict=verdict_on(difference),
            matchups=tuple(matchups),
            **overall(settings, runner, decks, field.origins),
        )

    with settings.runner("compare", 2 * games * len(tasks), numbers_in(decks), **question) as runner:
        played = runner.play(tasks, result_of)
    return runner.finish(result_of(played))
