"""The cards that a network has met, each with the slot in which its rows lie."""

from typing import Final, final

from mypy_extensions import i64

from optcg.engine.core.program import Face
from optcg.engine.core.state import State
from optcg.simulations.features.sparse.findings import CardStudy
from optcg.simulations.features.sparse.studies import study_card


@final
class Entry:
    def __init__(self, face: Face, slot: i64) -> None:
        self.face: Final = face
        self.slot: Final = slot
        self.study: Final[CardStudy] = study_card(face)


@final
class CardIndex:
    def __init__(self) -> None:
        self.entries: Final[list[Entry]] = []
        self._by_face: Final[dict[Face, Entry]] = {}
        self._by_card: Final[list[Entry | None]] = []  # the last game's, which spares most look-ups

    def entry(self, state: State, card: i64) -> Entry:
        while card >= len(self._by_card):
            self._by_card.append(None)
        face = state.faces[card]
        entry = self._by_card[card]
        if entry is None or entry.face is not face:
            entry = self._by_face.get(face)
            if entry is None:
                entry = self._by_face[face] = Entry(face, len(self.entries))
                self.entries.append(entry)
            self._by_card[card] = entry
        return entry

    def slot(self, state: State, card: i64) -> i64:
        return self.entry(state, card).slot

    def study(self, state: State, card: i64) -> CardStudy:
        return self.entry(state, card).study
