"""The handlers of OP16, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay
from props import ANN, BOB, CAT, PLAY_FROM_HAND, PLAY_FROM_TRASH, WITH_TRIGGER, invent_leader
from wishes import Table, cases, character, defending, if_offered, rested


@cases(
    ("card", "rush"),
    [
        (character(1, 8000, name="Monkey.D.Luffy"), True),
        (character(1, 7000, name="Monkey.D.Luffy"), False),
        (character(1, 8000, "Whitebeard Pirates Allies"), True),
        (character(1, 7000, "Whitebeard Pirates"), False),
        (character(1, 8000), False),
    ],
)
def test_op16_001_gives_rush_to_a_luffy_or_whitebeard_pirate_of_8000_power(card, rush):
    with Table(Board(leader="OP16-001", characters=[InPlay(card, played_this_turn=True)])) as table:
        table.activates("OP16-001", if_offered(card))
        assert (table.can_attack(card), table.can_activate("OP16-001")) == (rush, False)


@cases(
    ("boss", "don", "cost"),
    [
        ("OP16-001", 6, 2),
        (invent_leader(name="Ace & Newgate"), 6, 2),
        ("OP16-001", 5, 4),
        (invent_leader(name="Other"), 6, 4),
    ],
)
def test_op16_015_is_cheaper_in_hand_for_an_ace_with_six_don(boss, don, cost):
    with Table(Board(leader=boss, hand=["OP16-015"], characters=["OP16-015"], don=don)) as table:
        assert (table.me.hand[0].cost, table.me.characters[0].cost) == (cost, 4)


@cases(("others", "left"), [(6, 6), (5, 7)])
def test_op16_047_makes_a_hand_of_eight_sink_two_cards(others, left):
    with Table(Board(characters=["OP16-047"]), Board(hand=[ANN, BOB, *[CAT] * others])) as table:
        table.activate("OP16-047")
        assert table.asked == (table.opponent if left == 6 else table.me)
        table.settle(if_offered(ANN, BOB))
        assert len(table.opponent.hand) == left
        assert (table.opponent.deck[-1] != FILLER) == (left == 6)
        assert rested(table.me) == [True]


WANO = character(1, 0, "Land of Wano")


@cases(
    ("card", "spell", "rush"),
    [(WANO, PLAY_FROM_TRASH, True), (WANO, PLAY_FROM_HAND, False), (ANN, PLAY_FROM_TRASH, False)],
)
def test_op16_079_gives_rush_to_a_wano_character_played_from_the_trash(card, spell, rush):
    with Table(Board(leader="OP16-079", hand=[spell, card], trash=[card])) as table:
        table.plays(spell, card)
        assert table.can_attack(card) == rush


def test_op16_080_pays_a_trigger_card_to_turn_one_attack_onto_a_blackbeard_pirate():
    mate = character(1, 9000, "Blackbeard Pirates")
    mine = Board(leader="OP16-080", characters=[BOB, mate], hand=[CAT, WITH_TRIGGER, WITH_TRIGGER])
    with defending(mine, Board(characters=[ANN])) as table:
        table.attacks(if_offered(CAT, BOB), mate)
        assert (table.clash, table.me.trash) == ((5000, 9000), [WITH_TRIGGER])
        table.attacks(if_offered(mate), by=ANN)
        assert table.clash == (5000, 5000)


@cases(("bonus", "don", "field"), [(15, 9, [9]), (15, 8, []), (14, 9, [19])])
def test_op16_084_grows_up_at_cost_twenty_with_nine_don(bonus, don, field):
    boss = invent_leader(f"All of your Characters with 0 base power gain +{bonus} cost.")
    trash = [character(8, name="Kouzuki Momonosuke"), character(9), character(9, name="Kouzuki Momonosuke")]
    with Table(Board(leader=boss, characters=["OP16-084"], trash=trash, don=don)) as table:
        if table.can_activate("OP16-084"):
            table.activates("OP16-084", if_offered(*trash))
        assert [card.cost for card in table.me.characters] == field


@cases(("name", "target", "stands"), [("Yamato", ANN, True), ("Yamato", None, False), ("Other", ANN, False)])
def test_op16_100_readies_yamato_after_an_opposing_ko(name, target, stands):
    mine = Board(leader=invent_leader(name=name), hand=["OP16-100"], don=3)
    with Table(mine, Board(characters=[InPlay(ANN, rested=True)])) as table:
        table.attacks(at=target)
        table.plays("OP16-100")
        assert (table.me.leader.rested, table.me.don) == (not stands, 0)


@cases(("others", "played"), [(1, 3), (2, 0)])
def test_op16_105_trigger_revives_one_of_each_servant_at_one_life(others, played):
    names = ("Absalom", "Dr. Hogback", "Perona")
    trash = [*(character(5, name=name) for name in names), *(character(4, name=name) for name in names * 2), ANN]
    with defending(Board(life=["OP16-105", *[FILLER] * others], trash=trash)) as table:
        table.attacks(if_offered(*trash))
        assert table.me.characters == trash[3 : 3 + played]


def test_op16_118_sets_the_counter_of_its_own_8000_power_characters():
    hand = [character(1, 8000), character(1, 8000, counter=1000), character(1, 7000), character(1, 9000)]
    with Table(Board(characters=["OP16-118"] * 2, hand=hand), Board(hand=hand[:1])) as table:
        assert [card.counter for card in table.me.hand + table.opponent.hand] == [2000, 2000, 0, 0, 0]
