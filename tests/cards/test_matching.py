import pytest

from optcg.cards.card import Card
from optcg.cards.matching import matches
from optcg.effects import atoms
from optcg.effects.errors import OptcgError

CARD = Card(
    "ZZ01-001", "Guard", "character", ("red",), power=3000, types=("Some Pirates",), attributes=("slash",),
    abilities=(
        atoms.Ability("1", actions=(atoms.AlsoNamed(("Alias",)),)),
        atoms.Ability("2", (atoms.KeywordMarker("blocker"),)),
    ),
)  # fmt: skip


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        (atoms.Named(("Alias",)), True),
        (atoms.Named(("Ali",)), False),
        (atoms.HasType(("Pirates",), partial=True), True),
        (atoms.HasType(("Pirates",)), False),
        (atoms.HasColor(("blue", "red")), True),
        (atoms.Multicolored(), False),
        (atoms.HasAttribute(("slash",)), True),
        (atoms.HasKeyword("blocker"), True),
        (atoms.HasKeyword("rush"), False),
        (atoms.HasTiming("trigger"), False),
        (atoms.NoBaseEffect(), False),
        (atoms.StatIs("base_power", "<", 3000), False),
        (atoms.AnyOf(((atoms.Multicolored(),), (atoms.StatIs("counter", "==", 0),))), True),
    ],
)
def test_filters_on_printed_facts(condition, expected):
    assert matches(CARD, (condition,)) == expected


@pytest.mark.parametrize(
    "condition",
    [atoms.InState("rested"), atoms.StatIs("given_don", ">", 0), atoms.StatIs("cost", ">", atoms.Affected())],
)
def test_a_filter_that_needs_a_game_is_refused(condition):
    with pytest.raises(OptcgError, match="only during a game"):
        matches(CARD, (atoms.Multicolored(), condition))
