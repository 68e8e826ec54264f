"""Abilities, and the markers that say when they work."""

from typing import Literal, TypeAlias

from optcg.effects.atoms.actions import Action
from optcg.effects.atoms.conditions import Condition
from optcg.effects.atoms.events import Event
from optcg.effects.atoms.words import Atom, Keyword, Player, TimingName


class Timing(Atom, frozen=True):
    """A bracketed timing. An ability with several works at each."""

    name: TimingName


class When(Atom, frozen=True):
    """An auto effect's timing in words: any of the events."""

    events: tuple[Event, ...]


class Instead(Atom, frozen=True):
    """The ability's actions replace any of the events. An optional replacement has one action, a `May`."""

    events: tuple[Event, ...]


class KeywordMarker(Atom, frozen=True):
    """A printed keyword, which is a whole ability."""

    keyword: Keyword


class DonGiven(Atom, frozen=True):
    count: int


class DuringTurn(Atom, frozen=True):
    player: Player


class OncePerTurn(Atom, frozen=True):
    pass


class Declinable(Atom, frozen=True):
    """ "This effect can be activated ...": the player may pass it up."""


class Requires(Atom, frozen=True):
    """A condition for activating at all: an "if" before the colon, or in a replacement effect."""

    condition: Condition


Marker: TypeAlias = (
    Timing | When | Instead | KeywordMarker | DonGiven | DuringTurn | OncePerTurn | Declinable | Requires
)
AbilityKind = Literal["auto", "activate", "permanent", "replacement"]

_ACTIVATED_AT = ("activate_main", "main", "counter")


class Ability(Atom, frozen=True):
    """`id` is "1", "2", ... in printed order, or "trigger"."""

    id: str
    markers: tuple[Marker, ...] = ()
    costs: tuple[Action, ...] = ()
    actions: tuple[Action, ...] = ()

    @property
    def timings(self) -> tuple[TimingName, ...]:
        return tuple(marker.name for marker in self.markers if isinstance(marker, Timing))

    @property
    def kind(self) -> AbilityKind:
        """The category of 8-1-3."""
        if any(isinstance(marker, Instead) for marker in self.markers):
            return "replacement"
        if any(timing in _ACTIVATED_AT for timing in self.timings):
            return "activate"
        if any(isinstance(marker, Timing | When) for marker in self.markers):
            return "auto"
        return "permanent"


class Unparsed(Atom, frozen=True):
    """An ability that the grammar could not read, which a handler must fill.

    `column` counts from the ability's start, and `found` is the one word that stands there.
    With a `reason`, the text was read but the engine cannot play it.
    """

    id: str
    column: int
    found: str
    expected: tuple[str, ...] = ()
    timings: tuple[TimingName, ...] = ()
    reason: str = ""
