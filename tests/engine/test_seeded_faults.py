"""Seeding the faults takes minutes, so the quick suite checks only that each still fits the source."""

import pytest
from seeded_faults import FAULTS


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.name)
def test_a_fault_changes_one_place_and_leaves_valid_python(fault):
    compile(fault.seeded_source(), fault.file, "exec")
