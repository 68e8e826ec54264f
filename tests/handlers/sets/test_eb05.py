"""Rare wordings of EB05, each held to its printed card."""

from optcg.testing import Board, invent
from wishes import NO, cases, defending


@cases(("wishes", "life", "trash"), [([], 2, ["EB05-052"]), ([NO], 0, [])])
def test_eb05_052_may_go_to_the_trash_in_place_of_all_of_an_attacks_damage(wishes, life, trash):
    striker = invent("[Double Attack]")
    with defending(Board(characters=["EB05-052"], life=2), Board(characters=[striker])) as table:
        table.attacks(*wishes, by=striker)
        assert (len(table.me.life), table.me.trash) == (life, trash)


def test_eb05_052_saves_a_player_who_has_no_life():
    with defending(Board(characters=["EB05-052"], life=0)) as table:
        table.attacks()
        assert (table.winner, table.me.trash) == (None, ["EB05-052"])
