"""A match, a matrix, a gauntlet and a comparison, of decks that have been read and found playable."""

from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from msgspec.structs import asdict

from optcg.cards.deck import Deck
from optcg.cards.metagame import FieldOrigin
from optcg.effects.errors import OptcgError
from optcg.simulations.lab.losses import diagnoses
from optcg.simulations.lab.piloting import piloting_notes
from optcg.simulations.lab.summaries import card_stats, forecast_against, matchup_of, overall, rate_against, verdict_on
from optcg.simulations.results.deck_facts import changes_between, deck_list, distinctly_named, numbers_in
from optcg.simulations.results.intervals import paired_difference, weighted_rate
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

    def allot(self, games: int) -> list[int]:
        """Each opponent's part of so many games, by its share."""
        return [end - start for start, end in pairwise(round(games * edge) for edge in accumulate((0, *self.shares)))]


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
        return MatchResult(**asdict(matchup_of(settings.context.ruleset, pairing, tally)) | totals)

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
        ruleset = settings.context.ruleset
        pairs = tuple(matchup_of(ruleset, pairing, tally) for pairing, (tally,) in zip(pairings, played))
        names = tuple(deck.name for deck in decks)
        return MatrixResult(
            decks=names, pairs=pairs, ranking=_ranking(pairs), **overall(settings, runner, decks, field.origins)
        )

    with settings.runner("matrix", games * len(pairings), numbers_in(decks), decks=decks, games=games) as runner:
        played = runner.play(tasks, result_of)
    return runner.finish(result_of(played))


def _ranking(pairs: Sequence[Matchup]) -> tuple[Standing, ...]:
    """The best first, and last those with no finished game."""
    seats: dict[str, list[tuple[Matchup, int]]] = {}
    for pair in pairs:
        for seat, name in enumerate(pair.decks):
            seats.setdefault(name, []).append((pair, seat))
    standings = [
        Standing(
            name,
            weighted_rate([pair.win_rates[seat] for pair, seat in own], [1] * len(own)),
            forecast_against((pair.forecast_for(seat) for pair, seat in own), [1] * len(own)),
        )
        for name, own in seats.items()
    ]
    return tuple(sorted(standings, key=lambda each: (not each.win_rate.games, -(each.win_rate.rate or 0))))


def play_gauntlet(settings: Settings, deck: Deck, field: Field, games: int) -> GauntletResult:
    checked_count(games, "the number of games")
    decks = deck, *opponents = distinctly_named([deck, *field.decks])
    pairings = [settings.pairing(deck, opponent, place) for place, opponent in enumerate(opponents)]
    question = {"decks": decks, "shares": field.shares, "games": games}
    tasks = [Match(pairing, counts_cards=True, records=settings.records, stop=games) for pairing in pairings]

    def result_of(played: Tallies) -> GauntletResult:
        tallies = [tally for (tally,) in played]
        ruleset = settings.context.ruleset
        matchups = tuple(matchup_of(ruleset, pairing, tally) for pairing, tally in zip(pairings, tallies))
        listed = deck_list(deck, ruleset.cards)
        return GauntletResult(
            deck=deck.name,
            matchups=matchups,
            shares=field.shares,
            win_rate=rate_against(tallies, field.shares),
            going_first=weighted_rate([matchup.going_first[0] for matchup in matchups], field.shares),
            going_second=weighted_rate([matchup.going_second[0] for matchup in matchups], field.shares),
            cards=tuple(card_stats(card, tallies, field.shares) for card in listed.cards),
            forecast=forecast_against((matchup.forecast for matchup in matchups), field.shares),
            losses=diagnoses(ruleset, matchups, pairings, tallies),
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
        ruleset = settings.context.ruleset
        changes = changes_between(old, new, ruleset.cards)
        matchups = tuple(
            ComparedMatchup(
                task.old.decks[1].name,
                share,
                matchup_of(ruleset, task.old, old_tally),
                matchup_of(ruleset, task.new, new_tally),
                paired_difference([new_tally.paired], [1]),
            )
            for task, share, old_tally, new_tally in zip(tasks, field.shares, before, after)
        )
        difference = paired_difference([tally.paired for tally in after], field.shares)
        return CompareResult(
            old=old.name,
            new=new.name,
            changes=changes,
            old_win_rate=rate_against(before, field.shares),
            new_win_rate=rate_against(after, field.shares),
            difference=difference,
            verdict=verdict_on(difference),
            matchups=matchups,
            old_forecast=forecast_against((each.old.forecast for each in matchups), field.shares),
            new_forecast=forecast_against((each.new.forecast for each in matchups), field.shares),
            piloting=piloting_notes(ruleset, settings.agents[0], changes, before, after),
            **overall(settings, runner, decks, field.origins),
        )

    with settings.runner("compare", 2 * games * len(tasks), numbers_in(decks), **question) as runner:
        played = runner.play(tasks, result_of)
    return runner.finish(result_of(played))
