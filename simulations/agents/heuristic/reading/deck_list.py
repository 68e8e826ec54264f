"""What a seat makes of its own deck list, which it knows from the start."""

from mypy_extensions import i64

from optcg.engine.core.codes import FIRST_CARD
from optcg.engine.core.program import Face
from optcg.simulations.agents.heuristic.reading.profiles import Profile


class DeckList:
    def __init__(self, faces: list[Face], seat: i64, leader: Profile, profiles: list[Profile]) -> None:
        """`faces` are a state's, of both players; `profiles` are those of the seat's deck."""
        self.faces = faces
        own = faces[FIRST_CARD + seat :: 2]
        cards: i64 = max((len(faces) - FIRST_CARD) // 2, 1)
        self.triggers: i64 = 100 * len([face for face in own if face.trigger is not None]) // cards  # a percentage
        self.revives = bool(leader.revivals) or any(profile.revivals for profile in profiles)
        wishes = [profile.wants_trash for profile in profiles if profile.wants_trash]
        self._wanting_more_trash: list[i64] = [
            100 * len([wish for wish in wishes if wish > size]) // cards for size in range(max(wishes, default=0))
        ]

    def share_wanting_more_trash(self, size: i64) -> i64:
        """The percentage of the cards that would make use of a larger trash than that."""
        return self._wanting_more_trash[size] if size < len(self._wanting_more_trash) else i64(0)
