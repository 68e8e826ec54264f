"""Making replays."""

from collections.abc import Callable, Iterable, Iterator, Sequence

import msgspec

from optcg.cards.deck import Deck
from optcg.effects.errors import OptcgError
from optcg.engine.decisions import meaning, option_of
from optcg.engine.game import Answered, Game, Move, checked_seat, make_move, state_of
from optcg.engine.ruleset import Ruleset, table_for, unshipped_cards
from optcg.engine.shuffles import InjectedShuffles
from optcg.engine.version import VERSION
from optcg.simulations.deck_facts import handled_in, numbers_in
from optcg.simulations.loop import Playout
from optcg.simulations.replays import Replay, Step, start_of
from optcg.simulations.runs.pairing import Pairing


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
) -> Replay:
    """The replay of these moves, made in the game that `start_game` starts from the same arguments."""
    orders = None if shuffles is None else InjectedShuffles(shuffles).orders
    inputs = msgspec.structs.replace(
        _inputs(ruleset, decks, seed, first), shuffles=orders, agents=agents, failure=failure
    )
    return _played_out(inputs, ruleset, lambda game: moves)


def replay_of_playout(ruleset: Ruleset, pairing: Pairing, playout: Playout, failure: str | None) -> Replay:
    """The replay of a game that was played with its moves kept."""

    def moves(game: Game) -> Iterator[Move]:
        for code in playout.moves or ():
            if game.decision is None or code not in state_of(game).options:
                raise OptcgError("a game that does not repeat cannot be recorded: does a handler keep state?")
            yield Answered(meaning(option_of(state_of(game), code)))

    own, other = pairing.slots()
    inputs = msgspec.structs.replace(
        _inputs(ruleset, pairing.decks, playout.seed, playout.first),
        slots=None if pairing.paired_with is None else (tuple(own), tuple(other)),
        agents=pairing.agents,
        failure=failure,
    )
    return _played_out(inputs, ruleset, moves)


def _inputs(ruleset: Ruleset, decks: tuple[Deck, Deck], seed: int, first: int | None) -> Replay:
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


def _played_out(inputs: Replay, ruleset: Ruleset, moves: Callable[[Game], Iterable[Move]]) -> Replay:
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
