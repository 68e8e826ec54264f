import pytest

import optcg
from optcg.handlers import handler
from optcg.testing import Board, Scenario

KAROO = "ST01-003"  # costs 1; Animal and Alabasta; no Trigger
USOPP = "ST01-002"  # costs 2; Straw Hat Crew; has a Trigger


@pytest.mark.parametrize(
    ("asks", "of_karoo", "of_usopp"),
    [
        (lambda ctx, card: card.has_type("Animal"), True, False),
        (lambda ctx, card: card.has_trigger, False, True),
        (lambda ctx, card: card.base_cost == 2, False, True),
        (lambda ctx, card: ctx.my_turn, True, True),
    ],
)
def test_a_handler_can_win_on_what_it_reads(asks, of_karoo, of_usopp):
    @handler(KAROO, "extra", when="[On Play]")
    def judge(ctx):
        if asks(ctx, ctx.opponent.characters[0]):
            ctx.win()

    ruleset = optcg.load_ruleset([judge])
    for card, wins in ((KAROO, of_karoo), (USOPP, of_usopp)):
        with Scenario(Board(hand=[KAROO], don=1), Board(characters=[card]), ruleset=ruleset) as table:
            table.play(KAROO)
            assert table.winner == (table.me if wins else None)
