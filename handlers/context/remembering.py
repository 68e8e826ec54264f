"""Values that a handler keeps on its card, as plain data that a saved game can hold."""

from typing import Any, Literal, TypeAlias

from optcg.effects.errors import OptcgError
from optcg.engine.core.codes import NONE, Change
from optcg.engine.core.ids import card_of
from optcg.engine.core.lasting import Memo
from optcg.engine.core.state import State
from optcg.handlers.context.call import Call
from optcg.handlers.context.game_cards import GameCard, cards_at, code_of

Until: TypeAlias = Literal["turn", "moved", "game"]
_LARGEST_NUMBER = 2**63 - 1


def packed(call: Call, value: object, refs: list[int]) -> object:
    """The value as JSON data, in which `{"card": n}` stands for `refs[n]`."""
    if isinstance(value, GameCard):
        refs.append(call.refs[code_of(value)])
        return {"card": len(refs) - 1}
    if isinstance(value, list | tuple):
        return [packed(call, item, refs) for item in value]
    if value is None or type(value) in (bool, str) or (type(value) is int and abs(value) <= _LARGEST_NUMBER):
        return value
    raise OptcgError(
        f"a card can remember whole numbers, text, True, False, None, cards and lists of those, not {value!r}"
    )


def unpacked(call: Call, value: Any, refs: tuple[int | None, ...]) -> Any:
    """A card that has changed area since is a new card (3-1-6): it is left out of a list, and alone it is None."""
    if isinstance(value, dict):
        ref = refs[value["card"]]
        return None if ref is None else cards_at(call, [ref])[0]
    if isinstance(value, list):
        kept = (item for item in value if not isinstance(item, dict) or refs[item["card"]] is not None)
        return [unpacked(call, item, refs) for item in kept]
    return value


def store(state: State, ref: int, key: str, value: object, refs: list[int], until: Until) -> None:
    others = [memo for memo in state.memos if memo.holds(state) and not _is_for(memo, ref, key)]
    state.memos = [*others, Memo(ref, key, value, refs, state.turn if until == "turn" else NONE, until == "game")]
    state.changed |= Change.EFFECTS  # a permanent effect may read it


def fetch(state: State, ref: int, key: str) -> tuple[object, tuple[int | None, ...]] | None:
    for memo in state.memos:
        if _is_for(memo, ref, key) and memo.holds(state):
            return memo.value, tuple(card if state.is_current(card) else None for card in memo.cards)
    return None


def _is_for(memo: Memo, ref: int, key: str) -> bool:
    return memo.key == key and card_of(memo.ref) == card_of(ref)
