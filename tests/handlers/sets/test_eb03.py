"""Rare wordings of EB03, each held to its printed card."""

from optcg.testing import Board
from props import invent_event, invent_leader
from wishes import Table, cases, if_offered


@cases(("name", "drawn"), [("Sanji", 1), ("Other", 0)])
def test_eb03_031_runs_a_trashed_event_of_cost_seven_for_sanji(name, drawn):
    dear, cheap = invent_event("[Main] Draw 3 cards.", cost=8), invent_event("[Main] Draw 1 card.", cost=7)
    with Table(Board(leader=invent_leader(name=name), hand=["EB03-031"], trash=[dear, cheap], don=5)) as table:
        table.plays("EB03-031", if_offered(dear, cheap))
        assert (len(table.me.hand), table.me.trash, table.me.don_deck) == (drawn, [dear, cheap], 6)
