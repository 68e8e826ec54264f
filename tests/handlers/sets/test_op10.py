"""The handlers of OP10, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay
from props import ANN, BOUNCE, KO, WALL, invent_leader
from wishes import NO, Table, cases, character, defending, if_offered, rested


@cases(("top", "played"), [(character(5, 0, "Supernovas"), 1), (character(6, 0, "Supernovas"), 0), (character(5), 0)])
def test_op10_022_bounces_a_character_to_play_a_supernova_from_life(top, played):
    with Table(Board(leader=InPlay("OP10-022", don=1), characters=[character(4), ANN], life=[top])) as table:
        table.activates("OP10-022", ANN, if_offered(top))
        assert (table.me.hand, table.me.characters) == ([ANN], [character(4), *[top] * played])
        assert not any(card.face_up for card in table.me.life)


@cases(("don", "cost"), [(1, 3), (0, 4)])
def test_op10_022_needs_a_don_and_a_total_cost_of_five(don, cost):
    with Table(Board(leader=InPlay("OP10-022", don=don), characters=[character(cost), ANN])) as table:
        assert not table.can_activate("OP10-022")


GREEN = character(colors=["green"])


@cases(("ally", "saved"), [(GREEN, True), (ANN, False), (character(name="Tashigi", colors=["green"]), False)])
def test_op10_032_rests_to_keep_another_green_character_from_an_effect(ally, saved):
    with defending(Board(characters=["OP10-032", ally]), Board(hand=[BOUNCE, KO])) as table:
        table.plays(BOUNCE, table.me[ally])
        assert rested(table.me) == ([True, False] if saved else [False])
        table.plays(KO, if_offered(GREEN))
        assert table.me.characters == ["OP10-032"]


def test_op10_032_does_not_stop_a_battle():
    with defending(Board(characters=["OP10-032", InPlay(GREEN, rested=True)])) as table:
        table.attacks(at=GREEN)
        assert table.me.trash == [GREEN]


@cases(
    ("rival", "second", "field", "drawn"),
    [(8, 4, [False, False, True], 1), (8, 5, [False, False], 1), (7, 4, [False], 0)],
)
def test_op10_058_plays_one_dressrosa_character_and_a_cheap_second_one_rested(rival, second, field, drawn):
    hand = [character(cost, 0, "Dressrosa") for cost in (8, 7, second)]
    with Table(Board(hand=["OP10-058", *hand], don=7), Board(characters=[character(rival)])) as table:
        table.plays("OP10-058", if_offered(*hand, hand[1], hand[2]))
        assert (rested(table.me), table.me.hand.count(FILLER), hand[0] in table.me.hand) == (field, drawn, True)


def test_op10_098_trigger_negates_the_leader_and_one_character_for_the_turn():
    other = character(2, text="[Blocker]")
    theirs = Board(leader=invent_leader("[Banish]"), characters=[WALL, other, ANN])
    with defending(Board(life=["OP10-098"]), theirs) as table:
        table.attacks(table.opponent.leader, WALL, if_offered(other), by=ANN)
        assert [card.keywords for card in (table.opponent.leader, *table.opponent.characters[:2])] == [
            set(),
            set(),
            {"blocker"},
        ]
        table.ends_turn()
        assert table.opponent[WALL].keywords == {"blocker"}


def test_op10_118_survives_the_first_ko_effect_of_each_turn():
    with defending(Board(characters=["OP10-118"]), Board(hand=[KO] * 3)) as table:
        table.plays(KO, "OP10-118", if_offered(NO))
        table.ends_turn()
        table.ends_turn()
        table.plays(KO, "OP10-118")
        assert table.me.characters == ["OP10-118"]
        table.plays(KO, "OP10-118")
        assert table.me.characters == []
