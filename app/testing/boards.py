"""Declaring one player's side of a table, and inventing cards for it."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import count

import msgspec

from optcg.cards.card import Card
from optcg.effects.atoms import Ability, Attribute, Category, Color
from optcg.effects.errors import OptcgError
from optcg.engine.codes import FIRST_LEADER, MAX_CARDS
from optcg.engine.ruleset import Ruleset, face_of
from optcg.engine.snapshot import Areas, FieldCard, PileCard

CardSpec = str | Card

# It has no text, no Counter, no colour and no type, and costs too much to play, so that it raises few prompts.
FILLER = Card("FILLER", "Filler", "character", (), cost=11, power=1000)
BLANK_LEADER = Card("BLANK-LEADER", "Blank Leader", "leader", ("red",), power=5000, life=5)
_DECK_PADDING = 20


def invent(
    text: str | Sequence[Ability] = "",
    *,
    category: Category = "character",
    name: str | None = None,
    cost: int = 1,
    power: int | None = None,
    counter: int = 0,
    colors: Sequence[Color] = ("red",),
    types: Sequence[str] = (),
    attributes: Sequence[Attribute] = (),
) -> Card:
    """A card of your own, from text in the card language or from abilities. A Leader or Character has 5000 power."""
    if isinstance(text, str) and text:
        from optcg.effects.grammar import parse_text

        text = parse_text(text)
    card = Card(
        id="",
        name=name or "",
        category=category,
        colors=tuple(colors),
        cost=0 if category == "leader" else cost,
        power=power if power is not None else 5000 if category in ("leader", "character") else 0,
        counter=counter,
        life=5 if category == "leader" else 0,
        attributes=tuple(attributes),
        types=tuple(types),
        abilities=() if isinstance(text, str) else tuple(text),
    )
    tag = hashlib.sha256(msgspec.json.encode(card)).hexdigest()[:8].upper()
    return msgspec.structs.replace(card, id=f"TEST-{tag}", name=name or f"Test {tag}")


@dataclass(frozen=True)
class InPlay:
    """A card on the field that is not simply active. Its DON!! come on top of `Board.don`."""

    card: CardSpec = BLANK_LEADER
    _: KW_ONLY
    rested: bool = False
    don: int = 0
    played_this_turn: bool = False


@dataclass(frozen=True)
class FaceUp:
    """A face-up Life card."""

    card: CardSpec = FILLER


Pile = int | Sequence[CardSpec | FaceUp]


@dataclass(frozen=True, kw_only=True)
class Board:
    """One player's cards. A pile is listed from the top down, or is a number of FILLER cards.

    A listed deck lies on top of `deck_padding` FILLER cards. `don` is the active DON!! in the cost area.
    """

    leader: CardSpec | InPlay = BLANK_LEADER
    characters: Sequence[CardSpec | InPlay] = ()
    stage: CardSpec | InPlay | None = None
    hand: Pile = ()
    life: Pile = 5
    deck: Pile = ()
    deck_padding: int = _DECK_PADDING
    trash: Pile = ()
    don: int = 0
    rested_don: int = 0


def number_of(spec: CardSpec) -> str:
    return spec if isinstance(spec, str) else spec.id


def _listed(pile: Pile) -> list[CardSpec | FaceUp]:
    if isinstance(pile, str):
        raise OptcgError(f"a pile is a list of cards or a number: write [{pile!r}]")
    if isinstance(pile, int) and not 0 <= pile < MAX_CARDS:
        raise OptcgError(f"a pile cannot have {pile} cards")
    return [FILLER] * pile if isinstance(pile, int) else list(pile)


def _field(board: Board) -> list[InPlay]:
    entries = [board.leader, *board.characters, *([] if board.stage is None else [board.stage])]
    return [entry if isinstance(entry, InPlay) else InPlay(entry) for entry in entries]


def invented_cards(board: Board) -> Iterator[Card]:
    piles = (entry for pile in (board.hand, board.life, board.deck, board.trash) for entry in _listed(pile))
    entries: list[CardSpec | InPlay | FaceUp] = [FILLER, *_field(board), *piles]
    for entry in entries:
        spec = entry.card if isinstance(entry, InPlay | FaceUp) else entry
        if isinstance(spec, Card):
            yield spec


def areas_of(board: Board, seat: int, ruleset: Ruleset, turn: int, turns_begun: int) -> Areas:
    copies = count(FIRST_LEADER + seat, 2)

    def stored(pile: Pile) -> tuple[PileCard, ...]:
        return tuple(
            PileCard(number_of(entry.card), next(copies), face_up=True)
            if isinstance(entry, FaceUp)
            else PileCard(number_of(entry), next(copies))
            for entry in _listed(pile)
        )

    field = tuple(
        FieldCard(
            number_of(entry.card), next(copies), turn if entry.played_this_turn else None, entry.rested, entry.don
        )
        for entry in _field(board)
    )
    places = ["leader", *["character"] * len(board.characters), "stage"]
    for card, category in zip(field, places, strict=False):
        if (printed := face_of(ruleset, card.number).card).category != category:
            raise OptcgError(f"{printed} is no {category.capitalize()}")
    don_in_all = face_of(ruleset, field[0].number).don_deck
    don_deck = don_in_all - board.don - board.rested_don - sum(card.don for card in field)
    if min(don_deck, board.don, board.rested_don, *(card.don for card in field)) < 0:
        raise OptcgError(f"a player has from 0 to {don_in_all} DON!! cards, given ones included")
    deck = stored(board.deck) + stored(0 if isinstance(board.deck, int) else board.deck_padding)
    return Areas(
        field=field,
        deck=deck[::-1],
        hand=stored(board.hand),
        trash=stored(board.trash)[::-1],
        life=stored(board.life)[::-1],
        don_deck=don_deck,
        don_active=board.don,
        don_rested=board.rested_don,
        don_frozen=0,
        turns=turns_begun,
        shuffles=1,
        decked_out=False,
    )
