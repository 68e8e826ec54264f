"""Searching for swaps that improve a deck, within a budget of games.

Each swap is found by three races: which card to take out, which to put in, and which of the best combinations to keep.
A race plays its decks on the same seeds and drops the worse ones, round by round. The winner of many is partly just
lucky, so nothing that the search measured is reported: the suggestions are played again, on fresh seeds.
"""

from collections.abc import Callable, Collection, Mapping
from itertools import product
from math import ceil
from typing import TypeVar

import msgspec

from optcg.cards.deck import Deck
from optcg.cards.regulations import FormatRules
from optcg.simulations.lab.matches import Field
from optcg.simulations.lab.piloting import piloting_notes
from optcg.simulations.lab.summaries import forecast_against, matchup_of, overall, rate_against, verdict_on
from optcg.simulations.lab.swaps import Swaps
from optcg.simulations.lab.veto import after_veto
from optcg.simulations.results.deck_facts import changes_between, distinctly_named, handled_in, numbers_in, own_cards_in
from optcg.simulations.results.intervals import paired_difference
from optcg.simulations.results.run_results import Suggestion, TuneResult
from optcg.simulations.runs.pairing import Pairing, derived_seed
from optcg.simulations.runs.runner import Runner, Tallies
from optcg.simulations.runs.settings import Settings, checked_count
from optcg.simulations.runs.tasks import PairedMatch, Trial

# Shares of the budget: of the whole, and then of what one swap gets.
_SEARCH = 0.7
_FOR_OUT, _FOR_IN, _FOR_FINAL = 0.3, 0.45, 0.25

_THINNING = 3  # a round keeps one deck in this many
_FEWEST_GAMES = 20  # for a deck in a race's first round, or there are too many candidates
_FINALISTS = 3
_COPIES_SWAPPED = (4, 2)  # each pair of finalists is tried with at most so many
_LEAST_BUDGET_A_SWAP = 500
_LEAST_BUDGET_AN_OPPONENT = 20  # for each swap
_MOST_SWAPS = 20

_Key = TypeVar("_Key")


def tune_deck(
    settings: Settings,
    deck: Deck,
    field: Field,
    rules: FormatRules,
    budget: int,
    most_swaps: int,
    locked: Collection[str],
    wanted: Collection[str] | None,
) -> TuneResult:
    checked_count(most_swaps, "the number of swaps", most=_MOST_SWAPS)
    least = max(_LEAST_BUDGET_A_SWAP, _LEAST_BUDGET_AN_OPPONENT * len(field.decks))
    most_swaps = min(most_swaps, checked_count(budget, "the budget of games", least) // least)
    decks = deck, *opponents = distinctly_named([deck, *field.decks])
    field = field._replace(decks=tuple(opponents))
    swaps = Swaps(deck, settings.context.ruleset, rules, locked)
    candidates = swaps.candidates(wanted)
    question = {"decks": decks, "shares": field.shares, "budget": budget, "swaps": most_swaps, "format": rules.name}
    question |= {"locked cards": sorted(locked), "candidates": candidates, "any candidate": wanted is None}

    def result_of(suggestions: tuple[Suggestion, ...]) -> TuneResult:
        found = [suggestion.deck for suggestion in suggestions]
        totals = overall(settings, runner, decks, field.origins)
        totals["handled"] |= handled_in(found, settings.context.ruleset)
        totals["own_cards"] = own_cards_in([*decks, *found], settings.context.ruleset)
        confirmed = (suggestion for suggestion in suggestions if suggestion.confirmed)
        return TuneResult(
            deck=deck.name,
            opponents=tuple(opponent.name for opponent in opponents),
            shares=field.shares,
            format=rules.name,
            budget=budget,
            candidates=len(candidates),
            tried=len(search.tried),
            suggestions=suggestions,
            best=max(confirmed, key=lambda suggestion: suggestion.difference.value or 0, default=None),
            **totals,
        )

    with settings.runner("tune", budget, numbers_in(decks) + candidates, **question) as runner:
        search = _Search(settings, runner, field, swaps, candidates, result_of)
        found = search.improvements(deck, most_swaps, int(budget * _SEARCH / most_swaps))
        suggestions = search.confirm(deck, found, budget - sum(tally.games for tally in runner.history))
        within_budget = sum(tally.games for tally in runner.history)
        suggestions = tuple(after_veto(settings, runner, deck, field, each) for each in suggestions)
    return runner.finish(msgspec.structs.replace(result_of(suggestions), games=within_budget))


class _Search:
    def __init__(
        self,
        settings: Settings,
        runner: Runner,
        field: Field,
        swaps: Swaps,
        candidates: list[str],
        result_of: Callable[[tuple[Suggestion, ...]], TuneResult],
    ) -> None:
        self.tried: set[str] = set()
        self._settings = settings
        self._runner = runner
        self._field = field
        self._swaps = swaps
        self._candidates = candidates  # the most promising first
        self._result_of = result_of
        self._seeds_used = 0

    def improvements(self, deck: Deck, most_swaps: int, budget_a_swap: int) -> list[Deck]:
        """The deck after each swap that seemed to help."""
        seen = [deck]
        try:
            for _ in range(most_swaps):
                better = self._best_swap(seen[-1], budget_a_swap)
                if self._runner.interrupted:
                    break
                if better not in seen:
                    seen.append(better)
        except KeyboardInterrupt:  # between races
            self._runner.interrupted = True
        return seen[1:]

    def confirm(self, deck: Deck, found: list[Deck], budget: int) -> tuple[Suggestion, ...]:
        if not found:
            return ()
        shares = self._field.shares
        seed = self._fresh_seed()
        # Every opponent gets a pair of games, and the rest go by share.
        spare = budget // (2 * len(found)) - len(shares)
        tasks = [
            PairedMatch(old, new, stop=1 + int(spare * share))
            for changed in found
            for old, new, share in zip(self._pairings(deck, seed), self._pairings(changed, seed, deck), shares)
        ]

        def measured(tallies: Tallies) -> tuple[Suggestion, ...]:
            suggestions = []
            for place, changed in enumerate(found):
                own = slice(place * len(shares), (place + 1) * len(shares))
                before, after = zip(*tallies[own])
                difference = paired_difference([tally.paired for tally in after], shares, claims=len(found))
                ruleset = self._settings.context.ruleset
                changes = changes_between(deck, changed, ruleset.cards)
                olds = [matchup_of(ruleset, task.old, tally) for task, tally in zip(tasks[own], before)]
                news = [matchup_of(ruleset, task.new, tally) for task, tally in zip(tasks[own], after)]
                no_forecast = next((each.no_forecast for each in olds + news if each.no_forecast), None)
                suggestions.append(
                    Suggestion(
                        msgspec.structs.replace(changed, name=f"{deck.name} tuned"),
                        changes,
                        rate_against(before, shares),
                        rate_against(after, shares),
                        difference,
                        confirmed=verdict_on(difference) == "better",
                        piloting=piloting_notes(ruleset, self._settings.agents[0], changes, before, after),
                        old_forecast=forecast_against((each.forecast for each in olds), shares),
                        new_forecast=forecast_against((each.forecast for each in news), shares),
                        no_forecast=no_forecast,
                    )
                )
            return tuple(suggestions)

        return measured(self._runner.play(tasks, lambda tallies: self._result_of(measured(tallies))))

    def _best_swap(self, deck: Deck, budget: int) -> Deck:
        outs = self._weakest_cards(deck, int(budget * _FOR_OUT))
        ins = self._best_additions(deck, outs, int(budget * _FOR_IN))
        finalists = [deck]  # first, so that a tie changes nothing
        for copies, out, into in product(_COPIES_SWAPPED, outs[:_FINALISTS], ins[:_FINALISTS]):
            changed = self._swaps.swapped(deck, out, into, copies)
            if changed is not None and changed not in finalists:
                finalists.append(changed)
        winner, *_ = self._race(deck, dict(enumerate(finalists)), int(budget * _FOR_FINAL))
        return finalists[winner]

    def _weakest_cards(self, deck: Deck, budget: int) -> list[str]:
        """Ranked by how well the deck does with another card in their place: the same one, as far as it is legal."""
        stand_ins = sorted(self._candidates, key=lambda number: deck.cards.get(number, 0))
        entries: dict[str, Deck] = {}
        for out in self._swaps.removable(deck):
            if changed := self._swaps.first_legal(deck, [out], stand_ins):
                entries[out] = changed
        return self._race(deck, entries, budget)

    def _best_additions(self, deck: Deck, outs: list[str], budget: int) -> list[str]:
        """Ranked by how well they do in place of the weakest card, or of the next where that is not legal."""
        entries: dict[str, Deck] = {}
        for into in self._candidates:
            if len(entries) >= _FINALISTS and budget < _FEWEST_GAMES * len(entries) * _rounds(len(entries)):
                break
            if changed := self._swaps.first_legal(deck, outs[:2], [into]):
                entries[into] = changed
        ranked = self._race(deck, entries, budget)
        if not self._runner.interrupted:
            self.tried.update(entries)
        # The next swap starts from the best of these, and goes on to those that have had no turn.
        best = ranked[: ceil(len(ranked) / _THINNING)]
        self._candidates = list(dict.fromkeys(best + sorted(self._candidates, key=lambda number: number in self.tried)))
        return ranked

    def _race(self, original: Deck, decks: Mapping[_Key, Deck], budget: int) -> list[_Key]:
        """Successive halving. The decks' keys, the best first; of two that tie, the one that was given first."""
        running = list(decks)
        dropped: list[_Key] = []
        wins = dict.fromkeys(decks, 0)
        rounds = _rounds(len(decks))
        while len(running) > 1 and not self._runner.interrupted:
            seed, games = self._fresh_seed(), budget // rounds // len(running)
            trials = [
                Trial(self._pairings(decks[key], seed, original), self._field.shares, stop=games) for key in running
            ]
            for key, (tally,) in zip(running, self._runner.play(trials, lambda _: self._result_of(()))):
                wins[key] += tally.rate(0).wins
            running = sorted((key for key in decks if key in running), key=lambda key: -wins[key])
            kept = ceil(len(running) / _THINNING)
            running, dropped = running[:kept], running[kept:] + dropped
        return running + dropped

    def _pairings(self, deck: Deck, seed: int, paired_with: Deck | None = None) -> tuple[Pairing, ...]:
        settings = self._settings
        return tuple(
            Pairing((deck, opponent), settings.agents, derived_seed(seed, place), settings.first, paired_with)
            for place, opponent in enumerate(self._field.decks)
        )

    def _fresh_seed(self) -> int:
        self._seeds_used += 1
        return derived_seed(self._settings.seed, "tune", self._seeds_used)


def _rounds(decks: int) -> int:
    rounds = 1
    while _THINNING**rounds < decks:
        rounds += 1
    return rounds
