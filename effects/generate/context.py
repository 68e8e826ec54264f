"""What a piece of card text needs from its surroundings."""

from optcg.effects import atoms as a
from optcg.effects.analysis import COUNTED, PICKS, target_of

Step = tuple[a.Action, ...]

_CONTROL = (a.If, a.May, a.ChooseOne, a.Later, a.Repeat)


def occasion_of(markers: tuple[a.Marker, ...]) -> str:
    """When an ability works, in a word: its first timing, "when", "instead", "keyword" or "permanent"."""
    for marker in markers:
        match marker:
            case a.Timing(name):
                return name
            case a.When():
                return "when"
            case a.Instead():
                return "instead"
            case a.KeywordMarker():
                return "keyword"
    return "permanent"


def deeds_in(actions: Step) -> list[a.Action]:
    """The actions that do something, without the "if", "may" and "choose one" around them."""
    return [atom for atom in a.walk(actions) if isinstance(atom, a.Action) and not isinstance(atom, _CONTROL)]


def is_farewell(markers: tuple[a.Marker, ...]) -> bool:
    """The ability waits for its own card to leave the field."""
    events = (event for marker in markers if isinstance(marker, a.When) for event in marker.events)
    return any(event.kind in ("knocked_out", "removed") and a.IsThis() in event.subject for event in events)


def speaks_of_itself(node: object) -> bool:
    return any(isinstance(atom, a.This | a.IsThis) for atom in a.walk(node))


def _refers_to(atom: a.Atom) -> str:
    match atom:
        case a.Ref("it"):
            return "a pick"
        case a.Ref("revealed" | "rest"):
            return "a look"
        case a.Cards(_, zones) if "looked" in zones:
            return "a look"
        case a.Ref("attacker" | "battled"):
            return "a battle"
        case a.Did():
            return "an action"
        case a.Affected():
            return "a number of cards"
        case a.ChosenCost():
            return "a chosen cost"
    return ""


def _introduces(action: a.Action) -> set[str]:
    introduced = {"an action"}
    if isinstance(target_of(action), PICKS):
        introduced.add("a pick")
    if isinstance(action, a.Look | a.Reveal):
        introduced.add("a look")
    if isinstance(action, COUNTED):
        introduced.add("a number of cards")
    if isinstance(action, a.ChooseCost):
        introduced.add("a chosen cost")
    return introduced


def references_in(node: object) -> set[str]:
    """The kinds of antecedent that the atoms refer back to."""
    return {_refers_to(atom) for atom in a.walk(node)} - {""}


def stands_alone(node: object) -> bool:
    """It means the same on any card and in any sentence."""
    return not references_in(node) and not speaks_of_itself(node)


def dangling(actions: Step, known: set[str] | None = None) -> set[str]:
    """The kinds of antecedent that the actions refer to before any of them has introduced one."""
    known = set() if known is None else known
    missing: set[str] = set()
    for action in actions:
        match action:
            case a.If(condition, then, otherwise):
                missing |= references_in(condition) - known
                missing |= dangling(otherwise, set(known)) | dangling(then, known)
            case a.May(inner) | a.Later(_, inner):
                missing |= dangling(inner, known)
            case a.ChooseOne(modes):
                missing.update(*(dangling(mode, set(known)) for mode in modes))
            case _:
                missing |= references_in(action) - known
        known |= _introduces(action)
    return missing


def steps_of(actions: Step) -> list[Step]:
    """Cut actions into runs that stand alone: an action, with the later ones that refer back to it."""
    steps: list[Step] = []
    for action in actions:
        step: Step = (action,)
        while steps and dangling(step):
            step = steps.pop() + step
        steps.append(step)
    return [step for step in steps if not dangling(step)]
