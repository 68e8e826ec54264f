"""The handlers of OP03, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay
from props import ANN, BOB, CAT, DRAW, GUARD, KO, invent_stage
from wishes import NO, Table, cases, character, defending, if_offered


@cases(("turn_player", "clash"), [("me", (7000, 5000)), ("opponent", (5000, 7000))])
def test_op03_001_gains_power_for_each_event_or_stage_in_either_battle(turn_player, clash):
    with Table(Board(leader="OP03-001", hand=[ANN, KO, invent_stage()]), turn_player=turn_player) as table:
        table.attacks(if_offered(ANN), KO, invent_stage())
        assert (table.clash, table.me.hand, table.me.leader.power) == (clash, [ANN], 5000)


@cases("new", [True, False])
def test_op03_004_attacks_only_characters_on_its_first_turn(new):
    mine = Board(characters=[InPlay("OP03-004", don=1, played_this_turn=new)])
    with Table(mine, Board(characters=[InPlay(ANN, rested=True)])) as table:
        assert table.can_attack("OP03-004", ANN)
        assert table.can_attack("OP03-004", table.opponent.leader) == (not new)


def test_op03_040_wins_by_emptying_its_own_deck_only():
    with Table(Board(leader="OP03-040", hand=[DRAW], deck=1)) as table:
        table.plays(DRAW)
        assert table.winner == table.me
    with defending(Board(leader="OP03-040"), Board(hand=[DRAW], deck=1)) as table:
        table.plays(DRAW)
        assert table.winner == table.me


@cases(("wishes", "trashed"), [([], 4), ([NO], 0), ([GUARD], 0)])
def test_op03_043_may_mill_three_and_itself_when_another_card_deals_damage(wishes, trashed):
    with Table(Board(characters=["OP03-043"]), Board(hand=[GUARD])) as table:
        table.attacks(*wishes)
        assert (len(table.me.trash), bool(table.me.characters)) == (trashed, not trashed)


def test_op03_083_trashes_two_of_the_top_five_and_sinks_the_rest():
    with Table(Board(hand=["OP03-083"], deck=[ANN, FILLER, FILLER, BOB, CAT, KO], don=1)) as table:
        table.plays("OP03-083", if_offered(KO), CAT, BOB, ANN)
        assert (table.me.deck[0], set(table.me.trash)) == (KO, {BOB.id, CAT.id})
        assert ANN in table.me.deck[-3:]


@cases(
    ("cost", "stage_cost", "gone"),
    [(0, 4, [character(0)]), (1, 3, [invent_stage(cost=3)]), (1, 4, []), (0, 3, [character(0)])],
)
def test_op03_096_kos_one_free_character_or_one_cheap_stage(cost, stage_cost, gone):
    mine = Board(hand=["OP03-096"], don=2)
    with Table(mine, Board(characters=[character(cost)], stage=invent_stage(cost=stage_cost))) as table:
        table.plays("OP03-096", if_offered(character(cost), invent_stage(cost=stage_cost)))
        assert table.opponent.trash == gone
