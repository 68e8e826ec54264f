"""Our corrections to the public card data, kept as small patches in data/corrections.toml."""

import tomllib
from functools import cache

import msgspec

from optcg.cards.card import PrintedCard
from optcg.cards.pool import DATA_FOLDER, set_of
from optcg.effects.atoms import Attribute
from optcg.effects.errors import OptcgError

_FILE = DATA_FOLDER / "corrections.toml"

Edits = tuple[tuple[str, str], ...]


class Correction(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Facts that overrule the source's, and edits to its text as pairs of old and new words."""

    why: str
    block: str | None = None
    types: tuple[str, ...] | None = None
    attributes: tuple[Attribute, ...] | None = None
    text: Edits = ()
    trigger: Edits = ()


@cache
def corrections() -> dict[str, Correction]:
    """By card number, or by set code for all of a set's cards."""
    return msgspec.convert(tomllib.loads(_FILE.read_text(encoding="utf-8")), dict[str, Correction])


def corrected(card: PrintedCard) -> PrintedCard:
    """The card with its corrections made. An edit that no longer fits the text is an error."""
    for key in (set_of(card.id), card.id):
        if correction := corrections().get(key):
            card = msgspec.structs.replace(
                card,
                block=correction.block or card.block,
                types=correction.types or card.types,
                attributes=correction.attributes or card.attributes,
                text=_edited(card.text, correction.text, card.id),
                trigger=_edited(card.trigger, correction.trigger, card.id),
            )
    return card


def _edited(text: str, edits: Edits, number: str) -> str:
    for old, new in edits:
        if old not in text or (text and not old):
            raise OptcgError(f"the correction of {number} no longer fits: its text does not have {old!r}")
        text = text.replace(old, new, 1)
    return text
