"""The handlers of OP03, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay

from .props import DRAW, GUARD, KO, NO, A, B, C, Table, body, cases, defending, stage


@cases(("turn_player", "clash"), [("me", (7000, 5000)), ("opponent", (5000, 7000))])
def test_op03_001_gains_power_for_each_event_or_stage_in_either_battle(turn_player, clash):
    with Table(Board(leader="OP03-001", hand=[A, KO, stage()]), turn_player=turn_player) as table:
        table.attacks(A, KO, stage())
        assert (table.clash, table.me.hand, table.me.leader.power) == (clash, [A], 5000)


@cases("new", [True, False])
def test_op03_004_attacks_only_characters_on_its_first_turn(new):
    mine = Board(characters=[InPlay("OP03-004", don=1, played_this_turn=new)])
    with Table(mine, Board(characters=[InPlay(A, rested=True)])) as table:
        assert (table.can_attack("OP03-004", A), table.can_attack("OP03-004", table.opponent.leader)) == (True, not new)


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
    with Table(Board(hand=["OP03-083"], deck=[A, FILLER, FILLER, B, C, KO], don=1)) as table:
        table.plays("OP03-083", KO, C, B, A)
        assert (table.me.deck[0], set(table.me.trash)) == (KO, {B.id, C.id})
        assert A in table.me.deck[-3:]


@cases(("cost", "stage_cost", "gone"), [(0, 4, [body(0)]), (1, 3, [stage(cost=3)]), (1, 4, []), (0, 3, [body(0)])])
def test_op03_096_kos_one_free_character_or_one_cheap_stage(cost, stage_cost, gone):
    with Table(Board(hand=["OP03-096"], don=2), Board(characters=[body(cost)], stage=stage(cost=stage_cost))) as table:
        table.plays("OP03-096", body(cost), stage(cost=stage_cost))
        assert table.opponent.trash == gone
