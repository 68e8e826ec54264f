"""Writing a deck in the forms that simulators, deck builders and shops take."""

import base64
import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple
from urllib.parse import quote

from optcg.cards.card import Card
from optcg.cards.deck import Deck
from optcg.cards.files import spreadsheet_text
from optcg.cards.pool import set_of
from optcg.effects.errors import OptcgError

_SHOP_SETS = {"P": "OP-PR", "OP15": "OP15-EB04", "EB03": "EB-03-04"}
_EB04_IN_OP14 = ("EB04-011", "EB04-041")  # the rest of that set came in OP15


class _Row(NamedTuple):
    copies: int
    number: str
    name: str
    heading: str


class _List(NamedTuple):
    deck: Deck
    rows: list[_Row]  # the Leader first

    def each_copy(self) -> list[str]:
        return [row.number for row in self.rows for _ in range(row.copies)]

    def joined(self, pattern: str, separator: str) -> str:
        return separator.join(pattern.format(**row._asdict()).rstrip() for row in self.rows)


def _egman(listed: _List) -> str:
    leader_last = sorted(listed.rows, key=lambda row: row.heading == "Leader")
    return listed._replace(rows=leader_last).joined("{copies} {number} {name}", "\n")


def _limitless(listed: _List) -> str:
    sections = []
    for heading in ("Leader", "Character", "Event", "Stage", "Cards"):
        if rows := [row for row in listed.rows if row.heading == heading]:
            total = "" if heading == "Leader" else f" ({sum(row.copies for row in rows)})"
            lines = listed._replace(rows=rows).joined("{copies} {name} ({number})", "\n")
            sections.append(f"{heading}{total}\n{lines}")
    return "\n\n".join(sections)


def _tcgplayer(listed: _List) -> str:
    return "\n".join(f"{row.copies} {row.name} [{_shop_set(row.number)}] {row.number}" for row in listed.rows)


def _shop_set(number: str) -> str:
    """The shop files a card under the English product that it came in."""
    code = set_of(number)
    if code == "EB04":
        code = "OP14" if _EB04_IN_OP14[0] <= number <= _EB04_IN_OP14[1] else "OP15"
    return _SHOP_SETS.get(code) or re.sub(r"^(ST|EB|PRB)(?=[0-9])", r"\1-", code)


def _array(banner: str, listed: _List) -> str:
    return _compact([banner, *listed.each_copy()])


def _kaizoku_base64(listed: _List) -> str:
    counts = Counter(listed.each_copy())
    payload = base64.b64encode(_compact(counts).encode()).decode()
    return f"https://deckbuilder.cardkaizoku.com/?deck={quote(payload, safe='=')}"


def _topdecks_url(listed: _List) -> str:
    cards = quote(listed.joined("{copies}n{number}", "a"))
    return f"https://onepiecetopdecks.com/deck-list/deckgen?dn={quote(listed.deck.name, safe='')}&dg={cards}"


def _csv(listed: _List) -> str:
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["count", "id", "name", "section"])
    for row in listed.rows:
        section = "leader" if row.heading == "Leader" else "main"
        writer.writerow([row.copies, spreadsheet_text(row.number), spreadsheet_text(row.name), section])
    return file.getvalue().rstrip("\n")


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


FORMS: dict[str, Callable[[_List], str]] = {
    "optcgsim": lambda listed: listed.joined("{copies}x{number}", "\n"),
    "optcgsim-one-line": lambda listed: listed.joined("{copies}x{number}", " "),
    "egman": _egman,
    "limitless": _limitless,
    "tcgplayer-mass-entry": _tcgplayer,
    "onepiecetopdecks": lambda listed: _array("Exported from onepiecetopdecks.com", listed),
    "onepiece-cardgame-dev": lambda listed: _array("Exported from OnePiece-CardGame.dev", listed),
    "cardkaizoku-url": lambda listed: (
        f"https://deckbuilder.cardkaizoku.com/?deck={quote(listed.joined('{copies}x{number}', '|'))}"
    ),
    "cardkaizoku-url-base64": _kaizoku_base64,
    "egman-url": lambda listed: (
        f"https://deckbuilder.egmanevents.com/?deck={quote(listed.joined('{number}:{copies}', ','), ':,')}&type=optcg"
    ),
    "gumgum-url": lambda listed: (
        f"https://gumgum.gg/deckbuilder?deck={quote(listed.joined('{copies}x{number}', ';'), ';')}"
    ),
    "onepiecetopdecks-url": _topdecks_url,
    "csv": _csv,
    "json": lambda listed: _compact({"leader": listed.deck.leader or None, "cards": listed.deck.cards}),
    "request": lambda listed: _compact(
        {"leader_id": listed.deck.leader or None, "main_deck_card_ids": listed.deck.expanded()}
    ),
}


def write_deck(deck: Deck, form: str, cards: Mapping[str, Card]) -> str:
    """The deck as text. `form` is one of `FORMS`, or the start of one."""
    wanted = form.lower().replace("_", "-")
    fitting = [wanted] if wanted in FORMS else [name for name in FORMS if name.startswith(wanted)]
    if not fitting or not all(name.startswith(fitting[0]) for name in fitting):
        raise OptcgError(f"there is no form {form!r}; the forms are {', '.join(FORMS)}")
    rows = [_row(deck.leader, 1, cards)._replace(heading="Leader")] if deck.leader else []
    rows += [_row(number, copies, cards) for number, copies in sorted(deck.cards.items())]
    return FORMS[fitting[0]](_List(deck, rows))


def _row(number: str, copies: int, cards: Mapping[str, Card]) -> _Row:
    card = cards.get(number)
    if card is None:
        return _Row(copies, number, "", "Cards")
    heading = card.category.title() if card.category in ("character", "event", "stage") else "Cards"
    return _Row(copies, number, " ".join(card.name.split()), heading)
