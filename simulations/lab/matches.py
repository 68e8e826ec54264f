"""The questions that a run answers, for decks that have been read and found playable."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any, NamedTuple

import msgspec

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.engine.ruleset import HandlerInfo
from optcg.simulations.intervals import Difference, Rate, paired_difference, weighted_rate, win_rate
from optcg.simulations.lab.summaries import (
    Totals,
    card_stats,
    changes_between,
    deck_list,
    handled_in,
    matchup_of,
    numbers_in,
    totals_of,
)
from optcg.simulations.results import (
    ComparedMatchup,
    CompareResult,
    DeckList,
    GauntletResult,
    MatchResult,
    MatrixResult,
    Standing,
    Verdict,
)
from optcg.simulations.runs.runner import Runner
from optcg.simulations.runs.settings import MAX_GAMES, Settings, checked_count
from optcg.simulations.runs.tally import Tally
from optcg.simulations.runs.tasks import Match, PairedMatch


class Field(NamedTuple):
    """Opponents, with shares that sum to 1."""

    decks: tuple[Deck, ...]
    shares: tuple[float, ...]


class Overall(Totals):
    agents: tuple[str, str]
    seed: int
    lists: tuple[DeckList, ...]
    handled: dict[str, tuple[HandlerInfo, ...]]
    interrupted: bool


def play_match(
    settings: Settings, deck_a: Deck, deck_b: Deck, games: int, start: int = 0, paired_with: Deck | None = None
) -> MatchResult:
    """The `games` games that are numbered from `start`."""
    checked_count(games, "the number of games")
    checked_count(start, "a game's number", 0, MAX_GAMES - games)
    decks = distinctly_named([deck_a, deck_b])
    pairing = settings.pairing(decks[0], decks[1], paired_with=paired_with)
    question = {"decks": decks, "games": games, "first game": start, "paired with": paired_with}
    with settings.runner("simulate", games, numbers_in(decks), **question) as runner:
        [(tally,)] = runner.play([Match(pairing, records=settings.records, start=start, stop=start + games)])
    fields: dict[str, Any] = {**msgspec.structs.asdict(matchup_of(pairing, tally)), **overall(settings, runner, decks)}
    return settings.finish(runner, MatchResult(**fields))


def play_matrix(settings: Settings, decks: Sequence[Deck], games: int) -> MatrixResult:
    checked_count(games, "the number of games")
    if len(decks) < 2:
        raise OptcgError("a matrix needs at least two decks")
    decks = distinctly_named(decks)
    pairings = [settings.pairing(a, b, place) for place, (a, b) in enumerate(combinations(decks, 2))]
    with settings.runner("matrix", games * len(pairings), numbers_in(decks), decks=decks, games=games) as runner:
        tallies = runner.play([Match(pairing, records=settings.records, stop=games) for pairing in pairings])
    pairs = tuple(matchup_of(pairing, tally) for pairing, (tally,) in zip(pairings, tallies))
    rates: dict[str, list[Rate]] = {deck.name: [] for deck in decks}
    for pair in pairs:
        for name, rate in zip(pair.decks, pair.win_rates):
            rates[name].append(rate)
    standings = [Standing(name, weighted_rate(each, [1] * len(each))) for name, each in rates.items()]
    ranking = sorted(standings, key=lambda standing: (-(standing.win_rate.rate or 0), not standing.win_rate.games))
    result = MatrixResult(decks=tuple(rates), pairs=pairs, ranking=tuple(ranking), **overall(settings, runner, decks))
    return settings.finish(runner, result)


def play_gauntlet(settings: Settings, deck: Deck, field: Field, games: int) -> GauntletResult:
    checked_count(games, "the number of games")
    decks = deck, *opponents = distinctly_named([deck, *field.decks])
    pairings = [settings.pairing(deck, opponent, place) for place, opponent in enumerate(opponents)]
    question = {"decks": decks, "shares": field.shares, "games": games}
    with settings.runner("gauntlet", games * len(pairings), numbers_in(decks), **question) as runner:
        tasks = [Match(pairing, counts_cards=True, records=settings.records, stop=games) for pairing in pairings]
        tallies = [tally for (tally,) in runner.play(tasks)]
    matchups = tuple(map(matchup_of, pairings, tallies))
    totals = overall(settings, runner, decks)
    result = GauntletResult(
        deck=deck.name,
        matchups=matchups,
        shares=field.shares,
        win_rate=rate_against(tallies, field.shares),
        going_first=weighted_rate([matchup.going_first[0] for matchup in matchups], field.shares),
        going_second=weighted_rate([matchup.going_second[0] for matchup in matchups], field.shares),
        cards=tuple(card_stats(card, tallies, field.shares) for card in totals["lists"][0].cards),
        **totals,
    )
    return settings.finish(runner, result)


def play_comparison(settings: Settings, old: Deck, new: Deck, field: Field, games: int) -> CompareResult:
    checked_count(games, "the number of games")
    decks = old, new, *opponents = distinctly_named([old, new, *field.decks])
    tasks = [
        PairedMatch(settings.pairing(old, opponent, place), settings.pairing(new, opponent, place, old), stop=games)
        for place, opponent in enumerate(opponents)
    ]
    question = {"decks": decks, "shares": field.shares, "games": games}
    with settings.runner("compare", 2 * games * len(tasks), numbers_in(decks), **question) as runner:
        before, after = zip(*runner.play(tasks))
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
    result = CompareResult(
        old=old.name,
        new=new.name,
        changes=changes_between(old, new, settings.bench.ruleset.cards),
        old_win_rate=rate_against(before, field.shares),
        new_win_rate=rate_against(after, field.shares),
        difference=difference,
        verdict=verdict_on(difference),
        matchups=tuple(matchups),
        **overall(settings, runner, decks),
    )
    return settings.finish(runner, result)


def verdict_on(difference: Difference) -> Verdict:
    return "better" if difference.low > 0 else "worse" if difference.high < 0 else "no difference found"


def rate_against(tallies: Sequence[Tally], shares: Sequence[float]) -> Rate:
    return weighted_rate([win_rate(tally.outcomes.a_wins, tally.finished) for tally in tallies], shares)


def overall(settings: Settings, runner: Runner, decks: Sequence[Deck]) -> Overall:
    ruleset = settings.bench.ruleset
    return Overall(
        agents=settings.agents,
        seed=settings.seed,
        lists=tuple(deck_list(deck, ruleset.cards) for deck in decks),
        handled=handled_in(decks, ruleset),
        interrupted=runner.interrupted,
        **totals_of(runner.history),
    )


def distinctly_named(decks: Sequence[Deck]) -> list[Deck]:
    """A list with no name takes its Leader's number, and a name that is taken gets a count."""
    named: dict[str, Deck] = {}
    for deck in decks:
        name = stem = deck.name or deck.leader
        count = 1
        while name in named:
            count += 1
            name = f"{stem} ({count})"
        named[name] = Deck(deck.leader, deck.cards, name)
    return list(named.values())
