"""No handler ships without a scenario, which is named for its card: `test_op01_004_...` in `test_op01.py`."""

from pathlib import Path

import pytest

from optcg.cards.pool import Pool
from optcg.handlers.loading import handled_sets, shipped_handlers


@pytest.mark.parametrize("code", handled_sets())
def test_each_card_has_a_scenario_for_each_of_its_handlers(code):
    source = Path(__file__).with_name(f"test_{code.lower()}.py").read_text(encoding="utf-8")
    untested = [
        number
        for number, handlers in shipped_handlers(code).items()
        if source.count(f"\ndef test_{number.lower().replace('-', '_')}_") < len(handlers)
    ]
    assert untested == []


@pytest.mark.parametrize("code", handled_sets())
def test_no_handler_stands_in_for_what_the_grammar_reads(code):
    needless = [
        f"{number} ability {handler.ability}"
        for number, handlers in shipped_handlers(code).items()
        for handler in handlers
        if handler.ability not in {ability.id for ability in Pool()[number].unparsed}
    ]
    assert needless == []


@pytest.mark.parametrize("code", handled_sets())
def test_each_docstring_says_what_the_card_does_and_then_why_the_grammar_cannot(code):
    handlers = (handler for handlers in shipped_handlers(code).values() for handler in handlers)
    assert [handler.name for handler in handlers if len(handler.function.__doc__.split("\n\n")) != 2] == []
