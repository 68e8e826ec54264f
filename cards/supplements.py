"""Files of cards that the npm package lacks, from which the pool is built too."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from pathlib import Path
from typing import Literal

import msgspec

from optcg.cards.card import Card, PrintedCard
from optcg.cards.files import read_bytes
from optcg.cards.importers.corrections import corrected
from optcg.cards.importers.datasets import dataset_entries
from optcg.cards.importers.fields import printed_card
from optcg.cards.pool import set_of
from optcg.effects.errors import OptcgError
from optcg.effects.grammar import productions_used

RECORD_FILE = "supplements.json"
_MAX_FILE_SIZE = 50_000_000


class Supplement(msgspec.Struct, frozen=True):
    """The cards of one file, and how many of them use each production of the grammar."""

    cards: list[Card]
    productions: dict[str, int]


class _Entry(msgspec.Struct):
    numbers: list[str]
    productions: dict[str, int]


class _Record(msgspec.Struct):
    """What each file gave, by its name. The files hold printed text, so they are not shipped."""

    version: Literal[1]
    files: dict[str, _Entry]


def production_counts(printed: Iterable[PrintedCard]) -> dict[str, int]:
    uses = Counter(name for card in printed for name in productions_used(card.text, card.trigger))
    return dict(sorted(uses.items()))


def read_supplement(path: Path, packaged: Container[str]) -> Supplement:
    """The file's cards, less those that the package has. A row may say `"unconfirmed": true`."""
    data = read_bytes(path, _MAX_FILE_SIZE, "card file")
    printed: dict[str, PrintedCard] = {}
    cards: list[Card] = []
    place = ""
    try:
        for entry in dataset_entries(data.decode("utf-8-sig")):
            place = f", {entry.place}"
            if entry.damage:
                raise OptcgError(entry.damage)
            card = corrected(printed_card(entry.fields))
            if not entry.is_base_printing or card.id in packaged:
                continue
            if card.id in printed:
                raise OptcgError(f"{card.id} is there twice")
            printed[card.id] = card
            cards.append(msgspec.structs.replace(card.parsed(), unconfirmed=entry.fields.get("unconfirmed") is True))
    except (OptcgError, UnicodeDecodeError) as error:
        raise OptcgError(f"{path}{place}: {error}") from None
    return Supplement(cards, production_counts(printed.values()))


def supplements(paths: Sequence[Path], folder: Path, packaged: Iterable[str]) -> dict[str, Supplement]:
    """The files given, and as they stand in `folder` those of earlier builds, so that no build loses their cards."""
    taken = set(packaged)
    found: dict[str, Supplement] = {}
    for path in paths:
        if path.name in found:
            raise OptcgError(f"two files are named {path.name}")
        found[path.name] = read_supplement(path, taken)
        taken |= {card.id for card in found[path.name].cards}
    for name, entry in _recorded(folder).items():
        if name in found or taken.issuperset(entry.numbers):
            continue
        if twice := sorted(taken.intersection(entry.numbers)):
            raise OptcgError(f"{twice[0]} came from {name} and has another source now: add {name} again")
        found[name] = Supplement(_built_cards(folder, name, entry.numbers), entry.productions)
    return {name: found[name] for name in sorted(found) if found[name].cards}


def record(built: dict[str, Supplement]) -> bytes:
    files = {name: _Entry(sorted(card.id for card in it.cards), it.productions) for name, it in built.items()}
    return msgspec.json.format(msgspec.json.encode(_Record(1, files))) + b"\n"


def _recorded(folder: Path) -> dict[str, _Entry]:
    path = folder / RECORD_FILE
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Record).files if path.exists() else {}
    except (OSError, msgspec.DecodeError) as error:
        raise OptcgError(f"cannot read {path}: {error}") from None


def _built_cards(folder: Path, name: str, numbers: list[str]) -> list[Card]:
    files = (folder / "pool" / f"{set_code}.jsonl" for set_code in set(map(set_of, numbers)))
    try:
        built = {card.id: card for file in files for card in msgspec.json.Decoder(Card).decode_lines(file.read_bytes())}
        return [built[number] for number in numbers]
    except (OSError, KeyError, msgspec.DecodeError) as error:
        raise OptcgError(f"the pool has lost cards of {name} ({error}): add that file again") from None
