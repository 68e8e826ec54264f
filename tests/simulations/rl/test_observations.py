"""What an observation says, and what it must not."""

import random

import pytest

import optcg
from optcg import Deck
from optcg.engine.api.game import state_of
from optcg.engine.core.codes import Ending
from optcg.engine.lowering.ruleset import table_for
from optcg.engine.rules import machine
from optcg.engine.seat.dealer import Dealer
from optcg.testing import Board, Scenario, invent

rl = pytest.importorskip("optcg.rl")
arrays = pytest.importorskip("optcg.simulations.features.arrays")
printed = pytest.importorskip("optcg.simulations.features.printed")


def observed(state, seat, observer=None):
    options = list(state.options)[:64] if seat == state.decider else []
    return (observer or arrays.Observer()).observe(state, seat, options, 0, False)["observation"]


def named(part, row):
    return {name: value for name, value in zip(rl.COLUMNS[part], row.tolist(), strict=True) if value}


def parts_of(table, seat=0):
    return rl.split(observed(state_of(table.game), seat))


@pytest.mark.parametrize("seed", range(12))
def test_reshuffling_hidden_cards_changes_no_observation(seed):
    ruleset, chance, observer = optcg.load_ruleset(), random.Random(seed), arrays.Observer()
    leaders = sorted(number for number, card in ruleset.cards.items() if card.category == "leader")
    others = sorted(set(ruleset.cards) - set(leaders))
    state = table_for(
        ruleset, *(Deck(chance.choice(leaders), dict.fromkeys(chance.sample(others, 50), 1)) for _ in "ab")
    )
    machine.begin(state, seed, 0)
    while state.ending == Ending.NOT_YET:
        seat = state.decider
        twin = Dealer(state, seat, lists_are_open=True).deal(chance.randrange(1000))
        assert twin.faces != state.faces
        assert observed(twin, seat, observer).tobytes() == observed(state, seat, observer).tobytes()
        machine.apply(state, chance.choice(state.options))


def test_only_its_owner_sees_a_hand():
    one, other = (Scenario(Board(hand=[invent(cost=cost)]), Board()) for cost in (2, 3))
    assert (parts_of(one, 0).cards != parts_of(other, 0).cards).any()
    assert observed(state_of(one.game), 1).tobytes() == observed(state_of(other.game), 1).tobytes()
    assert not parts_of(one, 1).options.any()


def test_an_option_describes_its_card_by_stats_and_effects():
    text = "[Blocker]\n[On Play] DON!! −2: K.O. up to 1 of your opponent's Characters with a cost of 4 or less."
    card = invent(text, cost=3, power=4000, counter=1000)
    row = named("options", parts_of(Scenario(Board(hand=[card], don=3))).options[0])
    expected = {"kind_play": 1, "in_hand": 1, "cost": 3, "power": 4, "counter": 1, "printed_blocker": 1}
    expected |= {"at_on_play": 1, "pays_return_don": 2, "opposing_ko": 1, "cost_limit": 4}
    assert expected.items() <= row.items()
    assert "own_ko" not in row


def test_an_attack_gives_its_margin_and_the_field_its_current_power():
    boosted = invent("[Your Turn] This Character gains +2000 power.", power=6000)
    parts = parts_of(Scenario(Board(characters=[boosted]), Board(leader=invent(category="leader", power=5000))))
    assert {"power": 8, "printed_power": 6, "own_power": 2}.items() <= named("cards", parts.cards[1]).items()
    assert {"kind_attack": 1, "target_row": 7, "margin": 3}.items() <= named("options", parts.options[1]).items()


def test_every_card_has_a_printed_row_and_fills_no_unknown_column():
    cards = optcg.load_ruleset().cards.values()
    filled = {name for card in cards for name in printed.printed_values(card, card.abilities)}
    assert filled - set(rl.COLUMNS["piles"]) <= {"is_?"}  # the attribute "?" has no column


def test_no_two_columns_of_a_part_share_a_name():
    assert all(len(set(names)) == len(names) for names in rl.COLUMNS.values())
