"""Deck lists: one reader for every form that players paste or save, and a writer for each form.

    reader                        where the list comes from, and whether it is JSON or text
    json_list, text_list, links   a whole list, to `entries`
    json_cards                    one group of cards in JSON
    card_line, name_line, table   one line of a text: with card numbers, without any, or under a header row
    numbers, names, amounts       the parts of a card's line
    remarks                       what is left of it
    headings                      the part of the deck that it belongs to
    assembly                      the entries, to a deck and notes
    writers                       a deck, to each form

Every number and every word outside a comment is used or reported: in an error if it could change the deck, and
otherwise in a note.
"""

from optcg.cards.decklist.reader import parse_deck, parse_list, read_card_numbers, read_deck, read_list

__all__ = ["parse_deck", "parse_list", "read_card_numbers", "read_deck", "read_list"]
