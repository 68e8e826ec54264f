"""The public card data sets."""

from collections.abc import Mapping

Row = Mapping[str, object]


def npm_fields(row: Row) -> Row:
    keys = {"id": "card_number", "name": "card_name", "category": "card_type", "block": "block_icon", "text": "effects"}
    return {**row, **{ours: row.get(theirs) for ours, theirs in keys.items()}}
