"""Texts that no card has yet, played on a table."""

from optcg.testing import Board, InPlay, Scenario, invent


def test_that_character_is_the_one_battled_and_not_the_card_itself():
    card = invent("At the end of a battle in which this card battles your opponent's Character, K.O. that Character.")
    giant = invent(power=9000)
    with Scenario(Board(characters=[card]), Board(characters=[InPlay(giant, rested=True)])) as table:
        table.attack(card, giant)
        assert (table.me.characters, table.opponent.trash) == ([card], [giant])


def test_the_revealed_card_is_the_one_taken_and_not_all_those_looked_at():
    card = invent(
        "[On Play] Look at 2 cards from the top of your deck; reveal up to 1 Stage and add it to your hand. "
        "Then, trash the rest. If the revealed card has a cost of 7, draw 2 cards."
    )
    stage, other = invent(category="stage", cost=7), invent(cost=2)
    with Scenario(Board(hand=[card], don=1, deck=[stage, other, other, other, other])) as table:
        table.play(card)
        table.choose(stage)
        assert (len(table.me.hand), table.me.trash) == (3, [other])


def test_an_opening_delay_covers_its_whole_sentence():
    card = invent("[On Play] At the end of this turn, draw 2 cards and draw 3 cards.")
    with Scenario(Board(hand=[card], don=1)) as table:
        table.play(card)
        assert table.me.hand == []
        table.end_turn()
        assert len(table.me.hand) == 5


def test_the_opponent_stays_the_subject_after_a_comma():
    card = invent("[On Play] Your opponent draws 2 cards, then draws 3 cards.")
    with Scenario(Board(hand=[card], don=1)) as table:
        table.play(card)
        assert (len(table.me.hand), len(table.opponent.hand)) == (0, 5)


def test_a_ban_on_attacking_this_card_leaves_other_targets_open():
    card, enemy = invent("[Opponent's Turn] Your opponent cannot attack this Character."), invent(cost=2)
    with Scenario(Board(characters=[enemy]), Board(characters=[InPlay(card, rested=True)])) as table:
        assert (table.can_attack(enemy, card), table.can_attack(enemy)) == (False, True)
