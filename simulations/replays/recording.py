"""Making replays."""

from collections.abc import Callable, Iterable, Sequence

import msgspec

from optcg.cards.deck import Deck
from optcg.engine.api.game import Game, Move, checked_seat, make_move
from optcg.engine.api.shuffles import InjectedShuffles
from optcg.engine.lowering.ruleset import Ruleset, table_for, unshipped_cards
from optcg.engine.version import VERSION
from optcg.simulations.replays.replay import Replay, Step, start_of
from optcg.simulations.results.deck_facts import handled_in, numbers_in


def record_game(
    ruleset: Ruleset,
    decks: tuple[Deck, Deck],
    seed: int,
    first: int | None,
    moves: Iterable[Move],
    *,
    shuffles: Sequence[Sequence[Sequence[str]]] | None = None,
    agents: tuple[str, str] | None = None,
    failure: str | None = None,
    always_ask_main: bool = False,
) -> Replay:
    """The replay of these moves, made in the game that `start_game` starts from the same arguments."""
    orders = None if shuffles is None else InjectedShuffles(shuffles).orders
    inputs = msgspec.structs.replace(
        inputs_of(ruleset, decks, seed, first), shuffles=orders, agents=agents, failure=failure
    )
    if always_ask_main:
        inputs = msgspec.structs.replace(inputs, version=2, always_ask_main=True)
    return played_out(inputs, ruleset, lambda game: moves)


def inputs_of(ruleset: Ruleset, decks: tuple[Deck, Deck], seed: int, first: int | None) -> Replay:
    return Replay(
        "optcg-replay",
        1,
        VERSION,
        decks,
        seed,
        None if first is None else checked_seat(first),
        names={number: ruleset.cards[number].name for number in numbers_in(decks)},
        opening=(),
        steps=(),
        cards=unshipped_cards(table_for(ruleset, *decks)),
        handled=handled_in(decks, ruleset),
    )


def played_out(inputs: Replay, ruleset: Ruleset, moves: Callable[[Game], Iterable[Move]]) -> Replay:
    """A game that is known to have failed is kept as far as it goes, with the move that raised."""
    opening = inputs.opening
    steps: list[Step] = []
    try:
        game = start_of(inputs, ruleset)
        opening = tuple(game.events())
        seen = len(opening)
        for move in moves(game):
            try:
                game = make_move(game, move)
            finally:
                steps.append(Step(move, tuple(game.events(start=seen))))
            seen += len(steps[-1].events)
    except (Exception, SystemExit):
        if inputs.failure is None:
            raise
    return msgspec.structs.replace(inputs, opening=opening, steps=tuple(steps))
