"""The handlers of OP13, each held to its printed card."""

from optcg import Deck, new_game
from optcg.engine.api.events import Moved
from optcg.testing import FILLER, Board, InPlay
from props import ANN, BOB, KO, WALL, invent_leader
from wishes import Table, barred, cases, character, defending, if_offered


@cases(("given", "don", "power"), [(1, 5, 11000), (1, 6, 5000), (0, 5, 5000)])
def test_op13_001_turns_each_rested_don_into_power_with_five_active_or_fewer(given, don, power):
    with defending(Board(leader=InPlay("OP13-001", don=given), don=don)) as table:
        table.attacks(if_offered(3, *[table.me.leader] * 3))
        assert (table.clash, table.me.leader.power) == ((5000, power), 5000)


def test_op13_001_may_share_the_power_with_straw_hats_only():
    crew = character(1, 4000, "Straw Hat Crew")
    mine = Board(leader=InPlay("OP13-001", don=1), characters=[ANN, InPlay(crew, rested=True)], don=2)
    with defending(mine) as table:
        table.attacks(2, if_offered(ANN), crew, if_offered(crew), at=crew)
        assert (table.clash, table.me.rested_don) == ((5000, 8000), 2)


@cases(("don", "power", "drawn"), [(1, 6000, 1), (1, 5000, 0), (0, 6000, 0)])
def test_op13_002_draws_once_a_turn_for_a_big_characters_ko(don, power, drawn):
    mine = Board(leader=InPlay("OP13-002", don=don), characters=[character(1, power)] * 2)
    with defending(mine, Board(hand=[KO] * 2)) as table:
        table.plays(KO, character(1, power))
        table.plays(KO, character(1, power))
        assert len(table.me.hand) == drawn


def test_op13_002_shares_its_one_draw_between_damage_and_a_ko():
    mine = Board(leader=InPlay("OP13-002", don=1), characters=[character(1, 6000)], deck=[ANN, BOB])
    with defending(mine, Board(leader=invent_leader(power=9000), hand=[KO])) as table:
        table.attacks()
        assert table.me.hand == [FILLER, ANN]
        table.plays(KO, character(1, 6000))
        assert table.me.hand == [FILLER, ANN]


@cases(("don", "after"), [(0, (0, 2)), (1, (1, 2)), (9, (1, 9)), (10, (0, 10))])
def test_op13_003_is_given_one_of_the_new_don_if_it_already_had_any(don, after):
    with defending(Board(leader="OP13-003", don=don)) as table:
        table.ends_turn()
        assert (table.me.leader.don, table.me.don) == after


@cases(("life", "by", "left"), [(1, None, 4), (2, None, 5), (1, ANN, 5)])
def test_op13_057_makes_only_the_leader_unblockable_at_one_life(life, by, left):
    with Table(Board(characters=[ANN], hand=["OP13-057"], life=life, don=2), Board(characters=[WALL])) as table:
        table.plays("OP13-057")
        table.attacks(if_offered(WALL), by=by)
        assert (len(table.opponent.life), table.me.don) == (left, 0)


def test_op13_064_negates_its_leader_and_its_characters_outside_the_roger_pirates():
    mate = character(1, 0, "Former Roger Pirates", text="[Blocker]")
    mine = Board(leader=invent_leader("[Banish]", types=["Roger Pirates"]), characters=["OP13-064", WALL, mate])
    with Table(mine, Board(characters=[WALL])) as table:
        cards = (table.me.leader, table.me[WALL], table.me[mate], table.opponent[WALL])
        assert [bool(card.keywords) for card in cards] == [False, False, True, True]


def test_op13_079_bars_events_of_cost_two_from_its_deck():
    assert barred("OP13-079", "OP05-094", "OP03-096", "OP06-086") == ["OP03-096"]  # two Events, then a Character


def test_op13_079_starts_with_a_mary_geoise_stage_from_the_deck():
    deck = Deck("OP13-079", {"OP13-099": 4, "OP05-117": 4, "OP02-097": 42})
    game = new_game(deck, Deck("ST01-001", {"OP02-097": 50}), seed=1, first=0, log=True, allow_illegal=True)
    while game.decision.kind != "mulligan":
        [option] = [option for option in game.decision.options if option.kind != "pass"]
        game.apply(option)
    assert [e.card.number for e in game.events() if isinstance(e, Moved) and e.to == "stage"] == ["OP13-099"]
