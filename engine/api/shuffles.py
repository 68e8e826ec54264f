"""Shuffles with a known result, for replaying real games."""

from collections import defaultdict
from collections.abc import Sequence

from optcg.effects.errors import OptcgError
from optcg.engine.core.state import State

# For each seat, the order of the deck after each of its shuffles, as card numbers from the top down.
Orders = tuple[tuple[tuple[str, ...], ...], tuple[tuple[str, ...], ...]]


class InjectedShuffles:
    """A `State.shuffler`. Shuffles beyond those given are random."""

    def __init__(self, orders: Sequence[Sequence[Sequence[str]]]) -> None:
        if len(orders) != 2:
            raise OptcgError("shuffles are given as one list of deck orders for each of the 2 seats")
        first, second = (tuple(map(tuple, of_seat)) for of_seat in orders)
        self.orders: Orders = (first, second)

    def __call__(self, state: State, seat: int) -> list[int] | None:
        player = state.player(seat)
        if player.shuffles >= len(self.orders[seat]):
            return None
        order = self.orders[seat][player.shuffles]
        if sorted(order) != sorted(state.faces[card].number for card in player.deck):
            raise OptcgError(f"shuffle {player.shuffles + 1} of seat {seat} does not list the cards in that deck")
        return deck_in_order(state, seat, order)


def deck_in_order(state: State, seat: int, top_down: Sequence[str]) -> list[int]:
    """The seat's deck as a pile with its card numbers in that order. Which copy lies where depends on nothing else."""
    copies: defaultdict[str, list[int]] = defaultdict(list)
    for card in sorted(state.player(seat).deck):
        copies[state.faces[card].number].append(card)
    return [copies[number].pop() for number in reversed(top_down)]
