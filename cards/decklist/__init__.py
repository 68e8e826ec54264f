"""Deck lists: one reader for every form that players paste or save, and a writer for each form."""

from optcg.cards.decklist.reader import parse_deck, read_deck

__all__ = ["parse_deck", "read_deck"]
