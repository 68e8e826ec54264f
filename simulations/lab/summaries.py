"""From tallies to results."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypedDict

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.engine.ruleset import HandlerInfo, Ruleset
from optcg.simulations.intervals import rate_in_some_games, win_rate
from optcg.simulations.results import CardStats, Change, DeckList, Failure, ListedCard, Matchup
from optcg.simulations.runs.counting import FAILURES_KEPT
from optcg.simulations.runs.pairing import Pairing
from optcg.simulations.runs.tally import CardTally, Tally, digest_of


class Totals(TypedDict):
    games: int
    unfinished: int
    errors: int
    decisions: int
    play_seconds: float
    digest: str
    failures: tuple[Failure, ...]


def totals_of(tallies: Sequence[Tally]) -> Totals:
    return Totals(
        games=sum(tally.games for tally in tallies),
        unfinished=sum(tally.unfinished for tally in tallies),
        errors=sum(tally.errors for tally in tallies),
        decisions=sum(tally.decisions for tally in tallies),
        play_seconds=sum(tally.seconds for tally in tallies),
        digest=digest_of(tallies),
        failures=tuple(failure for tally in tallies for failure in tally.failures)[:FAILURES_KEPT],
    )


def matchup_of(pairing: Pairing, tally: Tally) -> Matchup:
    a_wins, b_wins, draws = tally.outcomes
    a_first, b_first, finished = tally.a_first, tally.b_first, tally.finished
    return Matchup(
        decks=(pairing.decks[0].name, pairing.decks[1].name),
        agents=pairing.agents,
        seed=pairing.seed,
        first=pairing.first,
        wins=(a_wins, b_wins),
        draws=draws,
        win_rates=(win_rate(a_wins, finished), win_rate(b_wins, finished)),
        going_first=(win_rate(a_first.a_wins, sum(a_first)), win_rate(b_first.b_wins, sum(b_first))),
        going_second=(win_rate(b_first.a_wins, sum(b_first)), win_rate(a_first.b_wins, sum(a_first))),
        mean_turns=sum(turn * games for turn, games in tally.turns.items()) / finished if finished else None,
        turns=tally.turns,
        endings=tally.endings,
        **totals_of([tally]),
    )


def deck_list(deck: Deck, cards: Mapping[str, Card]) -> DeckList:
    def listed(number: str, copies: int) -> ListedCard:
        card = cards[number]
        return ListedCard(number, card.name, card.category, card.cost, card.power, card.counter, copies)

    numbers = sorted(deck.cards, key=lambda number: (cards[number].cost, number))
    return DeckList(deck.name, listed(deck.leader, 1), tuple(listed(number, deck.cards[number]) for number in numbers))


def numbers_in(decks: Iterable[Deck]) -> list[str]:
    return sorted({number for deck in decks for number in (deck.leader, *deck.cards)})


def handled_in(decks: Iterable[Deck], ruleset: Ruleset) -> dict[str, tuple[HandlerInfo, ...]]:
    return {number: ruleset.handled[number] for number in numbers_in(decks) if number in ruleset.handled}


def changes_between(old: Deck, new: Deck, cards: Mapping[str, Card]) -> tuple[Change, ...]:
    """Cards that go out come first."""
    before, after = ({deck.leader: 1, **deck.cards} for deck in (old, new))
    changes = (Change(key, cards[key].name, before.get(key, 0), after.get(key, 0)) for key in before | after)
    return tuple(sorted((c for c in changes if c.old != c.new), key=lambda c: (c.new > c.old, c.number)))


def card_stats(card: ListedCard, tallies: Sequence[Tally], shares: Sequence[float]) -> CardStats:
    """Each opponent's games weigh as much as its share of the field."""
    counts = [tally.cards.get(card.number, CardTally()) for tally in tallies]
    finished = [tally.finished for tally in tallies]
    drawn = [win_rate(count.drawn_wins, count.drawn) for count in counts]
    opening = [win_rate(count.opening_wins, count.opening) for count in counts]
    missed = [
        win_rate(tally.outcomes.a_wins - count.drawn_wins, tally.finished - count.drawn)
        for tally, count in zip(tallies, counts)
    ]
    total = sum(share for share, games in zip(shares, finished) if games)

    def copies_a_game(copies: Iterable[int]) -> float:
        return sum(share / total / games * count for share, games, count in zip(shares, finished, copies) if games)

    return CardStats(
        card.number,
        card.name,
        card.cost,
        card.copies,
        drawn=rate_in_some_games(drawn, finished, shares),
        not_drawn=rate_in_some_games(missed, finished, shares),
        opening_hand=rate_in_some_games(opening, finished, shares),
        played=copies_a_game(count.played for count in counts),
        countered=copies_a_game(count.countered for count in counts),
        left_in_hand=copies_a_game(count.left for count in counts),
    )
