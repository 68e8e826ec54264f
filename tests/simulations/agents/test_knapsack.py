from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from optcg.engine.core.codes import PASS
from optcg.simulations.agents.heuristic.deciding.knapsack import Knapsack

# A group is the moves that rule each other out, by the DON!! that each takes.
GROUPS = st.lists(st.sets(st.integers(0, 4), min_size=1), max_size=4)


@settings(max_examples=100)
@given(GROUPS, st.integers(4, 10), st.randoms(use_true_random=False))
def test_it_begins_with_the_highest_rank_among_the_moves_that_are_worth_most(groups, don, chance):
    count = sum(map(len, groups))
    # Powers of two, so that one set of moves is the best; a move's rank serves as its option too.
    worths, ranks = chance.sample([2**n for n in range(count)], count), chance.sample(range(1, count + 1), count)
    moves = [[(cost, worths.pop(), ranks.pop()) for cost in sorted(group)] for group in groups]
    knapsack = Knapsack()
    knapsack.empty(10)
    knapsack.add(1, 10**9, 99, 99)  # an earlier plan must leave nothing behind
    knapsack.empty(don)
    for group in moves:
        for cost, worth, rank in group:
            knapsack.offer(cost, worth, rank, rank, 0)
        knapsack.add_one_of_the_offers()

    plans = [[move for move in plan if move] for plan in product(*([None, *group] for group in moves))]
    affordable = [plan for plan in plans if sum(cost for cost, _, _ in plan) <= don]
    best = max(affordable, key=lambda plan: sum(worth for _, worth, _ in plan))
    assert knapsack.first_move().option == max((rank for _, _, rank in best), default=PASS)
