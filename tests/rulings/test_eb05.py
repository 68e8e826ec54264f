from optcg.testing import Board, Scenario, invent
from props import leader_of

CHOPPER = "OP07-103"  # its Trigger gives an Egghead Character [Blocker] for the turn
BLACK_HOLE = "OP09-098"  # negates a Character's effect


def test_negation_takes_a_printed_blocker_and_leaves_one_that_a_trigger_gave():
    """The rule behind EB05-010#3, whose Leader is not in the pool."""
    scholar = invent(cost=5, types=["Egghead"], attributes=["wisdom"])
    mine = Board(characters=[scholar, "OP02-110"], life=[CHOPPER])
    theirs = Board(leader=leader_of("Blackbeard Pirates"), hand=[BLACK_HOLE] * 2, don=8)
    with Scenario(mine, theirs, turn_player="opponent") as table:
        table.attack(table.opponent.leader)
        table.skip_defence()
        table.accept()
        table.choose(scholar)
        for character in table.me.characters:
            table.play(BLACK_HOLE)
            table.choose(character)
        assert [character.keywords for character in table.me.characters] == [{"blocker"}, set()]
