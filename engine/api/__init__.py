"""A game as users hold it: views, decisions, events and saved games."""
