"""Answers to a player's questions about a position, a game or a deck."""
