"""optcgapi's rows and apitcg's products, which come from a shop's listings and so spell much in their own way."""

import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from optcg.cards.importers.entries import Entry, Fields
from optcg.cards.importers.fields import MAX_LABEL_LENGTH, MAX_RAW_LENGTH, missing_stat
from optcg.cards.importers.text import TRIGGER, is_blank
from optcg.cards.pool import Pool

_KEYS = {
    "id": "card_set_id",
    "category": "card_type",
    "colors": "card_color",
    "cost": "card_cost",
    "power": "card_power",
    "counter": "counter_amount",
    "life": "life",
    "attributes": "attribute",
    "trigger": "trigger",
}
OPTCGAPI_KEYS = {*_KEYS.values(), "card_name", "sub_types", "card_text", "card_image_id"}
# The keys under a product's `attributes`, in letters alone, and what optcgapi calls the same.
_PRODUCT_KEYS = {
    "number": "card_set_id",
    "cardtype": "card_type",
    "color": "card_color",
    "cost": "card_cost",
    "power": "card_power",
    "counter": "counter_amount",
    "counterplus": "counter_amount",
    "life": "life",
    "attribute": "attribute",
    "subtypes": "sub_types",
    "description": "card_text",
    "trigger": "trigger",
    "rarity": "rarity",
    "artist": "artist",
}
_STYLE_TAG = re.compile(r"</?(?:a|b|i|u|p|em|strong|span|div)(?: [^<>]{0,300})?>", re.IGNORECASE)
_ERRATA_NOTE = re.compile(r"This card has been officially errata['’]d\.?")
_QUOTED_ATTRIBUTE = re.compile(r'"(Slash|Strike|Ranged|Special|Wisdom)"(?=(?:,? (?:or |and )?"\w+"){0,4} attribute)')
# Printed cards quote only part of a type, after "including". A quoted name before "type" is a whole {Type}.
_QUOTED_TYPE = re.compile(r'"(\w[^"\n]{0,59})"(?=(?:,? (?:or |and )?"\w[^"\n]{0,59}"){0,4} type\b)')
_BRACED_TYPE = re.compile(r"\{([^{}]{1,60})\}")
_BRACKETED_COST = re.compile(r"\(([1-9]|10)\)")
_SET_NOTE = re.compile(r" - (?:[^()]+ \([A-Z]+-?\d+\)|[A-Z]+\d*-\d+)")
_NUMBER_NOTE = re.compile(r" \((?:\d+|[A-Z]+\d*-\d+)\)")
_ART_WORDS = "Art|Parallel|Manga|Foil|Reprint|Poster|Topper|Pack|Gold|Silver"
_ART_NOTE = re.compile(rf" \((?:\d+|[A-Z]+\d*-\d+|SPR?|TR|[^()]*\b(?:{_ART_WORDS})\b[^()]*)\)")
# Words that make a new type of a known one.
_TYPE_PREFIXES = ("Former", "Fake", "New", "Neo")
_TYPE_SUFFIX = "Allies"


def optcgapi_entries(rows: Sequence[Fields]) -> list[Entry]:
    shipped = Pool().values()
    texts = [_official_spelling(row.get("card_text")) for row in rows]
    names = {card.name for card in shipped}
    types = {name for card in shipped for name in card.types}
    types.update(name for text in texts if isinstance(text, str) for name in _BRACED_TYPE.findall(text))
    numbered = enumerate(zip(rows, texts, strict=True), 1)
    return [_entry(f"row {index}", row, text, names, types) for index, (row, text) in numbered]


def is_card_product(row: Fields) -> bool:
    """A booster box is a product too, and so is a DON!! card."""
    return not str(_as_optcgapi_row(row).get("card_type") or "DON").upper().startswith("DON")


def product_entries(rows: Sequence[Fields]) -> list[Entry]:
    """A product leaves out the keys of what its card lacks, and only its name tells an alternate art."""
    products = {place: row for place, row in enumerate(rows, 1) if is_card_product(row)}
    entries = optcgapi_entries([_as_optcgapi_row(row) for row in products.values()])
    return [_of_product(entry, place, row) for entry, (place, row) in zip(entries, products.items(), strict=True)]


def _of_product(entry: Entry, place: int, row: Fields) -> Entry:
    unread = (f"the key {key!r} was not read" for key in _attributes(row) if _letters(key) not in _PRODUCT_KEYS)
    stat = missing_stat(entry.fields)
    return replace(
        entry,
        place=f"row {place}",
        is_base_printing=_NUMBER_NOTE.sub("", str(row.get("name"))) == entry.fields["name"],
        notes=(*entry.notes, *unread),
        damage=stat and f"the row has no {stat.title()!r} key",
    )


def _as_optcgapi_row(product: Fields) -> Fields:
    known = {_PRODUCT_KEYS.get(_letters(key), ""): value for key, value in _attributes(product).items()}
    number = known.get("card_set_id") or product.get("code") or product.get("cardNumber")
    row = {"card_text": "", **known, "card_set_id": number, "card_name": product.get("name")}
    if str(row.get("card_type")).lower() == "leader" and "life" not in row:
        row["life"] = row.pop("card_cost", None)
    return row


def _attributes(product: Fields) -> Fields:
    attributes = product.get("attributes")
    return attributes if isinstance(attributes, Mapping) else {}


def _letters(key: str) -> str:
    return re.sub("[^a-z]", "", key.lower())


def _entry(place: str, row: Fields, text: object, known_names: Set[str], known_types: Set[str]) -> Entry:
    fields = {ours: row.get(theirs) for ours, theirs in _KEYS.items()}
    name, types, notes = row.get("card_name"), row.get("sub_types"), []
    if isinstance(name, str) and len(name) <= MAX_LABEL_LENGTH:
        name = _ART_NOTE.sub("", _SET_NOTE.sub("", name)).strip()
        if " (" in name and name not in known_names:
            notes.append(f"the brackets in {name!r} were taken as part of the name")
    if isinstance(types, str) and len(types) <= MAX_LABEL_LENGTH and not re.search("[/;]", types):
        types = [] if is_blank(types) else _split_types(types.split(), known_types)
        if not known_types >= set(types):
            notes.append(f"this source does not separate types; these were read as {' / '.join(types)}")
    if str(fields["category"]).lower() == "event" and TRIGGER not in str(text) and not fields["trigger"]:
        notes.append("this source omits some Triggers; check that this Event has none")
    is_base = row.get("card_image_id", fields["id"]) == fields["id"]
    damage = "" if "card_text" in row else "the row has no 'card_text' key"
    return Entry(place, {**fields, "name": name, "types": types, "text": text}, is_base, tuple(notes), damage)


def _official_spelling(text: object) -> object:
    if not isinstance(text, str) or len(text) > MAX_RAW_LENGTH:
        return text
    text = _QUOTED_ATTRIBUTE.sub(r"<\1>", _ERRATA_NOTE.sub("", _STYLE_TAG.sub("", text)))
    text = _QUOTED_TYPE.sub(r"{\1}", text)
    return _BRACKETED_COST.sub(lambda match: chr(ord("①") + int(match[1]) - 1), text)


def _split_types(words: Sequence[str], known: Set[str]) -> list[str]:
    """Take the longest known type at each word. Each run of other words is one new type."""
    types: list[str] = []
    unknown: list[str] = []
    start = 0
    while start < len(words):
        end = next((end for end in range(len(words), start, -1) if " ".join(words[start:end]) in known), None)
        if end is None:
            unknown.append(words[start])
            start += 1
            continue
        prefix = [unknown.pop()] if unknown and unknown[-1] in _TYPE_PREFIXES else []
        if end < len(words) and words[end] == _TYPE_SUFFIX:
            end += 1
        types += [" ".join(unknown), " ".join([*prefix, *words[start:end]])]
        unknown, start = [], end
    return [name for name in (*types, " ".join(unknown)) if name]
