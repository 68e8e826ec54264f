"""Declaring one player's side of a table."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from itertools import count

from optcg.cards.card import Card
from optcg.effects.arguments import checked
from optcg.effects.errors import OptcgError
from optcg.engine.api.snapshot import Areas, FieldCard, PileCard
from optcg.engine.core.codes import FIRST_LEADER, MAX_CARDS
from optcg.engine.lowering.ruleset import Ruleset, face_of

CardSpec = str | Card

# It has no text, no Counter, no colour and no type, and costs too much to play, so that it raises few prompts.
FILLER = Card("FILLER", "Filler", "character", (), cost=11, power=1000)
BLANK_LEADER = Card("BLANK-LEADER", "Blank Leader", "leader", ("red",), power=5000, life=5)
_DECK_PADDING = 20


@dataclass(frozen=True)
class _Checked:
    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, checked(getattr(self, field.name), field.type, field.name))


@dataclass(frozen=True)
class InPlay(_Checked):
    """A card on the field that is not simply active. Its DON!! come on top of `Board.don`."""

    card: CardSpec = BLANK_LEADER
    _: KW_ONLY
    rested: bool = False
    don: int = 0
    played_this_turn: bool = False


@dataclass(frozen=True)
class FaceUp(_Checked):
    """A face-up Life card."""

    card: CardSpec = FILLER


Pile = int | Sequence[CardSpec | FaceUp]


@dataclass(frozen=True, kw_only=True)
class Board(_Checked):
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


def invented_cards(board: Board) -> Iterator[Card]:
    piles = (entry for pile in (board.hand, board.life, board.deck, board.trash) for entry in _listed(pile))
    entries: list[CardSpec | InPlay | FaceUp] = [FILLER, *_field(board), *piles]
    for entry in entries:
        spec = entry.card if isinstance(entry, InPlay | FaceUp) else entry
        if isinstance(spec, Card):
            yield spec


def areas_of(board: Board, seat: int, ruleset: Ruleset, turn: int, first: int) -> Areas:
    """The board as a saved game holds it, in that turn of a game that seat `first` began."""
    copies = count(FIRST_LEADER + seat, 2)

    def stored(pile: Pile) -> tuple[PileCard, ...]:
        return tuple(
            PileCard(_number_of(entry.card), next(copies), face_up=True)
            if isinstance(entry, FaceUp)
            else PileCard(_number_of(entry), next(copies))
            for entry in _listed(pile)
        )

    field = tuple(
        FieldCard(
            _number_of(entry.card), next(copies), turn if entry.played_this_turn else None, entry.rested, entry.don
        )
        for entry in _field(board)
    )
    _check_categories(board, field, ruleset)
    deck = stored(board.deck) + stored(0 if isinstance(board.deck, int) else board.deck_padding)
    return Areas(
        field=field,
        deck=deck[::-1],
        hand=stored(board.hand),
        trash=stored(board.trash)[::-1],
        life=stored(board.life)[::-1],
        don_deck=_don_deck(board, field, ruleset),
        don_active=board.don,
        don_rested=board.rested_don,
        don_frozen=0,
        turns=(turn + (seat == first)) // 2,
        shuffles=1,
        decked_out=False,
    )


def _number_of(spec: CardSpec) -> str:
    return spec if isinstance(spec, str) else spec.id


def _listed(pile: Pile) -> list[CardSpec | FaceUp]:
    if not isinstance(pile, int):
        return list(pile)
    if not 0 <= pile < MAX_CARDS:
        raise OptcgError(f"a pile cannot have {pile} cards")
    return [FILLER] * pile


def _field(board: Board) -> list[InPlay]:
    entries = [board.leader, *board.characters, *([] if board.stage is None else [board.stage])]
    return [entry if isinstance(entry, InPlay) else InPlay(entry) for entry in entries]


def _check_categories(board: Board, field: tuple[FieldCard, ...], ruleset: Ruleset) -> None:
    places = ["leader", *["character"] * len(board.characters), "stage"]
    for card, category in zip(field, places, strict=False):
        if (printed := face_of(ruleset, card.number).card).category != category:
            raise OptcgError(f"{printed} is no {category.capitalize()}")


def _don_deck(board: Board, field: tuple[FieldCard, ...], ruleset: Ruleset) -> int:
    in_all = face_of(ruleset, field[0].number).don_deck
    on_field = [board.don, board.rested_don, *(card.don for card in field)]
    if min(on_field) < 0 or sum(on_field) > in_all:
        raise OptcgError(f"a player has from 0 to {in_all} DON!! cards, given ones included")
    return in_all - sum(on_field)
