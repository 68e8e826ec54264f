import pytest

from optcg.testing import Board, Scenario, invent

CATARINA_DEVON = "OP16-104"  # 3000 power; as she attacks, she may take an opposing Character's power as her base
GIANT = invent(power=9000)


@pytest.mark.parametrize(("picks", "power"), [(True, 9000), (False, 3000)])
def test_a_base_power_is_copied_only_from_a_card_that_was_picked(picks, power):
    """1-3-2: with no card to copy, nothing happens."""
    with Scenario(Board(characters=[CATARINA_DEVON]), Board(characters=[GIANT])) as table:
        table.attack(CATARINA_DEVON)
        table.choose(GIANT) if picks else table.decline()
        assert table.me[CATARINA_DEVON].power == power
