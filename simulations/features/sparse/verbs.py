"""What an action does and where, as one number. Models rely on these numbers, so add only to the end of DEEDS."""

from optcg.effects import atoms
from optcg.effects.analysis import target_of

PLACES = (
    "none",
    "this",
    "own field",
    "their field",
    "own hand",
    "their hand",
    "trash",
    "deck",
    "own life",
    "their life",
    "don",
)
DEEDS = (
    "other",
    "Draw",
    "KO",
    "Trash",
    "ToHand",
    "ToDeck",
    "ToLife",
    "Play",
    "Select",
    "Look",
    "Reveal",
    "TurnLife",
    "Rest",
    "SetActive",
    "RestDon",
    "ReturnDon",
    "AddDon",
    "GiveDon",
    "Impose",
    "Damage",
    "Redirect",
    "Script",
    "May",
    "ChooseOne",
    "Later",
    "Power+",
    "Power-",
    "Cost+",
    "Cost-",
    "BasePower",
    "GainKeyword",
    "Negated",
    "CannotAttack",
    "CannotBlock",
    "Protected",
    "StaysRested",
    "ExtraTurn",
    "RunAbility",
    "ActivateEvent",
    "Replace",
)
VERBS = len(DEEDS) * len(PLACES)


def verb_of(action: atoms.Action | None) -> int:
    deed = "other" if action is None else deed_of(action)
    if action is None or deed not in DEEDS:
        return 0
    return DEEDS.index(deed) * len(PLACES) + PLACES.index(place_of(action))


def deed_of(action: atoms.Action) -> str:
    if isinstance(action, atoms.Apply) and action.modifiers:
        return modifier_name(action.modifiers[0])
    return "BasePower" if isinstance(action, atoms.SwapBasePower) else type(action).__name__


def modifier_name(modifier: atoms.Modifier) -> str:
    match modifier:
        case atoms.Power(amount) | atoms.Cost(amount):
            size = amount.times if isinstance(amount, atoms.Scaled) else amount
            return type(modifier).__name__ + ("-" if isinstance(size, int) and size < 0 else "+")
        case atoms.SetToZero(stat):
            return f"{stat.title()}-"
    return type(modifier).__name__


def place_of(action: atoms.Action) -> str:
    target = target_of(action)
    if target is None:
        return "their field" if getattr(action, "player", "self") == "opponent" else "none"
    described = next((part for part in atoms.walk(target) if isinstance(part, atoms.Cards | atoms.Top)), None)
    if described is None:
        return "this" if isinstance(target, atoms.This) else "none"
    zone = described.zone if isinstance(described, atoms.Top) else described.zones[0]
    whose = "own" if described.side == "self" else "their"
    shared = {"trash": "trash", "deck": "deck", "looked": "deck", "cost_area": "don"}
    return shared.get(zone, f"{whose} {zone if zone in ('hand', 'life') else 'field'}")
