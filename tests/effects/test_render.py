import subprocess
import sys

import pytest
from msgspec.structs import replace

from optcg.cards.pool import Pool
from optcg.effects import atoms as a
from optcg.effects.grammar import parse_card, parse_text
from optcg.effects.render import render_ability, render_actions, render_card_text, render_target

ENEMY = a.Cards("opponent", ("characters",), count=1, up_to=True)


def comes_back(card):
    """Where some abilities need a handler, the others must still come back, though under other ids."""
    parsed = tuple(ability for ability in card.abilities if isinstance(ability, a.Ability))
    back = parse_card(render_card_text(parsed, card.category))
    if card.unparsed:
        return [replace(ability, id="") for ability in back] == [replace(ability, id="") for ability in parsed]
    return back == parsed


def reread(cards):
    return [card.id for card in cards if not comes_back(card)]


def test_a_sample_of_the_pool_renders_and_parses_back():
    assert reread(list(Pool().values())[::8]) == []


@pytest.mark.slow
def test_the_whole_pool_renders_and_parses_back():
    assert reread({card.abilities: card for card in Pool().values()}.values()) == []


@pytest.mark.parametrize(
    "text",
    [
        "[Blocker]\n[DON!! x2] [Opponent's Turn] This Character gains [Banish] and +3000 power.",
        "[On Play]/[On Block] DON!! −4, You may rest this Character: Draw 3 cards and trash 2 cards from your hand.",
        "[When Attacking] If you have no rested Stages, rest up to 3 of your opponent's {Clown} type Characters.",
        "[On Play] Look at 7 cards from the top of your deck; reveal up to 2 blue Stage cards and add them to your"
        " hand. Then, trash the rest.",
        "[End of Your Turn] Your opponent may trash 3 cards from their hand. If they do not, draw 2 cards.",
        "[On Block] Choose one:\n• Draw 4 cards.\n• Set all of your Stages as active.\nThen, shuffle your deck.",
        "If this Character would be rested or K.O.'d in battle, you may trash 4 cards from your hand instead.",
        "This Character gains +2000 power and +1 cost for every 3 cards in your hand.",
        "This Character cannot attack unless you have less Stages than your opponent.",
        "[On Play] Play up to 1 Stage card with a cost of 2 or up to 1 [Ann] from your trash rested.",
        "[On Block] Reveal 7 cards from your hand. Then, if those cards are red, draw 7 cards.",
        "[Trigger] Add this card to your hand.",
    ],
)
def test_text_in_the_usual_wording_renders_as_it_was_written(text):
    assert render_card_text(parse_text(text), "character") == text


@pytest.mark.parametrize(
    ("actions", "text"),
    [
        ([a.Script("swap", "swap both hands.")], "Swap both hands."),
        ([a.Script("swap")], "Run the handler swap."),
        (
            [a.If(a.ScriptCondition("odd", "your hand is odd"), (a.Draw(1),), (a.Win("opponent"),))],
            "If your hand is odd, draw 1 card. Otherwise, your opponent wins the game.",
        ),
        (
            [a.If(a.IsTurn("self"), (a.Draw(1),)), a.ExtraTurn()],
            "Draw 1 card if it is your turn. Then, take an extra turn after this one.",
        ),
        (
            [a.Repeat(a.Count(a.Cards("self", ("stage",))), (a.KO(ENEMY),))],
            "For every Stage on your field, K.O. up to 1 of your opponent's Characters.",
        ),
        (
            [a.Later("opponents_next_main_phase", (a.ReturnDon(2, "opponent"),))],
            "Your opponent returns 2 DON!! cards from their field to their DON!! deck"
            " at the start of your opponent's next Main Phase.",
        ),
    ],
)
def test_atoms_that_only_handlers_build(actions, text):
    assert render_actions(actions) == text


def test_this_is_named_by_the_category():
    names = [render_target(a.This(), category) for category in ("leader", "stage", "event", None)]
    assert names == ["this Leader", "this Stage", "this card", "this card"]


def test_an_unparsed_ability_says_so():
    text = render_ability(a.Unparsed("1", 10, "Juggle", timings=("on_play",)))
    assert text == '[On Play] (This ability needs a handler: the grammar stopped at "Juggle".)'


def test_rendering_does_not_load_the_parser():
    program = "import sys, optcg.effects.render, optcg.effects.tokens; sys.exit('pyparsing' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
