"""The handlers of OP18, each held to its printed card."""

from optcg.testing import Board, invent
from props import WITH_TRIGGER, leader_of
from wishes import Table, cases, defending


def test_op18_004_gains_a_keyword_at_each_1000_power_from_5000():
    with Table(Board(characters=["OP18-004"], don=7)) as table:
        karoo, gained = table.me["OP18-004"], {}
        while karoo.power <= 7000:
            gained[karoo.power] = karoo.keywords
            table.give_don(karoo)
        assert [gained[power] for power in (4000, 5000, 6000, 7000)] == [
            set(),
            {"rush"},
            {"rush", "banish"},
            {"rush", "banish", "unblockable"},
        ]


@cases(("leader", "keywords", "gain"), [(leader_of(name="Sugar"), {"blocker"}, 2000), (leader_of("Sugar"), set(), 0)])
def test_op18_071_guards_a_leader_named_sugar_in_the_opponents_turn(leader, keywords, gain):
    with Table(Board(leader=leader, characters=["OP18-071"])) as table:
        trebol = table.me["OP18-071"]
        assert (trebol.keywords, trebol.power) == (set(), trebol.base_power)
        table.ends_turn()
        assert (trebol.keywords, trebol.power) == (keywords, trebol.base_power + gain)


@cases(("kind", "hand"), [("CP9", 5), ("Navy", 3)])
def test_op18_105_runs_the_trigger_of_another_cp_card_which_stays_in_hand(kind, hand):
    agent = invent("[Trigger] Draw 2 cards.", types=["CP0"])
    with defending(Board(leader=leader_of(kind), life=["OP18-105"], hand=[WITH_TRIGGER, "OP18-105", agent])) as table:
        table.attack(table.opponent.leader)
        table.skip_defence()
        table.accept()
        if kind == "CP9":
            assert table.offered == [agent]
            table.choose(agent)
        assert (len(table.me.hand), agent in table.me.hand, table.me.trash) == (hand, True, ["OP18-105"])


def test_op18_105_lets_a_card_that_plays_itself_come_from_the_hand():
    agent = invent("[Trigger] Play this card.", types=["CP9"])
    with defending(Board(leader=leader_of("CP9"), life=["OP18-105"], hand=[agent])) as table:
        table.attacks(agent)
        assert (table.me.characters, table.me.hand) == ([agent], [])
