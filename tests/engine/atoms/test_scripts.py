"""The two atoms that stand for a handler's Python."""

import pytest

from optcg import load_ruleset
from optcg.effects import atoms as a
from optcg.handlers import handler
from optcg.testing import Board, Scenario, invent

CARD = invent([a.Unparsed("1", 0, "Juggle")], cost=0)


@handler(CARD.id, "1", when="[On Play]", only_if=lambda game: len(game.me.life) < 3)
def juggle(ctx):
    """Draw a card for each of your Life cards."""
    ctx.draw(len(ctx.me.life))


@pytest.mark.parametrize(("life", "drawn"), [(2, 2), (3, 0)])
def test_a_script_runs_if_its_scripted_condition_holds(life, drawn):
    ruleset = load_ruleset(juggle, cards=[CARD])
    assert {a.Script, a.ScriptCondition} <= set(map(type, a.walk(ruleset.cards[CARD.id].abilities)))
    with Scenario(Board(hand=[CARD.id], life=life), ruleset=ruleset) as table:
        table.play(CARD.id)
        assert len(table.me.hand) == drawn
