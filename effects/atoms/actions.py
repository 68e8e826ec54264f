"""Actions: what an ability does. The same atoms serve as costs, which must be paid in full or not at all."""

from __future__ import annotations

from typing import Literal, TypeAlias

from optcg.effects.atoms.conditions import Condition
from optcg.effects.atoms.events import Event
from optcg.effects.atoms.modifiers import Modifier, Rule
from optcg.effects.atoms.nouns import Amount, Filter, Target
from optcg.effects.atoms.words import Atom, Duration, End, Player, TimingName

# Moving cards. A card always goes to its owner's area, and several cards go in the order that the rules let a player
# choose (3-1-7), so "in any order" needs no field.


class Draw(Atom, frozen=True):
    count: Amount
    player: Player = "self"
    up_to: bool = False


class KO(Atom, frozen=True):
    target: Target


class Trash(Atom, frozen=True):
    """From anywhere. Trashing a Character is no K.O. (10-2-1-3)."""

    target: Target


class ToHand(Atom, frozen=True):
    target: Target
    reveal: bool = False


class ToDeck(Atom, frozen=True):
    """With "either", all the cards go to the one end that the player picks. "shuffled" shuffles the deck after."""

    target: Target
    end: Literal["top", "bottom", "either", "shuffled"] = "bottom"


class ToLife(Atom, frozen=True):
    """Cards that are already Life cards are only reordered, and keep their facing (3-10-3)."""

    target: Target
    end: End = "top"
    face_up: bool = False
    reveal: bool = False


class Play(Atom, frozen=True):
    target: Target
    rested: bool = False


class Shuffle(Atom, frozen=True):
    player: Player = "self"


# Picking and seeing cards.


class Select(Atom, frozen=True):
    """Only picks, for a later `Ref("it")`."""

    target: Target


class Look(Atom, frozen=True):
    target: Target


class Reveal(Atom, frozen=True):
    target: Target


class TurnLife(Atom, frozen=True):
    target: Target
    face_up: bool


class ChooseCost(Atom, frozen=True):
    """The player names a number, for a later `ChosenCost`."""


# Card states and DON!!.


class Rest(Atom, frozen=True):
    target: Target


class SetActive(Atom, frozen=True):
    target: Target


class RestDon(Atom, frozen=True):
    """Rest exactly this many of your own active DON!! cards: a circled number (8-3-1-5)."""

    count: int


class ReturnDon(Atom, frozen=True):
    """The player returns DON!! cards of their choice from their field to their DON!! deck (8-3-1-6)."""

    count: Amount
    player: Player = "self"
    active_only: bool = False
    or_more: bool = False


class AddDon(Atom, frozen=True):
    """From the DON!! deck to the cost area."""

    count: int
    rested: bool = False
    up_to: bool = False
    player: Player = "self"


class GiveDon(Atom, frozen=True):
    """Each target is given `count` of its owner's DON!! cards. "cost_area" is active or rested ones."""

    target: Target
    count: int
    up_to: bool = False
    source: Literal["rested", "active", "cost_area", "given"] = "rested"


class DetachDon(Atom, frozen=True):
    """Return your given DON!! cards to your cost area, rested."""

    count: int


# Continuous effects. In a permanent ability they have no duration and hold for as long as the ability does. Anywhere
# else, no duration means for as long as the card stays on the field.


class Apply(Atom, frozen=True):
    target: Target
    modifiers: tuple[Modifier, ...]
    duration: Duration | None = None


class Impose(Atom, frozen=True):
    player: Player
    rule: Rule
    duration: Duration | None = None


class SwapBasePower(Atom, frozen=True):
    target: Target
    duration: Duration


class Replace(Atom, frozen=True):
    """Sets up a replacement effect that lasts for a while."""

    event: Event
    actions: tuple[Action, ...]
    duration: Duration


# The course of the game.


class Damage(Atom, frozen=True):
    """The player takes damage."""

    player: Player
    count: int = 1


class Redirect(Atom, frozen=True):
    """The target becomes the target of the current attack."""

    target: Target


class RunAbility(Atom, frozen=True):
    """Resolve the card's ability with that timing where the card lies, costs before its colon included."""

    target: Target
    timing: TimingName


class ActivateEvent(Atom, frozen=True):
    """Use an Event from hand for its [Main] ability without paying the card's cost (8-5-2)."""

    target: Target


class ExtraTurn(Atom, frozen=True):
    pass


class Win(Atom, frozen=True):
    player: Player = "self"


# Control.


class If(Atom, frozen=True):
    """`then` holds all that a failed condition cancels, later "Then" sentences included (4-10-2)."""

    condition: Condition
    then: tuple[Action, ...]
    otherwise: tuple[Action, ...] = ()


class May(Atom, frozen=True):
    actions: tuple[Action, ...]
    player: Player = "self"


class ChooseOne(Atom, frozen=True):
    modes: tuple[tuple[Action, ...], ...]
    player: Player = "self"


class Repeat(Atom, frozen=True):
    times: Amount
    actions: tuple[Action, ...]


class Later(Atom, frozen=True):
    """A delayed effect. `This` and `Ref("it")` keep the meaning that they have now."""

    at: Literal["end_of_battle", "end_of_turn", "opponents_next_main_phase"]
    actions: tuple[Action, ...]


class Script(Atom, frozen=True):
    """A handler's Python function. `does` is never run: it tells agents and searches what kind of effect to expect."""

    name: str
    summary: str = ""
    does: tuple[Action, ...] = ()


# Statements "under the rules", valid in every area and in deck building (8-1-3-3-3). They stand in permanent abilities.


class AlsoNamed(Atom, frozen=True):
    names: tuple[str, ...]


class EveryIdentity(Atom, frozen=True):
    """The card has all names, types and attributes."""


class AnyNumberInDeck(Atom, frozen=True):
    pass


class DeckExcludes(Atom, frozen=True):
    """ "You can only include ..." excludes `Except` those cards."""

    filters: tuple[Filter, ...]


class DonDeckSize(Atom, frozen=True):
    size: int


Action: TypeAlias = (
    Draw
    | KO
    | Trash
    | ToHand
    | ToDeck
    | ToLife
    | Play
    | Shuffle
    | Select
    | Look
    | Reveal
    | TurnLife
    | ChooseCost
    | Rest
    | SetActive
    | RestDon
    | ReturnDon
    | AddDon
    | GiveDon
    | DetachDon
    | Apply
    | Impose
    | SwapBasePower
    | Replace
    | Damage
    | Redirect
    | RunAbility
    | ActivateEvent
    | ExtraTurn
    | Win
    | If
    | May
    | ChooseOne
    | Repeat
    | Later
    | Script
    | AlsoNamed
    | EveryIdentity
    | AnyNumberInDeck
    | DeckExcludes
    | DonDeckSize
)
