"""Refusing cards that an action could never be meant for. The engine itself would pass over them in silence."""

from optcg.effects import atoms
from optcg.effects.errors import OptcgError
from optcg.engine.api.naming import AREA_NAMES
from optcg.engine.core.ids import card_of
from optcg.engine.core.state import State
from optcg.engine.lowering.verbs import CardAction, reach_of

_MOVES = atoms.KO | atoms.Trash | atoms.ToHand | atoms.ToDeck | atoms.ToLife


def check_targets(state: State, action: CardAction, refs: list[int]) -> None:
    for ref in refs:
        # A card that has left since the function saw it is no mistake: the action just misses it (3-1-6).
        if state.is_current(ref) and (fault := _fault(state, action, card_of(ref))):
            card = state.faces[card_of(ref)].card
            raise OptcgError(f"{card} is an illegal target for {type(action).__name__}: {fault}")


def _fault(state: State, action: CardAction, card: int) -> str:
    zone, category = AREA_NAMES[state.area(card)], state.faces[card].card.category
    if category == "leader" and isinstance(action, _MOVES):
        return "a Leader never leaves its area; leave it out, for example by choosing among ctx.opponent.characters"
    if category == "event" and isinstance(action, atoms.Play):
        return 'an Event is not played; leave out cards whose category is "event", or use the ActivateEvent atom'
    if category == "stage" and isinstance(action, atoms.GiveDon):
        return "only a Leader or Character can be given DON!!; leave it out"
    reach = reach_of(action) - {"looked"}
    if zone not in reach and not (zone == "nowhere" and "trash" in reach):  # a Trigger's card is in no area
        return (
            f"its zone is {zone!r}, and this acts only on cards in: {', '.join(sorted(reach))}; check card.zone first"
        )
    return ""
