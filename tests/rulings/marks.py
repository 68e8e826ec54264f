"""Ties one test to the same ruling on several cards."""

import pytest


def each_card(*rulings):
    """Runs the test once for each card that the rulings are about, with that card's number as `card`."""
    by_card = {}
    for ruling in rulings:
        by_card.setdefault(ruling.partition("#")[0], []).append(ruling)
    cases = [pytest.param(card, marks=pytest.mark.ruling(*ids)) for card, ids in by_card.items()]
    return pytest.mark.parametrize("card", cases)
