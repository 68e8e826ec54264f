import pytest

from optcg.cards.importers import make_card
from optcg.cards.search import Query, search
from optcg.effects.errors import OptcgError


@pytest.fixture(scope="module")
def cards():
    return [
        make_card("ZZ01-001", "Captain.Q.Crème", "leader", "red/blue", life=4, power=5000, types="Former Navy"),
        make_card("ZZ01-002", "Guard", "character", "red", cost=2, counter=2000, attributes="slash", text="[Blocker]"),
        make_card(
            "ZZ01-003", "Scribe", "character", "blue", cost=5, power=6000,
            text="[On Play] You may trash 3 cards from your hand: Draw 4 cards.",
        ),
        make_card(
            "ZZ02-001", "Storm", "event", "blue", text="[Main] Your Leader gains [Double Attack] during this turn.",
            trigger="K.O. up to 3 of your opponent's Characters.",
        ),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("query", "names"),
    [
        (Query(name="captain q creme"), "Captain.Q.Crème"),
        (Query(colors=["Red", "blue"]), "Captain.Q.Crème"),
        (Query(colors=["blue"], category="Character"), "Scribe"),
        (Query(cost="0"), "Storm"),
        (Query(cost="2-5"), "Guard Scribe"),
        (Query(cost="3+"), "Scribe"),
        (Query(power="0"), "Guard"),
        (Query(power="6,000+"), "Scribe"),
        (Query(counter="+2000"), "Guard"),
        (Query(timings=["[End of Your Opponent's Turn]"]), ""),
        (Query(counter="2000", attributes=["Slash"]), "Guard"),
        (Query(types=["navy"]), "Captain.Q.Crème"),
        (Query(set_code="zz-02"), "Storm"),
        (Query(keywords=["[Blocker]"]), "Guard"),
        (Query(keywords=["Double Attack"]), "Storm"),
        (Query(timings=["trigger"], does=["K.O."]), "Storm"),
        (Query(does=["draw"]), "Scribe"),
        (Query(does=["trash"]), ""),
        (Query(text="draw 4"), "Scribe"),
    ],
)
def test_search_finds_just_the_cards_that_match(cards, query, names):
    assert [card.name for card in search(cards, query)] == names.split()


@pytest.mark.parametrize(
    ("query", "message"),
    [
        (Query(colors=["gren"]), "did you mean 'green'"),
        (Query(does=["xyzzy"]), "use one of .*draw"),
        (Query(cost="5-2"), "cannot read the cost"),
    ],
)
def test_a_senseless_query_is_an_error_and_not_an_empty_answer(query, message):
    with pytest.raises(OptcgError, match=message):
        search([], query)
