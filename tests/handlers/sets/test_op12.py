"""The handlers of OP12, each held to its printed card."""

from optcg.testing import FILLER, Board, InPlay
from props import ANN, BOB, DRAW, KO, PLAY_FROM_HAND, PLAY_FROM_TRASH, WALL, invent_event, invent_leader
from wishes import Table, barred, cases, character, defending, if_offered, powers


def test_op12_001_bars_cards_of_cost_five_from_its_deck():
    assert barred("OP12-001", "ST01-010", "OP02-006") == ["OP02-006"]  # they cost 4 and 5


@cases("found", [character(name="Monkey.D.Luffy", colors=["green"]), KO])
def test_op12_006_finds_one_luffy_of_any_colour_or_one_red_event(found):
    blue = invent_event(colors=["blue"])
    with Table(Board(hand=["OP12-006"], deck=[ANN, blue, DRAW, FILLER, found, BOB], don=1)) as table:
        table.plays("OP12-006", ANN, blue, found, DRAW)
        assert (table.me.hand, table.me.deck[0]) == ([found], BOB)


def test_op12_016_makes_only_the_rayleigh_given_two_don_unblockable():
    ray = character(name="Silvers Rayleigh")
    mine = Board(leader=invent_leader(name="Silvers Rayleigh"), characters=[ray, ANN], hand=["OP12-016"], don=2)
    with Table(mine, Board(characters=[WALL])) as table:
        table.plays("OP12-016", if_offered(ANN), ray)
        table.attacks(if_offered(WALL), by=ray)
        assert (table.me[ray].don, len(table.opponent.life)) == (2, 4)
        table.attacks(WALL)
        assert len(table.opponent.life) == 4


@cases("fought", [True, False])
def test_op12_020_stands_again_after_battling_a_character_and_then_spares_cheap_ones(fought):
    field = [InPlay(card, rested=True) for card in (ANN, character(7), character(8))]
    with Table(Board(leader=InPlay("OP12-020", don=3)), Board(characters=field)) as table:
        table.attacks(at=ANN if fought else None)
        table.activates("OP12-020")
        assert [table.can_attack("OP12-020", card) for card in (character(7), character(8), table.opponent.leader)] == [
            False,
            fought,
            fought,
        ]
        assert not table.can_activate("OP12-020")


def test_op12_036_can_be_played_by_an_effect_from_the_trash_but_not_from_hand():
    with Table(Board(hand=["OP12-036", PLAY_FROM_HAND, PLAY_FROM_TRASH], trash=["OP12-036"], don=4)) as table:
        table.plays(PLAY_FROM_HAND, if_offered("OP12-036"))
        assert (table.me.characters, table.can_play("OP12-036")) == ([], True)
        table.plays(PLAY_FROM_TRASH, "OP12-036")
        assert table.me.characters == ["OP12-036"]


@cases(("theirs", "gained"), [(7, 1), (6, 0)])
def test_op12_073_ramps_and_boosts_rosinante_and_heart_pirates_unless_ahead(theirs, gained):
    field = [character(name="Donquixote Rosinante"), character(1, 5000, "Heart Pirates"), ANN]
    with Table(Board(characters=field, hand=["OP12-073"], don=7), Board(don=theirs)) as table:
        table.plays("OP12-073")
        table.ends_turn()
        assert (table.me.don, powers(table.me)[:3]) == (gained, [5000 + 1000 * gained] * 2 + [5000])
        table.ends_turn()
        assert powers(table.me)[:3] == [5000] * 3


CALLER = character(0, text="[On Play] Play up to 1 Character card from your hand.")


@cases(("card", "life"), [(character(8), 4), (character(7), 5), (CALLER, 4), (PLAY_FROM_HAND, 5)])
def test_op12_081_takes_a_life_for_a_big_character_or_one_played_by_a_character(card, life):
    with defending(Board(leader="OP12-081"), Board(hand=[card, ANN], don=8)) as table:
        table.plays(card, if_offered(ANN))
        assert (len(table.opponent.life), table.opponent.hand.count(FILLER)) == (life, 5 - life)


@cases(("own", "cost"), [(7, 4), (8, 6)])
def test_op12_096_reaches_cost_six_beside_a_character_of_cost_eight(own, cost):
    targets = [character(8), character(7), character(6), character(5), character(4)]
    with Table(Board(characters=[character(own, 0)], hand=["OP12-096"], don=4), Board(characters=targets)) as table:
        table.plays("OP12-096", if_offered(*targets))
        assert table.opponent.trash == [character(cost)]


def test_op12_099_draws_for_a_lost_life_and_then_stops_its_own_draws():
    with Table(Board(characters=["OP12-099"], hand=[DRAW])) as table:
        table.attacks()
        assert table.me.hand == [DRAW, FILLER]
        table.plays(DRAW)
        table.attacks(by="OP12-099")
        assert table.me.hand == [FILLER]
        table.ends_turn()
        table.attacks()
        assert len(table.me.hand) == 2  # the Life card alone
