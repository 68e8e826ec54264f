import pytest

from optcg.testing import FILLER, Board, FaceUp, InPlay, Scenario, invent
from props import ALLY, FOE, GIANT, JET_PISTOL, POWER_2000, POWER_5000, POWER_6000, POWER_7000, RIVAL, ROBIN, VIVI

from .marks import each_card

REDIRECTING_LEADER = "OP14-060"  # changes the target of an attack, for one DON!!


@pytest.mark.ruling("ST29-007#1")
@pytest.mark.parametrize(("life", "zone"), [(0, "hand"), (1, "life")])
def test_chopper_needs_a_life_card_to_take(life, zone):
    mine = Board(characters=[InPlay("ST29-007", rested=True)], hand=[ALLY], life=life)
    with Scenario(mine, turn_player="opponent") as table:
        table.attack(table.opponent.leader, "ST29-007")
        if life:
            table.accept()
            table.choose(ALLY)
        assert table.me[ALLY].zone == zone


@pytest.mark.ruling("ST29-008#1")
@pytest.mark.parametrize(("top", "zone"), [(FaceUp(), "trash"), (FILLER, "characters")])
def test_nami_needs_a_face_down_top_life_card(top, zone):
    mine = Board(characters=["ST29-008"], life=[top, FILLER])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("Nami")
        if top == FILLER:
            table.accept()
        assert table.me["Nami"].zone == zone


@pytest.mark.ruling("ST29-013#1")
def test_lucci_does_not_count_himself_as_life():
    theirs = Board(characters=[VIVI, ROBIN], life=1)
    with Scenario(Board(life=["ST29-013", FILLER]), theirs, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert [card.cost for card in table.offered] == [2]
        table.decline()


@pytest.mark.ruling("ST29-014#1")
def test_rush_character_reaches_only_rested_characters():
    with Scenario(Board(hand=["ST29-014"], don=6), Board(characters=[FOE, InPlay(RIVAL, rested=True)])) as table:
        table.play("ST29-014")
        assert not table.can_attack("ST29-014", FOE)
        assert table.can_attack("ST29-014", RIVAL)


@pytest.mark.ruling("ST29-014#2")
def test_a_rush_character_attack_can_be_redirected_to_the_leader():
    theirs = Board(leader=REDIRECTING_LEADER, characters=[InPlay(FOE, rested=True)], don=1)
    with Scenario(Board(hand=["ST29-014"], don=6), theirs) as table:
        table.play("ST29-014")
        table.attack("ST29-014", FOE)
        table.accept()
        assert (table.opponent.characters, len(table.opponent.life)) == ([FOE], 4)


@pytest.mark.ruling("ST29-016#1")
def test_an_unblockable_attack_can_be_redirected_to_the_leader():
    theirs = Board(leader=REDIRECTING_LEADER, characters=[InPlay(FOE, rested=True)], don=1)
    with Scenario(Board(leader="ST01-001", hand=["ST29-016"], don=1), theirs) as table:
        table.play("ST29-016")
        assert table.me.leader.keywords == {"unblockable"}
        table.attack(table.me.leader, FOE)
        table.accept()
        assert (table.opponent.characters, len(table.opponent.life)) == ([FOE], 4)


@pytest.mark.ruling("ST29-016#2")
@pytest.mark.parametrize("by_event", [False, True])
def test_an_unblockable_attack_can_be_redirected_to_a_blocker(by_event):
    guard = invent("[Blocker]", types=["Donquixote Pirates"])
    theirs = Board(
        leader="ST03-001" if by_event else REDIRECTING_LEADER,
        characters=[InPlay(FOE, rested=True), guard],
        hand=["EB01-038"] * by_event,
        don=1,
    )
    with Scenario(Board(leader="ST01-001", hand=["ST29-016"], don=1), theirs) as table:
        table.play("ST29-016")
        assert table.me.leader.keywords == {"unblockable"}
        table.attack(table.me.leader, FOE)
        if by_event:
            table.counter("EB01-038")
        table.accept()
        table.choose(guard)
        assert table.opponent.characters == [FOE]


@each_card("ST30-002#1", "ST30-017#1")
def test_the_search_takes_exactly_6000_power(card):
    with Scenario(Board(hand=[card], deck=[POWER_5000, POWER_6000, POWER_7000], don=1)) as table:
        table.play(card)
        assert table.offered == [POWER_6000]
        table.choose(POWER_6000)
        table.keep_order()
        assert table.me.hand == [POWER_6000]


@pytest.mark.ruling("ST30-003#1")
def test_newgate_strengthens_exactly_6000_base_power():
    with Scenario(Board(characters=["ST30-003", POWER_5000, POWER_6000, POWER_7000])) as table:
        assert [card.power for card in table.me.characters] == [7000, 5000, 7000, 7000]


@each_card("ST30-004#1", "ST30-006#1")
@pytest.mark.parametrize("held", [POWER_5000, POWER_6000])
def test_an_on_play_cost_takes_exactly_6000_power(card, held):
    with Scenario(Board(hand=[card, held, held], don=5)) as table:
        table.play(card)
        assert table.prompt == ("use" if held == POWER_6000 else None)
        if held == POWER_6000:
            table.decline()


@each_card("ST30-007#1", "ST30-012#1")
@pytest.mark.parametrize("don", [4, 5])
def test_rush_needs_a_don_left_after_the_play(card, don):
    with Scenario(Board(hand=[card], don=don)) as table:
        table.play(card)
        if don == 5:
            table.accept()
        assert table.can_attack(card) == (don == 5)


@pytest.mark.ruling("ST30-008#1")
@pytest.mark.parametrize(("held", "zone"), [(POWER_5000, "trash"), (POWER_6000, "characters")])
def test_marco_comes_back_for_exactly_6000_power(held, zone):
    mine = Board(characters=[InPlay("ST30-008", rested=True)], hand=[held])
    with Scenario(mine, Board(characters=[GIANT]), turn_player="opponent") as table:
        table.attack(GIANT, "Marco")
        if held == POWER_6000:
            table.accept()
        assert table.me["Marco"].zone == zone


@pytest.mark.ruling("ST30-015#1")
@pytest.mark.parametrize(("second", "life"), [(POWER_5000, 4), (POWER_6000, 5)])
def test_the_name_of_this_era_counts_exactly_6000_base_power(second, life):
    with Scenario(Board(characters=[POWER_6000, second], hand=["ST30-015"], don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("ST30-015")
        if second == POWER_6000:
            table.choose(table.me.leader)
        assert len(table.me.life) == life


@pytest.mark.ruling("ST31-002#1")
def test_jinbe_can_play_a_stage():
    with Scenario(Board(hand=["ST31-002", "ST31-005"], don=5)) as table:
        table.play("Jinbe")
        table.choose("ST31-005")
        table.keep_order()
        assert table.me.stage == "ST31-005"


@pytest.mark.ruling("ST31-003#1")
@pytest.mark.ruling("ST31-003#2")
@pytest.mark.parametrize("removed", [True, False])
def test_brook_counts_every_given_don_at_the_block_step(removed):
    mine = Board(leader=InPlay(don=1), characters=[InPlay("ST31-003", don=1), InPlay(POWER_2000, don=1)])
    with Scenario(mine, Board(characters=["PRB02-001"]), turn_player="opponent") as table:
        assert table.me["Brook"].power == 6000
        table.attack("Koby")
        if removed:
            table.choose(POWER_2000)
        else:
            table.decline()
        assert table.offered == ([] if removed else ["Brook"])
        table.skip_defence()


@pytest.mark.ruling("ST32-003#1")
def test_mihawks_cost_limit_binds_both_kinds_of_card():
    cheap = ["OP15-090", "ST01-013"]
    mine = Board(leader="OP12-020", hand=["ST32-003", *cheap, invent(name="Perona", cost=6), "ST29-014"], don=6)
    with Scenario(mine) as table:
        table.play("ST32-003")
        assert table.offered == cheap
        table.decline()


@pytest.mark.ruling("ST32-005#1")
@pytest.mark.parametrize(("turn", "attacks"), [(2, False), (3, True)])
def test_zoro_cannot_attack_characters_on_the_first_turn(turn, attacks):
    with Scenario(Board(hand=["ST32-005"], don=1), Board(characters=[InPlay(FOE, rested=True)]), turn=turn) as table:
        table.play("ST32-005")
        assert table.can_attack("ST32-005", FOE) == attacks


@pytest.mark.parametrize(
    ("mine", "theirs", "trashed"),
    [
        pytest.param(0, 6, (0, 0), marks=pytest.mark.ruling("ST33-002#1")),
        pytest.param(1, 6, (1, 1), marks=pytest.mark.ruling("ST33-002#1")),
        pytest.param(1, 5, (1, 0), marks=pytest.mark.ruling("ST33-002#2")),
    ],
)
def test_sakazuki_must_pay_and_may_do_so_in_vain(mine, theirs, trashed):
    with Scenario(Board(characters=["ST33-002"], hand=mine), Board(hand=theirs)) as table:
        table.attack("Sakazuki")
        if mine:
            table.accept()
        assert (len(table.me.trash), len(table.opponent.trash)) == trashed


@pytest.mark.ruling("ST33-004#1")
def test_borsalino_is_cheaper_after_the_opponent_trashes_from_his_hand():
    with Scenario(Board(hand=["ST33-004", FILLER], don=3), Board(life=["ST06-015"])) as table:
        assert not table.can_play("Borsalino")
        table.attack(table.me.leader)
        table.accept()
        table.choose(FILLER)
        assert table.can_play("Borsalino")


@pytest.mark.ruling("ST34-002#1")
def test_cracker_adds_don_with_nothing_to_ko():
    with Scenario(Board(leader="ST07-001", hand=["ST34-002"], don=4), Board(characters=[GIANT])) as table:
        table.play("ST34-002")
        table.choose(1)
        assert table.me.rested_don == 5


@pytest.mark.ruling("ST34-002#2")
def test_cracker_knocks_out_with_an_empty_don_deck():
    with Scenario(Board(leader="ST07-001", hand=["ST34-002"], don=10), Board(characters=[FOE])) as table:
        table.play("ST34-002")
        table.choose(FOE)
        assert table.opponent.trash == [FOE]


@pytest.mark.ruling("ST34-004#1")
@pytest.mark.parametrize(("target", "base_power"), [("OP15-070", 6000), (FOE, 0)])
def test_a_higher_set_base_power_beats_linlins_zero(target, base_power):
    with Scenario(Board(hand=["ST34-004", FILLER], don=10), Board(characters=[target])) as table:
        table.play("ST34-004")
        table.accept()
        table.choose(1, target)
        assert table.opponent[target].base_power == base_power


@pytest.mark.ruling("ST35-003#1")
def test_the_opponent_picks_what_karasu_makes_them_trash():
    with Scenario(Board(characters=["ST35-003"]), Board(hand=[FOE, *[FILLER] * 6])) as table:
        table.attack("Karasu")
        table.accept()
        assert table.asked == table.opponent
        table.choose(FOE)
        assert table.opponent.trash == [FOE]


@pytest.mark.ruling("ST35-003#2")
def test_karasu_may_trash_from_the_deck_in_vain():
    with Scenario(Board(characters=["ST35-003"]), Board(hand=6)) as table:
        table.attack("Karasu")
        table.accept()
        assert (len(table.me.trash), table.opponent.trash) == (2, [])


@pytest.mark.ruling("ST36-001#1")
@pytest.mark.parametrize("cards", [0, 1])
def test_cavendish_needs_a_card_to_trash(cards):
    with Scenario(Board(characters=[InPlay("ST36-001", rested=True)], hand=cards), turn_player="opponent") as table:
        table.attack(table.opponent.leader, "Cavendish")
        if cards:
            table.accept()
            table.choose(1)
        assert len(table.me.life) == 5 + cards


@pytest.mark.ruling("ST36-002#1")
def test_killer_adds_life_only_on_his_own_turn():
    mine = Board(leader="ST02-001", life=["ST36-002"], hand=["ST36-002"], don=4)
    with Scenario(mine, Board(life=3), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.me.characters, table.me.life, table.prompt) == (["Killer"], [], None)
        table.end_turn()
        table.play("Killer")
        table.choose(1)
        assert len(table.me.life) == 1


@pytest.mark.ruling("ST36-004#1")
@pytest.mark.parametrize(("held", "cards"), [(ALLY, 1), ("ST01-013", 2)])
def test_bartolomeo_needs_a_supernova_to_trash(held, cards):
    with Scenario(Board(hand=["ST36-004", held], don=1)) as table:
        table.play("Bartolomeo")
        if held != ALLY:
            table.accept()
        assert len(table.me.hand) == cards


@pytest.mark.ruling("ST36-005#1")
@pytest.mark.parametrize(
    ("life", "redirects"), [([FILLER, FaceUp(), FILLER], False), ([FILLER, FILLER, FaceUp()], True)]
)
def test_kid_redirects_only_with_a_face_up_card_at_an_end(life, redirects):
    with Scenario(Board(characters=["ST36-005"], life=life), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        if redirects:
            table.accept()
        assert len(table.me.life) == (3 if redirects else 2)


@pytest.mark.ruling("ST36-005#2")
@pytest.mark.parametrize(
    ("life", "usable"), [([FaceUp(), FILLER, FaceUp()], False), ([FaceUp(), FaceUp(), FILLER], True)]
)
def test_kid_gives_don_only_with_a_face_down_card_at_an_end(life, usable):
    with Scenario(Board(characters=["ST36-005"], life=life, rested_don=1)) as table:
        assert table.can_activate("ST36-005") == usable
