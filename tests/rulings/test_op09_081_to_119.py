import pytest

from optcg import Deck, validate
from optcg.testing import Board, InPlay, Scenario
from props import (
    BLOCKER,
    DRAWS_ON_KO,
    DRAWS_ON_PLAY,
    FRANKY,
    JET_PISTOL,
    KAROO,
    NAMI_LEADER,
    O_NAMI,
    PACIFISTA,
    RED_HAWK,
    ROBIN,
    TSURU,
    VIVI,
    leader_of,
)

TEACH_LEADER = "OP09-081"
BLACKBEARD_LEADER = leader_of("Blackbeard Pirates")
NEW_TEACH = InPlay("OP09-093", played_this_turn=True)
BLACK_CARDS = [
    "OP02-097",
    "OP02-107",
    "OP02-109",
    "OP02-116",
    "OP03-082",
    "OP03-084",
    "OP03-085",
    "OP03-087",
    "OP04-078",
    "OP04-087",
    "OP05-083",
    "OP06-094",
]
BROOK = "EB01-046"  # on play or when attacking, an opposing Character gets -1 cost


@pytest.mark.ruling("OP09-081#1")
@pytest.mark.parametrize("negates", [True, False])
def test_a_trigger_that_activates_a_negated_on_play_does_nothing(negates):
    mine = Board(leader=TEACH_LEADER, characters=[KAROO], hand=1)
    with Scenario(mine, Board(hand=[JET_PISTOL], life=["OP08-106"])) as table:
        if negates:
            table.activate(table.me.leader)
        table.attack(table.me.leader)
        table.accept()
        if not negates:
            table.accept()
            table.choose(KAROO)
        assert table.opponent["Nami"].zone == "trash"
        assert table.me[KAROO].zone == ("characters" if negates else "trash")


@pytest.mark.ruling("OP09-081#2")
def test_teach_allows_on_play_cards_in_his_deck_but_negates_them():
    deck = Deck(TEACH_LEADER, dict.fromkeys(BLACK_CARDS, 4) | {TSURU: 2})
    assert validate(deck, "extra", "2025-01-01").violations == []
    with Scenario(Board(leader=TEACH_LEADER, hand=[TSURU], don=1), Board(characters=[FRANKY])) as table:
        table.play("Tsuru")
        assert table.prompt is None
        assert table.opponent[FRANKY].cost == 4


@pytest.mark.ruling("OP09-081#3", "OP09-081#4")
def test_teach_negates_only_the_on_play_half_of_a_double_timing():
    mine = Board(leader=TEACH_LEADER, characters=[FRANKY], hand=1)
    with Scenario(mine, Board(characters=[BROOK], hand=[BROOK], don=3)) as table:
        table.activate(table.me.leader)
        table.end_turn()
        table.play(BROOK)
        assert table.prompt is None
        table.attack(BROOK)
        table.choose(FRANKY)
        assert table.me[FRANKY].cost == 3


@pytest.mark.ruling("OP09-081#5")
def test_a_negated_on_play_still_bars_sanjis_rush():
    theirs = Board(leader="PRB01-001", hand=[DRAWS_ON_PLAY, KAROO])
    with Scenario(Board(leader=TEACH_LEADER, hand=1), theirs) as table:
        table.activate(table.me.leader)
        table.end_turn()
        table.play(DRAWS_ON_PLAY)
        table.play(KAROO)
        table.activate(table.opponent.leader)
        assert table.offered == [KAROO]
        table.decline()


@pytest.mark.ruling("OP09-081#6")
def test_a_negated_on_play_is_still_a_base_effect():
    with Scenario(Board(leader=TEACH_LEADER, characters=[DRAWS_ON_PLAY, KAROO, "EB03-009"])) as table:
        table.activate("Makino")
        assert table.offered == [KAROO]
        table.decline()


@pytest.mark.ruling("OP09-084#1")
def test_negation_leaves_the_blocker_that_devon_gained():
    mine = Board(leader=BLACKBEARD_LEADER, characters=["OP09-084", PACIFISTA])
    with Scenario(mine, Board(hand=["OP14-096", "OP14-096"], don=4)) as table:
        table.activate("OP09-084")
        table.choose("Blocker")
        table.end_turn()
        for target in ("OP09-084", PACIFISTA):
            table.play("Ground Death")
            table.accept()
            table.choose(target)
        table.attack(table.opponent.leader)
        assert table.offered == ["OP09-084"]
        table.skip_defence()


@pytest.mark.ruling("OP09-086#1")
def test_burgess_counts_the_counter_card_in_the_trash_at_once():
    mine = Board(leader=BLACKBEARD_LEADER, characters=[InPlay("OP09-086", rested=True)], hand=[KAROO, VIVI], trash=7)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader, "OP09-086")
        assert table.me["OP09-086"].power == 6000
        table.counter(KAROO)
        assert table.me["OP09-086"].power == 8000
        table.skip_defence()


@pytest.mark.ruling("OP09-093#1")
def test_teach_negating_a_deck_building_rule_changes_nothing_in_the_game():
    mine = Board(leader=BLACKBEARD_LEADER, characters=[NEW_TEACH])
    with Scenario(mine, Board(characters=[PACIFISTA], deck=[PACIFISTA] * 8)) as table:
        table.activate("OP09-093")
        table.decline()
        table.choose(PACIFISTA)
        assert table.opponent[PACIFISTA].keywords == set()
        assert table.outcome is None
        assert table.opponent.deck.count(PACIFISTA) == 8


@pytest.mark.ruling("OP09-093#2")
@pytest.mark.parametrize("negates", [True, False])
def test_nami_negated_by_teach_loses_when_her_deck_runs_out(negates):
    theirs = Board(leader=NAMI_LEADER, characters=[InPlay(DRAWS_ON_KO, rested=True)], deck=1)
    with Scenario(Board(leader=BLACKBEARD_LEADER, characters=[NEW_TEACH]), theirs) as table:
        table.activate("OP09-093")
        table.choose(table.opponent.leader if negates else "No more cards")
        table.decline()
        table.attack(table.me.leader, DRAWS_ON_KO)
        assert table.winner == (table.me if negates else table.opponent)


@pytest.mark.ruling("OP09-093#3")
@pytest.mark.parametrize(("negated", "drawn"), [(DRAWS_ON_KO, 0), (KAROO, 1)])
def test_a_character_negated_by_teach_has_no_on_ko(negated, drawn):
    theirs = Board(characters=[InPlay(DRAWS_ON_KO, rested=True), KAROO])
    with Scenario(Board(leader=BLACKBEARD_LEADER, characters=[NEW_TEACH]), theirs) as table:
        table.activate("OP09-093")
        table.decline()
        table.choose(negated)
        table.attack(table.me.leader, DRAWS_ON_KO)
        assert table.opponent.trash == [DRAWS_ON_KO]
        assert len(table.opponent.hand) == drawn


@pytest.mark.ruling("OP09-093#4")
def test_teach_leaves_what_other_cards_give():
    mine = Board(leader=BLACKBEARD_LEADER, characters=[NEW_TEACH])
    with Scenario(mine, Board(leader="OP10-001", characters=[PACIFISTA])) as table:
        table.activate("OP09-093")
        table.decline()
        table.choose(PACIFISTA)
        assert table.opponent[PACIFISTA].keywords == set()
        assert table.opponent[PACIFISTA].power == 6000  # with 1000 from Smoker


@pytest.mark.ruling("OP09-093#5")
def test_teach_stops_attacks_through_the_opponents_next_turn():
    with Scenario(Board(leader=BLACKBEARD_LEADER, characters=[NEW_TEACH]), Board(characters=[KAROO])) as table:
        table.activate("OP09-093")
        table.decline()
        table.choose(KAROO)
        table.end_turn()
        assert not table.can_attack(KAROO)
        table.end_turn()
        table.end_turn()
        assert table.can_attack(KAROO)


@pytest.mark.ruling("OP09-097#1")
def test_black_vortex_negating_a_deck_building_rule_changes_nothing_in_the_game():
    theirs = Board(characters=[PACIFISTA], deck=[PACIFISTA] * 8)
    with Scenario(Board(hand=["OP09-097"], don=2), theirs, turn_player="opponent") as table:
        table.attack(PACIFISTA)
        table.counter("OP09-097")
        table.choose(PACIFISTA)
        assert table.opponent[PACIFISTA].keywords == set()
        assert table.outcome is None
        assert table.opponent.deck.count(PACIFISTA) == 8


@pytest.mark.ruling("OP09-097#2")
@pytest.mark.parametrize("negates", [True, False])
def test_nami_negated_by_black_vortex_loses_when_her_deck_runs_out(negates):
    theirs = Board(leader=NAMI_LEADER, hand=[DRAWS_ON_PLAY], deck=1)
    with Scenario(Board(hand=["OP09-097"], don=2), theirs, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP09-097")
        table.choose(table.opponent.leader if negates else "No more cards")
        table.play(DRAWS_ON_PLAY)
        assert table.winner == (table.me if negates else table.opponent)


@pytest.mark.ruling("OP09-097#3")
@pytest.mark.parametrize(("negated", "drawn"), [(DRAWS_ON_KO, 0), (KAROO, 1)])
def test_a_character_negated_by_black_vortex_has_no_on_ko(negated, drawn):
    mine = Board(hand=["OP09-097", RED_HAWK], don=4)
    with Scenario(mine, Board(characters=[DRAWS_ON_KO, KAROO]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP09-097")
        table.choose(negated)
        table.counter(RED_HAWK)
        table.choose(table.me.leader, DRAWS_ON_KO)
        assert table.opponent.trash == [DRAWS_ON_KO]
        assert len(table.opponent.hand) == drawn


@pytest.mark.ruling("OP09-097#4")
def test_black_vortex_leaves_what_other_cards_give():
    theirs = Board(characters=[PACIFISTA], hand=[O_NAMI], don=2)
    with Scenario(Board(hand=["OP09-097"], don=2), theirs, turn_player="opponent") as table:
        table.play(O_NAMI)
        table.choose(PACIFISTA)
        table.attack(PACIFISTA)
        table.counter("OP09-097")
        table.choose(PACIFISTA)
        assert table.opponent[PACIFISTA].keywords == {"banish"}


@pytest.mark.ruling("OP09-101#1")
def test_kuzan_needs_a_cheap_character_to_make_the_opponent_discard():
    with Scenario(Board(hand=["OP09-101"], don=4), Board(characters=[FRANKY], hand=1)) as table:
        table.play("Kuzan")
        assert len(table.opponent.hand) == 1
    with Scenario(Board(hand=["OP09-101"], don=4), Board(characters=[ROBIN], hand=1)) as table:
        table.play("Kuzan")
        table.accept()
        table.choose("Top")
        assert table.opponent.life[0] == ROBIN
        assert table.opponent.hand == []


@pytest.mark.ruling("OP09-103#1")
@pytest.mark.parametrize(("answer", "zone"), [("No more cards", "deck"), ("OP05-012", "hand")])
def test_koala_draws_only_if_she_plays_a_character(answer, zone):
    with Scenario(Board(hand=["OP09-103", "OP05-012"], deck=[KAROO], don=6)) as table:
        table.play("Koala")
        table.accept()
        table.choose("Top", answer)
        assert table.me[KAROO].zone == zone


@pytest.mark.ruling("OP09-105#1")
@pytest.mark.parametrize("hand", [0, 1])
def test_sanjis_trigger_adds_life_with_too_few_cards_to_discard(hand):
    mine = Board(leader=leader_of("Egghead"), hand=hand, life=["OP09-105"], deck=[KAROO])
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(1)
        assert (table.me.life, table.me.hand) == ([KAROO], [])


@pytest.mark.ruling("OP09-118#1")
@pytest.mark.parametrize(("my_life", "their_life"), [(0, 3), (3, 0)])
def test_roger_wins_when_any_attack_is_blocked(my_life, their_life):
    mine = Board(characters=["OP09-118", KAROO], life=my_life)
    with Scenario(mine, Board(characters=[BLOCKER], life=their_life)) as table:
        table.attack(KAROO)
        table.block(BLOCKER)
        assert table.winner == table.me


@pytest.mark.ruling("OP09-118#2")
@pytest.mark.parametrize(("my_life", "wins"), [(1, False), (0, True)])
def test_roger_does_not_win_by_life_that_is_spent_after_the_block(my_life, wins):
    with Scenario(Board(characters=["OP09-118"], life=my_life), Board(characters=["ST09-007"], life=1)) as table:
        table.attack("OP09-118")
        table.block("Shinobu")
        if not wins:
            table.accept()
            assert table.opponent.life == []
        assert table.winner == (table.me if wins else None)
