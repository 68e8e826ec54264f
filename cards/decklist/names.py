"""Card names in deck lists: finding a card by its name, and checking a name against a number."""

import re
import unicodedata
from collections.abc import Container, Iterable, Mapping
from difflib import get_close_matches
from functools import cached_property

from optcg.cards.card import Card
from optcg.cards.decklist.entries import DeckListError, excerpt
from optcg.cards.decklist.numbers import tidy
from optcg.cards.matching import names_of
from optcg.cards.pool import set_of

BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_WORD = re.compile(r"[^\W\d_]+|\d+")
_CELL_BREAK = re.compile(r"[,;|\t]| - ")
SET_TAG = re.compile(r"(?<![a-z])(OP|ST|EB|PRB)-?([0-9]{2})(?![0-9])", re.IGNORECASE)
_SERIAL_TAG = re.compile(r"\(([0-9]{3})\)")
_MAX_CANDIDATES = 60
_WORTH_SUGGESTING = 0.7
_SHORTEST_PART = 3

# Words that stand beside numbers without naming a card, though some names hold them.
_NOT_NAMES = frozenset(
    {"red", "green", "blue", "purple", "black", "yellow", "the", "of"}
    | {"leader", "lead", "captain", "character", "event", "stage"}
)


def words(text: str) -> list[str]:
    """Lower-case words and numbers, without accents or punctuation."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", tidy(text))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return _WORD.findall(text.casefold())


def name_key(text: str) -> str:
    return "".join(words(text))


def is_part_of(text: str, name: str) -> bool:
    """Whether `text` is a short form of `name`, as Zoro is of Roronoa Zoro."""
    part = set(words(text))
    return bool(part) and (part <= set(words(name)) or name_key(text) == name_key(name))


class Names:
    """The pool by name. The index decodes every card, so it is built only for a name that needs it.

    Of several cards with one name, those among `preferred` are meant.
    """

    def __init__(self, cards: Mapping[str, Card], preferred: Container[str] = ()) -> None:
        self.cards = cards
        self._preferred = preferred
        self._harmless: set[tuple[str, str]] = set()

    @cached_property
    def _by_key(self) -> dict[str, list[Card]]:
        index: dict[str, list[Card]] = {}
        for card in self.cards.values():
            # "Mr.3(Galdino)" is also written "Mr.3".
            for key in {name_key(card.name), name_key(BRACKETED.sub("", card.name))} - {""}:
                index.setdefault(key, []).append(card)
        return index

    @cached_property
    def _by_word(self) -> dict[str, list[Card]]:
        index: dict[str, list[Card]] = {}
        for card in self.cards.values():
            if card.category in ("leader", "character"):  # the names of Events are made of everyday words
                for word in set(words(card.name)) - _NOT_NAMES:
                    index.setdefault(word, []).append(card)
        return index

    def leader(self, number: str) -> Card | None:
        """The card, if it is known and a Leader."""
        card = self.cards.get(number)
        return card if card and card.category == "leader" else None

    def exact(self, text: str) -> list[Card]:
        """The cards of this name, once any tags in brackets are set aside."""
        ends = [len(text), *(match.start() for match in reversed(list(BRACKETED.finditer(text))))]
        for spelling in (*(text[:end] for end in ends), BRACKETED.sub("", text)):
            if (key := name_key(spelling)) and key in self._by_key:
                return self._by_key[key]
        return []

    def partial(self, text: str) -> list[Card]:
        """The Leaders and Characters of whose names `text` is a short form."""
        text = BRACKETED.sub("", text)
        longest = max(words(text), key=len, default="")
        if len(longest) < _SHORTEST_PART or longest.isdigit():
            return []
        return [card for card in self._by_word.get(longest, ()) if is_part_of(text, card.name)]

    def near(self, text: str, cutoff: float) -> list[Card]:
        """The cards whose names are at least so like `text`, on a scale to 1."""
        keys = get_close_matches(name_key(BRACKETED.sub("", text)), self._by_key, cutoff=cutoff)
        return [card for key in keys for card in self._by_key[key]]

    def resolve(self, text: str, is_leader: bool) -> str:
        """The number of the one card that `text` names. Tags such as [OP01] and (016) narrow the choice."""
        found = self.exact(text)
        if not found:
            raise self.not_found(text)
        sets = {(series + digits).upper() for series, digits in SET_TAG.findall(text)}
        serials = _SERIAL_TAG.findall(text)
        found = [card for card in found if card.category == "leader" and is_leader] or found
        found = [card for card in found if card.id[-3:] in serials] or found
        found = [card for card in found if set_of(card.id) in sets] or found
        found = [card for card in found if card.id in self._preferred] or found
        if len(found) > 1:
            raise DeckListError(f"several cards are named {found[0].name}; give one of the numbers {_listed(found)}")
        return found[0].id

    def not_found(self, text: str) -> DeckListError:
        guesses = self.partial(text) or self.near(text, _WORTH_SUGGESTING)
        hint = f"it may be {_listed(guesses)}" if guesses else "give its card number"
        return DeckListError(f"no card is named {excerpt(text)}; {hint}")

    def check(self, number: str, text: str) -> None:
        """Raise if `text`, which stands beside `number`, names another card. Other remarks are let through."""
        card = self.cards.get(number)
        if card is None or (number, text) in self._harmless:
            return
        bare = BRACKETED.sub(" ", text)
        pieces = [text, bare, *_CELL_BREAK.split(bare), *BRACKETED.findall(text)]
        pieces = [piece for piece in dict.fromkeys(pieces) if name_key(piece) and name_key(piece) not in _NOT_NAMES]
        if any(is_part_of(piece, name) for name in names_of(card) for piece in pieces):
            return
        if name_key(bare):  # then what is in brackets is a tag, such as a set's title
            pieces = [piece for piece in pieces if not BRACKETED.fullmatch(piece)]
        else:
            pieces = [piece.strip(" ()[]{}") for piece in pieces]
        for piece in pieces:
            others = self.exact(piece) or self.partial(piece)
            if card in others:
                break
            if others:
                said = " ".join(BRACKETED.sub("", piece).split())
                raise DeckListError(f"{number} is {card.name}, not {excerpt(said)}; that name fits {_listed(others)}")
        self._harmless.add((number, text))


def _listed(cards: Iterable[Card]) -> str:
    unique = list({card.id: card for card in cards}.values())
    one_name = len({card.name for card in unique}) == 1
    shown = ", ".join(card.id if one_name else str(card) for card in unique[:_MAX_CANDIDATES])
    more = f" and {len(unique) - _MAX_CANDIDATES} more" if len(unique) > _MAX_CANDIDATES else ""
    return f"{shown}{more} ({unique[0].name})" if one_name else shown + more
