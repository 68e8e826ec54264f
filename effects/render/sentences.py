"""Actions joined into clauses and sentences, with the words of control: "if", "may", "choose one"."""

from optcg.effects import atoms as a
from optcg.effects.analysis import target_of
from optcg.effects.render.conditions import condition_text
from optcg.effects.render.continuous import apply_text, impose_text
from optcg.effects.render.events import event_text
from optcg.effects.render.nouns import amount_text, counted_things, described
from optcg.effects.render.verbs import actor_of, order_text
from optcg.effects.render.voice import Voice, does, who
from optcg.effects.render.words import capitalised, lasting, names_text, phrase

Actions = tuple[a.Action, ...]

_MOMENTS = {
    "end_of_battle": "at the end of this battle",
    "end_of_turn": "at the end of this turn",
    "opponents_next_main_phase": "at the start of your opponent's next Main Phase",
}
_BY_THE_RULES = "under the rules of this game,"


def sentences(actions: Actions, voice: Voice) -> str:
    return capitalised(run_on(actions, voice))


def run_on(actions: Actions, voice: Voice) -> str:
    """Sentences whose first one continues what stands before it."""
    text = ""
    for index, action in enumerate(actions):
        is_last = index == len(actions) - 1
        words = _conditional(action, voice, is_last) if isinstance(action, a.If) else clause(action, voice)
        text = _joined(text, actions[index - 1], action, words) if index else words
    return _stopped(text or "do nothing")


def _stopped(text: str) -> str:
    return text if text.endswith(".") else f"{text}."


def _picks_among_looked(action: a.Action) -> bool:
    return any(isinstance(atom, a.Cards) and "looked" in atom.zones for atom in a.walk(target_of(action)))


def _joined(text: str, before: a.Action, action: a.Action, words: str) -> str:
    if isinstance(before, a.Look | a.Reveal) and _picks_among_looked(action):
        return f"{text}; {words}"
    if (
        isinstance(before, a.Draw)
        and isinstance(action, a.Trash | a.ToDeck)
        and before.player == actor_of(action) == "self"
    ):
        return f"{text} and {words}"
    gap = "\n" if "\n" in text.rpartition("\nThen")[2] else " "
    if isinstance(action, a.If) and any(isinstance(atom, a.Did) for atom in a.walk(action.condition)):
        return f"{_stopped(text)}{gap}{capitalised(words)}"
    return f"{_stopped(text)}{gap}Then, {words}"


def _conditional(branch: a.If, voice: Voice, is_last: bool) -> str:
    """A leading "if" reaches to the end of the ability (4-10-2), so one that stops short stands after its clause."""
    match branch:
        case a.If(a.Not(exception), (a.Apply(_, (a.CannotAttack(),), None) as ban,), ()):
            return f"{clause(ban, voice)} unless {condition_text(exception, voice)}"
    if not is_last and not branch.otherwise and not isinstance(branch.condition, a.Did):
        return f"{clauses(branch.then, voice)} if {condition_text(branch.condition, voice)}"
    text = f"if {condition_text(branch.condition, voice)}, {run_on(branch.then, voice)}"
    return f"{text} Otherwise, {run_on(branch.otherwise, voice)}" if branch.otherwise else text


def clauses(actions: Actions, voice: Voice) -> str:
    """Actions within one sentence."""
    return " and ".join(clause(action, voice) for action in actions) or "do nothing"


def clause(action: a.Action, voice: Voice) -> str:
    actor = actor_of(action)
    with voice.acting(actor):
        order = order_text(action, voice)
    if order is None:
        return _statement(action, voice)
    verb, rest = order
    return f"{verb} {rest}" if actor == "self" else f"{does(actor, verb)} {rest}"


def offer(actions: Actions, player: a.Player, voice: Voice) -> str:
    """ "You may A and B"."""
    parts = []
    for action in actions:
        with voice.acting(player):
            its_own = actor_of(action) == player or isinstance(target_of(action), a.Top)
            order = order_text(action, voice) if its_own else None
        if isinstance(action, a.ChooseOne) and action.player == player and len(actions) == 1:
            parts.append(" or ".join(offer(mode, player, voice).partition(" may ")[2] for mode in action.modes))
        else:
            parts.append(phrase(*order) if order else f"choose that {clause(action, voice)}")
    voice.offered_to = player
    return f"{who(player)} may {' and '.join(parts)}"


def _statement(action: a.Action, voice: Voice) -> str:
    match action:
        case a.Apply():
            return apply_text(action, voice)
        case a.Impose():
            return impose_text(action, voice)
        case a.Replace(event, actions, duration):
            return f"if {event_text(event, voice, 'would')} {lasting(duration)}, {clauses(actions, voice)} instead"
        case a.Damage(player, count):
            return f"{does(player, 'take')} {count} damage"
        case a.Win(player):
            return f"{does(player, 'win')} the game"
        case a.If(condition, then, otherwise):
            text = f"{clauses(then, voice)} if {condition_text(condition, voice)}"
            return f"{text}, and otherwise {clauses(otherwise, voice)}" if otherwise else text
        case a.May(actions, player):
            return offer(actions, player, voice)
        case a.ChooseOne(modes, player):
            lead = "choose one:" if player == "self" else "your opponent chooses one:"
            return "\n• ".join([lead, *(sentences(mode, voice) for mode in modes)])
        case a.Repeat(int() | a.Scaled() | a.Sum() as times, actions):
            return f"do this {amount_text(times, voice)} times: {clauses(actions, voice)}"
        case a.Repeat(times, actions):
            return f"for every {counted_things(times, voice, plural=False)}, {clauses(actions, voice)}"
        case a.Later(at, (only,)):
            return f"{clause(only, voice)} {_MOMENTS[at]}"
        case a.Later(at, actions):
            return f"{_MOMENTS[at]}, {clauses(actions, voice)}"
        case a.Script(name, summary):
            return summary.rstrip(".") or f"run the handler {name}"
    return f"{_BY_THE_RULES} {_rule(action, voice)}"


def _rule(action: a.Action, voice: Voice) -> str:
    match action:
        case a.AlsoNamed(names):
            return f"also treat this card's name as {names_text(names, 'and')}"
        case a.EveryIdentity():
            return "this card has all card names, types, and attributes"
        case a.AnyNumberInDeck():
            return "you may have any number of this card in your deck"
        case a.DeckExcludes((a.Except(filters),)):
            return f"you can only include {described(filters, voice, plural=True, in_play=False)} in your deck"
        case a.DeckExcludes(filters):
            return f"you cannot include {described(filters, voice, plural=True, in_play=False)} in your deck"
        case a.DonDeckSize(size):
            return f"your DON!! deck consists of {size} cards"
    raise TypeError(f"not an action: {action!r}")
