"""The handlers of OP09, each held to its printed card."""

from optcg.testing import FILLER, Board
from props import ANN, BOB, CAT, DRAWS_ON_PLAY, PLAY_FROM_HAND, WALL, invent_leader, invent_stage
from wishes import Table, cases, character, defending, if_offered, rested


def test_op09_014_stops_one_blocker_of_4000_power():
    big, small = (character(1, power, text="[Blocker]") for power in (5000, 4000))
    with Table(Board(hand=["OP09-014"], don=3), Board(characters=[big, small])) as table:
        table.plays("OP09-014", if_offered(big), small)
        table.attack(table.me.leader)
        assert table.offered == [big]
        table.settle()


def test_op09_022_plays_only_its_own_characters_rested():
    mine = Board(leader="OP09-022", hand=[ANN, BOB, PLAY_FROM_HAND, invent_stage()], don=2)
    with Table(mine, Board(hand=[CAT])) as table:
        table.plays(ANN)
        table.plays(PLAY_FROM_HAND, BOB)
        table.plays(invent_stage())
        table.ends_turn()
        table.plays(CAT)
        assert (rested(table.me), table.me.stage.rested, rested(table.opponent)) == ([True, True], False, [False])


def test_op09_058_makes_the_opponent_take_back_a_character_of_cost_six_or_less():
    with Table(Board(hand=["OP09-058"], don=2), Board(characters=[character(7), character(6), ANN])) as table:
        table.play("OP09-058")
        assert table.asked == table.opponent
        assert table.offered == [character(6), ANN]
        assert len(table.game.decision.options) == 2
        table.choose(character(6))
        assert table.opponent.hand == [character(6)]


@cases(("discards", "milled"), [([], 0), ([ANN], 1), ([ANN, BOB, CAT], 2)])
def test_op09_059_mills_as_many_cards_as_it_discards(discards, milled):
    with defending(Board(hand=["OP09-059", ANN, BOB, CAT], don=2)) as table:
        table.attacks("OP09-059", table.me.leader, if_offered(*discards))
        assert (table.clash, table.me.trash.count(FILLER), len(table.me.hand)) == ((5000, 8000), milled, 3 - milled)


def test_op09_081_negates_its_own_on_play_effects_only():
    with Table(Board(leader="OP09-081", hand=[DRAWS_ON_PLAY]), Board(hand=[DRAWS_ON_PLAY])) as table:
        table.plays(DRAWS_ON_PLAY)
        table.ends_turn()
        table.plays(DRAWS_ON_PLAY)
        assert (len(table.me.hand), len(table.opponent.hand)) == (0, 2)


def test_op09_081_pays_a_card_to_negate_the_opponents_on_play_effects_for_their_next_turn():
    with Table(Board(leader="OP09-081", hand=[ANN]), Board(hand=[DRAWS_ON_PLAY] * 2)) as table:
        table.activates("OP09-081")
        table.ends_turn()
        table.plays(DRAWS_ON_PLAY)
        assert (table.me.trash, table.opponent.hand.count(FILLER)) == ([ANN], 1)
        table.ends_turn()
        table.ends_turn()
        table.plays(DRAWS_ON_PLAY)
        assert table.opponent.hand.count(FILLER) == 3


@cases(
    ("crew", "label", "gained"),
    [
        ("Blackbeard Pirates", "Double", {"double_attack"}),
        ("Blackbeard Pirates", "Banish", {"banish"}),
        ("Blackbeard Pirates", "Blocker", {"blocker"}),
        ("Navy", "Blocker", set()),
    ],
)
def test_op09_084_gains_one_chosen_keyword_through_the_opponents_turn(crew, label, gained):
    with Table(Board(leader=invent_leader(types=[crew]), characters=["OP09-084"])) as table:
        table.activates("OP09-084", if_offered(label))
        assert not table.can_activate("OP09-084")
        table.ends_turn()
        assert table.me["OP09-084"].keywords == gained
        table.ends_turn()
        assert table.me["OP09-084"].keywords == set()


@cases(("mine", "theirs", "wins"), [(0, 1, True), (1, 0, True), (1, 1, False)])
def test_op09_118_wins_on_a_block_when_either_player_has_no_life(mine, theirs, wins):
    with Table(Board(characters=["OP09-118"], life=mine), Board(characters=[WALL], life=theirs)) as table:
        table.attacks(WALL)
        assert table.winner == (table.me if wins else None)
