from optcg.cards.card import Card
from optcg.cards.coverage import Coverage, coverage_by_set
from optcg.effects.atoms import Ability, Draw, Unparsed


def test_each_card_counts_once_and_a_half_filled_card_is_unsupported():
    read, unread = Ability("1", actions=(Draw(1),)), Unparsed("2", 0, "Juggle")
    texts = {"A-1": (), "A-2": (read,), "A-3": (read,), "B-1": (read, unread), "B-2": (unread,)}
    cards = [Card(number, "Scribe", "character", ("red",), abilities=text) for number, text in texts.items()]
    by_set = coverage_by_set(cards, handled={"A-3", "B-1"})
    assert by_set == {"A": Coverage(3, no_text=1, grammar=1, handler=1), "B": Coverage(2, unsupported=2)}
    assert by_set["A"].grammar_share == 0.5
