"""Deck lists: one reader for every form that players paste or save, and a writer for each form.

    reader                        where the list comes from, and whether it is JSON or text
    json_list, text_list, links   a whole list, to `entries`
    card_line, name_line, table   one line of a text: with card numbers, without any, or under a header row
    numbers, names, amounts       the parts of a card's line
    headings                      the part of the deck that it belongs to
    writers                       a deck, to each form

What looks like a card and cannot be settled is an error, and never skipped.
"""

from optcg.cards.decklist.reader import parse_deck, read_deck

__all__ = ["parse_deck", "read_deck"]
