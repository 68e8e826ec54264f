"""Whether a card's text makes sense as a whole. Parts that each fit their own context can still clash."""

from collections.abc import Iterator
from typing import get_args

from optcg.effects import atoms as a
from optcg.effects.analysis import IN_BATTLE, MOVES, OFF_THE_FIELD, WHEN_ATTACKED, needs_battle, parts_of, target_of
from optcg.effects.generate.context import dangling, occasion_of, references_in
from optcg.effects.generate.habits import verb_of

_ANY_CARD_IN_PLAY = {"activate_main", "on_opponents_attack", "end_of_your_turn", "end_of_opponents_turn"}
_TIMINGS: dict[a.Category, set[str]] = {
    "leader": {*_ANY_CARD_IN_PLAY, "when_attacking", "start_of_game"},
    "character": {*_ANY_CARD_IN_PLAY, "on_play", "when_attacking", "on_block", "on_ko", "trigger"},
    "stage": {*_ANY_CARD_IN_PLAY, "on_play", "trigger"},
    "event": {"main", "counter", "trigger"},
}
# What is of no use in each player's turn: timings, and modifiers that last no longer than that turn.
_IDLE_TIMINGS: dict[a.Player, set[a.TimingName]] = {
    "self": {*WHEN_ATTACKED, "end_of_opponents_turn"},
    "opponent": {"when_attacking", "activate_main", "end_of_your_turn", "main"},
}
_IDLE_MODIFIERS: dict[a.Player, set[a.Modifier]] = {
    "self": {a.GainKeyword("blocker")},
    "opponent": {a.CanAttackActive(), *(a.GainKeyword(word) for word in get_args(a.Keyword) if word != "blocker")},
}
_RETURNS = (a.Play, a.ToHand, a.RunAbility)
_CONTROL = (a.If, a.May, a.ChooseOne, a.Later, a.Repeat)


def nonsense_in(abilities: tuple[a.Ability, ...], category: a.Category) -> list[str]:
    """Each reason why no designer would print these abilities on such a card. Empty for a sensible card."""
    reasons = list(_across_abilities(abilities, category))
    for ability in abilities:
        for check in (_misplaced, _out_of_turn, _unfounded, _absent, _self_defeating):
            reasons.extend(check(ability, category))
    return reasons


def _across_abilities(abilities: tuple[a.Ability, ...], category: a.Category) -> Iterator[str]:
    timings = [timing for ability in abilities for timing in ability.timings]
    keywords = [atom.keyword for atom in a.walk(abilities) if isinstance(atom, a.KeywordMarker)]
    gained = {
        modifier.keyword
        for atom in a.walk(abilities)
        if isinstance(atom, a.Apply) and atom.target == a.This()
        for modifier in atom.modifiers
        if isinstance(modifier, a.GainKeyword)
    }
    if len({*timings, *keywords}) < len(timings) + len(keywords) or gained.intersection(keywords):
        yield "a timing or keyword stands twice"
    if "on_block" in timings and "blocker" not in (*keywords, *gained):
        yield "[On Block] without [Blocker]"
    if category == "event" and "main" not in timings and "counter" not in timings:
        yield "an Event that cannot be used from hand"
    for ability in abilities:
        others = set(timings) - set(ability.timings)
        for atom in a.walk(ability):
            if isinstance(atom, a.RunAbility) and atom.target == a.This() and atom.timing not in others:
                yield "it activates an effect that the card lacks"


def _misplaced(ability: a.Ability, category: a.Category) -> Iterator[str]:
    for timing in set(ability.timings) - _TIMINGS[category]:
        yield f"no {category} has the timing {timing}"
    if category in ("event", "stage") and occasion_of(ability.markers) == "keyword":
        yield f"no {category} has a keyword"
    is_in_battle = ability.timings and IN_BATTLE.issuperset(ability.timings)
    if not is_in_battle and any(map(needs_battle, a.walk(ability.actions))):
        yield "it speaks of this battle outside a battle"


def _out_of_turn(ability: a.Ability, category: a.Category) -> Iterator[str]:
    brief = [
        modifier
        for atom in a.walk(ability.actions)
        if isinstance(atom, a.Apply) and atom.duration in (None, "battle", "turn")
        for modifier in atom.modifiers
    ]
    for turn in (marker.player for marker in ability.markers if isinstance(marker, a.DuringTurn)):
        if _IDLE_TIMINGS[turn].intersection(ability.timings) or _IDLE_MODIFIERS[turn].intersection(brief):
            yield "it works only in the turn in which it is of no use"


def _unfounded(ability: a.Ability, category: a.Category) -> Iterator[str]:
    if references_in(ability.markers):
        yield "a marker refers back to nothing"
    for antecedent in sorted(dangling(ability.costs + ability.actions)):
        yield f"it refers back to {antecedent} that never was"


def _absent(ability: a.Ability, category: a.Category) -> Iterator[str]:
    """Once the card has left the field, text can only bring it back."""
    events = [event for marker in ability.markers if isinstance(marker, a.When) for event in marker.events]
    fell = any(event.kind in ("knocked_out", "removed") and a.IsThis() in event.subject for event in events)
    gone = fell or not OFF_THE_FIELD.isdisjoint(ability.timings)
    moved = False
    for atom in a.walk(ability.costs + ability.actions):
        if isinstance(atom, a.IsThis) and (gone or moved):
            yield "it speaks of this card after the card has left"
        if a.This() not in parts_of(target_of(atom) or getattr(atom, "cards", None)):
            continue
        if moved or (gone and not isinstance(atom, _RETURNS)):
            yield "it acts on this card after the card has left"
        if isinstance(atom, a.Play) and (category not in ("character", "stage") or not gone):
            yield "it plays a card that cannot be played from there"
        moved = moved or isinstance(atom, MOVES)


def _self_defeating(ability: a.Ability, category: a.Category) -> Iterator[str]:
    atoms = list(a.walk(ability.costs + ability.actions))
    verbs = [
        (verb_of(action), getattr(target_of(action), "zones", None))
        for action in a.walk(ability.actions)
        if isinstance(action, a.Action) and not isinstance(action, _CONTROL)
    ]
    if len(set(verbs)) < len(verbs) and not any(isinstance(atom, a.ChooseOne) for atom in atoms):
        yield "it does one thing twice"
    if a.Rest(a.This()) in atoms and a.SetActive(a.This()) in atoms:
        yield "it rests this card and sets it as active"
    if category == "leader" and any(isinstance(atom, a.Matches) and _is_own_leader(atom.cards) for atom in atoms):
        yield "a Leader asks who the Leader is"
    effects = [atom for atom in atoms if isinstance(atom, a.Action) and not isinstance(atom, _CONTROL)]
    if effects and all(map(_is_drawback, effects)):
        yield "it only harms its own card"
    if ability.kind == "permanent":
        read = {atom.stat for atom in atoms if isinstance(atom, a.StatIs | a.StatOf)}
        if read & {type(atom).__name__.lower() for atom in atoms if isinstance(atom, a.Power | a.Cost)}:
            yield "a permanent effect changes the value that it depends on"


def _is_drawback(action: a.Action) -> bool:
    if not isinstance(action, a.Apply) or action.target != a.This():
        return False
    return all(kind in ((a.Power, False), (a.CannotAttack, None)) for kind in verb_of(action))


def _is_own_leader(cards: object) -> bool:
    return isinstance(cards, a.Cards) and (cards.side, cards.zones) == ("self", ("leader",))
