"""Per-card handlers: Python for the abilities that the grammar cannot read."""
