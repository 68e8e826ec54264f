import pytest

from optcg.testing import FILLER, Board, InPlay, Scenario, invent
from props import (
    DRAWS_ON_KO,
    JET_PISTOL,
    KAROO,
    KINGDEW,
    LOLA,
    O_NAMI,
    OTAMA,
    PLAYS_ITSELF,
    ROBIN,
    RUSHER,
    SABLES,
    THATCH,
    UPPER_YARD,
    VIVI,
    leader_of,
)

from .marks import each_card

BELLAMY = "OP05-035"  # no text: Donquixote Pirates
MR_2 = "ST30-013"  # no text: cost 4, Former Baroque Works
BEPO = "ST02-012"  # no text: 3000 power, Heart Pirates
JEAN_BART = "OP01-045"  # no text: 6000 power, Heart Pirates


@pytest.mark.ruling("OP14-001#1")
def test_law_swaps_only_between_his_own_characters():
    mine = Board(leader="OP14-001", characters=[BEPO, JEAN_BART, RUSHER])
    with Scenario(mine, Board(characters=["OP02-043", "OP07-028"])) as table:
        table.activate(table.me.leader)
        assert table.offered == table.me.characters
        table.choose(BEPO)
        assert table.offered == [JEAN_BART, RUSHER]
        table.choose(JEAN_BART)
        assert (table.me[BEPO].power, table.me[JEAN_BART].power) == (6000, 3000)


@pytest.mark.ruling("OP14-001#2")
def test_laws_swap_outlasts_one_of_the_pair():
    with Scenario(Board(leader="OP14-001", characters=[BEPO, JEAN_BART], hand=[SABLES], don=4)) as table:
        table.activate(table.me.leader)
        table.play(SABLES)
        table.choose(JEAN_BART)
        assert table.me[BEPO].power == 6000
        table.end_turn()
        assert table.me[BEPO].power == 3000


@pytest.mark.ruling("OP14-001#3")
def test_laws_swap_keeps_an_earlier_loss_of_power():
    with Scenario(Board(leader="OP14-001", characters=["PRB02-002", "OP14-013"]), Board(life=[SABLES])) as table:
        table.attack(table.me.leader)
        table.accept()
        table.choose("PRB02-002")
        table.accept()
        table.activate(table.me.leader)
        assert (table.me["PRB02-002"].base_power, table.me["PRB02-002"].power) == (0, -2000)


@pytest.mark.ruling("OP14-002#1")
@pytest.mark.parametrize(("don", "zone"), [(2, "characters"), (3, "trash")])
def test_urouge_needs_his_power_for_the_ko_too(don, zone):
    with Scenario(Board(characters=[InPlay("OP14-002", don=don)]), Board(characters=[KAROO])) as table:
        table.attack("Urouge")
        if don == 3:
            table.choose(KAROO)
        assert table.opponent[KAROO].zone == zone


@pytest.mark.ruling("OP14-003#1")
@pytest.mark.parametrize(("characters", "zone"), [(["OP13-084"], "trash"), ([], "characters")])
def test_bege_is_not_safe_from_a_character_whose_base_power_was_raised(characters, zone):
    mine = Board(characters=characters, hand=["OP13-091", FILLER], trash=10, don=6)
    with Scenario(mine, Board(characters=["OP14-003"])) as table:
        table.play("OP13-091")
        table.accept()
        table.choose("OP14-003")
        assert table.opponent["OP14-003"].zone == zone


@pytest.mark.ruling("OP14-009#1")
def test_law_swaps_his_leader_only_with_his_own_character():
    mine = Board(characters=["OP14-009", KAROO], hand=[VIVI] * 3)
    with Scenario(mine, Board(characters=[THATCH]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.offered == ["OP14-009", KAROO]
        table.choose("OP14-009")
        assert (table.me.leader.power, table.me["OP14-009"].power) == (10000, 5000)
        table.skip_defence()


@pytest.mark.ruling("OP14-017#1")
def test_the_swap_of_chambres_outlasts_one_of_the_pair():
    with Scenario(Board(hand=["OP14-017", JET_PISTOL], don=7), Board(characters=[KAROO, THATCH])) as table:
        table.play("Chambres")
        table.play(JET_PISTOL)
        table.choose(THATCH)
        assert table.opponent[KAROO].power == 8000
        table.end_turn()
        assert table.opponent[KAROO].power == 3000


@pytest.mark.ruling("OP14-020#1")
@pytest.mark.parametrize(("mihawk_acts", "zone"), [(True, "hand"), (False, "characters")])
def test_mihawk_also_bars_characters_played_by_effects(mihawk_acts, zone):
    with Scenario(Board(leader="OP14-020", characters=["OP01-051"], hand=[KAROO], rested_don=3)) as table:
        if mihawk_acts:
            table.activate(table.me.leader)
            table.choose(table.me.leader, 3)
        table.activate("OP01-051")
        if KAROO in table.offered:
            table.choose(KAROO)
        assert table.me[KAROO].zone == zone


@pytest.mark.ruling("OP14-020#2")
@pytest.mark.parametrize("payment", ["OP14-020", KINGDEW, UPPER_YARD, "active DON!!"])
def test_mihawk_may_rest_any_kind_of_card_on_the_field(payment):
    with Scenario(Board(leader="OP14-020", characters=[KINGDEW], stage=UPPER_YARD, don=1, rested_don=3)) as table:
        table.activate(table.me.leader)
        table.choose(payment, 3)
        cards = (table.me.leader, table.me[KINGDEW], table.me.stage)
        assert sum(card.rested for card in cards) + table.me.rested_don == 1


@pytest.mark.ruling("OP14-020#3")
def test_mihawk_without_a_big_character_only_rests_a_card():
    with Scenario(Board(leader="OP14-020", hand=[KAROO], don=1, rested_don=3)) as table:
        table.activate(table.me.leader)
        table.choose(table.me.leader)
        assert table.me.leader.rested
        assert table.me.don == 1
        assert table.can_play(KAROO)


@pytest.mark.ruling("OP14-021#1")
def test_issho_becomes_rested_by_attacking():
    with Scenario(Board(characters=["OP14-021"]), Board(characters=[InPlay(KAROO, rested=True)])) as table:
        table.attack("Issho")
        table.accept()
        table.choose(KAROO)
        table.end_turn()
        assert table.opponent[KAROO].rested


@pytest.mark.ruling("OP14-024#1")
@pytest.mark.parametrize("target", ["Blank Leader", KAROO, UPPER_YARD, "active DON!!"])
def test_kinemon_may_rest_any_kind_of_card_on_the_field(target):
    theirs = Board(characters=[THATCH, KAROO], stage=UPPER_YARD, don=1)
    with Scenario(Board(characters=[InPlay("OP14-024", rested=True)]), theirs, turn_player="opponent") as table:
        table.attack(THATCH, "OP14-024")
        table.choose(target)
        cards = (table.opponent.leader, table.opponent[KAROO], table.opponent.stage)
        assert sum(card.rested for card in cards) + table.opponent.rested_don == 1


@pytest.mark.ruling("OP14-027#1")
def test_shanks_becomes_rested_by_attacking():
    with Scenario(Board(characters=["OP14-027"]), Board(characters=[KAROO])) as table:
        table.attack("Shanks")
        table.choose(KAROO)
        assert table.opponent[KAROO].rested


@pytest.mark.ruling("OP14-028#1")
def test_johnny_becomes_rested_by_attacking():
    with Scenario(Board(characters=["OP14-028"]), Board(characters=[InPlay(KAROO, rested=True)])) as table:
        table.attack("Johnny")
        table.choose(KAROO)
        assert table.opponent.trash == [KAROO]


@pytest.mark.ruling("OP14-029#1")
@pytest.mark.parametrize("payment", [["Blank Leader", KAROO], [UPPER_YARD, "active DON!!"]])
def test_tashigi_may_rest_any_two_cards_on_the_field(payment):
    with Scenario(Board(characters=["OP14-029", KAROO], stage=UPPER_YARD, don=1)) as table:
        table.activate("Tashigi")
        table.choose(*payment)
        assert table.me["Tashigi"].power == 8000


@pytest.mark.ruling("OP14-029#2")
def test_tashigi_may_rest_herself_for_either_effect():
    with Scenario(Board(characters=["OP14-029"])) as table:
        table.activate("Tashigi")
        assert table.me["Tashigi"].rested
        assert table.me["Tashigi"].power == 8000
    with Scenario(Board(characters=["OP14-029"]), Board(hand=[SABLES], don=4), turn_player="opponent") as table:
        table.play(SABLES)
        table.choose("Tashigi")
        table.accept()
        table.choose("Tashigi")
        assert table.me["Tashigi"].rested


@pytest.mark.ruling("OP14-031#1")
def test_nami_may_ready_fewer_than_five_don():
    with Scenario(Board(hand=["OP14-031"], don=4, rested_don=2)) as table:
        table.play("Nami")
        table.end_turn()
        table.choose(4)
        assert (table.me.don, table.me.rested_don) == (4, 2)


@pytest.mark.ruling("OP14-033#1")
def test_perona_cannot_rest_herself_for_her_on_ko():
    mine = Board(characters=["OP14-033", KAROO], hand=[BEPO])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose("Perona")
        table.accept()
        assert table.offered == [table.me.leader, KAROO]
        table.choose(KAROO, BEPO)
        assert table.me.characters == [KAROO, BEPO]


@pytest.mark.ruling("OP14-034#1")
def test_luffy_may_rest_the_very_character_that_he_saves():
    mine = Board(characters=["OP14-034", ROBIN])
    with Scenario(mine, Board(hand=[JET_PISTOL], don=4), turn_player="opponent") as table:
        table.play(JET_PISTOL)
        table.choose(ROBIN)
        table.accept()
        table.choose(ROBIN)
        assert table.me[ROBIN].rested


@pytest.mark.ruling("OP14-040#1")
def test_jinbe_can_be_activated_twice_in_a_turn():
    with Scenario(Board(leader="OP14-040", hand=2, rested_don=4)) as table:
        for _ in range(2):
            table.activate("Jinbe")
            table.choose("Jinbe", 2)
        assert table.me.leader.don == 4


@pytest.mark.ruling("OP14-041#1")
def test_hancocks_draw_is_not_optional():
    with Scenario(Board(leader="OP14-041", life=[PLAYS_ITSELF]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert (table.prompt, len(table.me.hand)) == (None, 1)


@pytest.mark.ruling("OP14-041#2")
def test_hancock_draws_for_each_character_played_at_once():
    trio = ["OP14-100", "OP14-110", "ST12-005"]
    with Scenario(Board(leader="OP14-041", life=["OP16-105"], trash=trio), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        table.choose(*trio)
        assert len(table.me.hand) == 3


@each_card("OP14-045#1", "OP14-049#1")
def test_a_discard_forced_by_an_opposing_trigger_gives_rush(card):
    theirs = Board(leader=leader_of("Egghead"), life=["OP09-111"])
    with Scenario(Board(characters=[InPlay(card, played_this_turn=True)], hand=6), theirs) as table:
        assert not table.can_attack(card)
        table.attack(table.me.leader)
        table.accept()
        assert table.can_attack(card)


@pytest.mark.ruling("OP14-048#1")
def test_shiryu_discards_everything_even_if_he_returns_nothing():
    with Scenario(Board(hand=["OP14-048", KAROO, KAROO], don=8), Board(characters=[THATCH])) as table:
        table.play("Shiryu")
        table.decline()
        assert table.me.trash == [KAROO, KAROO]


@pytest.mark.ruling("OP14-048#2")
def test_shiryu_returns_a_character_with_nothing_to_discard():
    with Scenario(Board(hand=["OP14-048"], don=8), Board(characters=[THATCH])) as table:
        table.play("Shiryu")
        table.choose(THATCH)
        assert table.opponent.hand == [THATCH]


@pytest.mark.ruling("OP14-053#1")
def test_ace_draws_for_a_vista_who_fell_with_copied_base_power():
    mine = Board(leader=InPlay("OP13-002", don=1), characters=[InPlay("OP14-053", rested=True)])
    with Scenario(mine, Board(characters=[THATCH]), turn_player="opponent") as table:
        table.attack(THATCH, "Vista")
        assert (table.me.trash, len(table.me.hand)) == (["Vista"], 1)


@pytest.mark.ruling("OP14-054#1")
@pytest.mark.parametrize(("hand", "left"), [(4, 4), (5, 5), (7, 5)])
def test_fisher_tiger_discards_only_down_to_five(hand, left):
    with Scenario(Board(characters=["OP14-054"], hand=hand)) as table:
        table.end_turn()
        assert len(table.me.hand) == left


@pytest.mark.ruling("OP14-056#1")
def test_wadatsumi_keeps_what_other_cards_gave_him():
    with Scenario(Board(leader="OP14-040", characters=["OP14-056"], hand=[O_NAMI, FILLER], don=2)) as table:
        table.play(O_NAMI)
        table.choose("Wadatsumi")
        assert not table.can_attack("Wadatsumi")
        table.activate("Jinbe")
        table.decline()
        assert table.can_attack("Wadatsumi")
        assert table.me["Wadatsumi"].keywords == {"banish"}


@pytest.mark.ruling("OP14-059#1")
def test_take_me_with_you_does_not_count_itself_in_hand():
    with Scenario(Board(leader="OP14-040", hand=["OP14-059", FILLER, FILLER], don=1)) as table:
        table.play("OP14-059")
        assert len(table.me.hand) == 4


@pytest.mark.ruling("OP14-060#1")
def test_doflamingo_redirects_only_to_his_own_cards():
    mine = Board(leader="OP14-060", characters=[BELLAMY], don=1)
    with Scenario(mine, Board(characters=["OP01-065"]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.offered == [table.me.leader, BELLAMY]
        table.choose(BELLAMY)
        assert (table.me.trash, len(table.me.life)) == ([BELLAMY], 5)


@pytest.mark.ruling("OP14-070#1")
def test_buffalo_does_not_stand_up_after_blocking():
    with Scenario(Board(characters=["OP14-070"], don=1), Board(characters=[OTAMA]), turn_player="opponent") as table:
        table.attack(OTAMA)
        table.block("Buffalo")
        assert table.prompt is None
        assert table.me["Buffalo"].rested
    mine = Board(characters=["OP14-070"], don=1)
    with Scenario(mine, Board(hand=["OP01-048"], don=2), turn_player="opponent") as table:
        table.play("OP01-048")
        table.choose("Buffalo")
        table.accept()
        assert (table.me["Buffalo"].rested, table.me.don) == (False, 0)


@pytest.mark.ruling("OP14-078#1")
@pytest.mark.parametrize(("leader", "power"), [(leader_of("Navy"), 5000), (leader_of("Donquixote Pirates"), 9000)])
def test_bullet_string_gives_nothing_under_another_leader(leader, power):
    with Scenario(Board(leader=leader, hand=["OP14-078", KAROO], don=2), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP14-078")
        table.accept()
        if power == 9000:
            table.choose(table.me.leader)
        assert table.me.leader.power == power
        table.skip_defence()


@pytest.mark.ruling("OP14-079#1")
def test_crocodile_blunts_only_his_own_players_effects():
    mine = Board(leader="OP14-079", characters=[VIVI], hand=["EB01-051"], don=4)
    with Scenario(mine, Board(characters=[KAROO], hand=[JET_PISTOL], don=2)) as table:
        table.play("EB01-051")
        table.accept()
        table.keep_order()
        table.choose(KAROO)
        assert (len(table.me.trash), table.opponent.characters) == (3, [KAROO])
        table.end_turn()
        table.play(JET_PISTOL)
        table.choose(VIVI)
        assert table.me.characters == []


@pytest.mark.ruling("OP14-079#2")
def test_the_on_ko_of_crocodiles_victim_follows_his_effect():
    with Scenario(Board(leader="OP14-079", characters=[DRAWS_ON_KO], deck=[KAROO, KAROO, VIVI])) as table:
        table.activate(table.me.leader)
        table.accept()
        assert table.me.hand == [VIVI]


@pytest.mark.ruling("OP14-080#1")
def test_the_on_ko_of_morias_victim_follows_his_effect():
    with Scenario(Board(leader="OP14-080", characters=["OP14-110"], trash=["OP14-102"])) as table:
        table.activate(table.me.leader)
        assert table.me.leader.power == 6000
        table.choose("Kumacy")
        assert (table.me.characters, table.me["Kumacy"].power) == (["Kumacy"], 2000)


@pytest.mark.ruling("OP14-080#2")
def test_moria_does_not_boost_a_character_played_later():
    with Scenario(Board(leader="OP14-080", characters=[LOLA, VIVI], hand=[KAROO], don=1)) as table:
        table.activate(table.me.leader)
        table.play(KAROO)
        assert (table.me[VIVI].power, table.me[KAROO].power) == (5000, 3000)


@pytest.mark.ruling("OP14-082#1")
def test_oinkchuck_does_not_raise_the_cost_of_a_character_played_later():
    with Scenario(Board(leader="OP14-080", characters=["OP14-082", LOLA], hand=["OP14-102"], don=1)) as table:
        table.activate(table.me.leader)
        table.choose("Oinkchuck")
        table.play("Kumacy")
        assert (table.me[LOLA].cost, table.me["Kumacy"].cost) == (8, 1)


@each_card("OP14-082#2", "OP14-089#1", "OP14-100#1", "OP14-102#1", "OP14-109#1", "OP14-110#1")
def test_a_trigger_that_plays_from_the_trash_cannot_play_its_own_card(card):
    zombie = invent(types=["Thriller Bark Pirates"])
    with Scenario(Board(life=[card], trash=[zombie]), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.accept()
        assert table.offered == [zombie]
        table.choose(zombie)
        assert (table.me.characters, table.me.trash) == ([zombie], [card])


@pytest.mark.ruling("OP14-096#1")
def test_ground_death_counts_itself_in_the_trash():
    with Scenario(Board(hand=["OP14-096", KAROO], trash=9, don=1), turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.counter("OP14-096")
        table.choose(table.me.leader)
        assert table.me.leader.power == 9000
        table.skip_defence()


@pytest.mark.ruling("OP14-098#1")
def test_crescent_cutlass_does_not_raise_the_cost_of_a_character_played_later():
    with Scenario(Board(characters=[MR_2, FILLER], hand=["OP14-098", DRAWS_ON_KO], don=4)) as table:
        table.play("OP14-098")
        table.play(DRAWS_ON_KO)
        assert (table.me[MR_2].cost, table.me[DRAWS_ON_KO].cost) == (7, 3)


@pytest.mark.ruling("OP14-112#1")
@pytest.mark.parametrize(
    ("leader", "their_life"), [(leader_of("Navy"), 5), (leader_of("The Seven Warlords of the Sea"), 4)]
)
def test_hancock_takes_a_life_card_only_under_a_warlord_leader(leader, their_life):
    with Scenario(Board(leader=leader, hand=["OP14-112"], don=9)) as table:
        table.play("OP14-112")
        if their_life == 4:
            table.choose(1, 1)
        assert len(table.opponent.life) == their_life


@pytest.mark.ruling("OP14-115#1")
def test_rindo_deals_her_damage_even_if_no_life_card_is_added():
    with Scenario(Board(characters=[InPlay("OP14-115", rested=True)]), turn_player="opponent") as table:
        table.attack(table.opponent.leader, "Rindo")
        table.decline()
        assert (len(table.me.life), len(table.me.hand)) == (4, 1)


@pytest.mark.ruling("OP14-119#1")
def test_mihawk_becomes_rested_by_attacking():
    with Scenario(Board(characters=["OP14-119"]), Board(characters=[KAROO, VIVI])) as table:
        table.attack("OP14-119")
        table.choose(KAROO)
        table.end_turn()
        assert not table.can_attack(KAROO)
        assert table.can_attack(VIVI)
