"""The card pool, data importers, deck lists, formats and validation."""
