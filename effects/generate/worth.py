"""Whether an ability that could be played would be worth printing."""

from collections.abc import Iterator

from optcg.effects import atoms as a
from optcg.effects.analysis import THIS_IN_HAND, WHEN_ATTACKED
from optcg.effects.generate.context import deeds_in

# The timings that come in each player's turn, always or as a rule.
_TIMINGS_IN_TURN: dict[a.Player, set[a.TimingName]] = {
    "self": {"on_play", "when_attacking", "activate_main", "main", "end_of_your_turn"},
    "opponent": {*WHEN_ATTACKED, "trigger", "end_of_opponents_turn"},
}
_IN_EITHER_TURN = {"on_play", "on_ko", "trigger"}  # an effect can bring these about in any turn
_TURN_ENDS = {"end_of_your_turn", "end_of_opponents_turn"}
_RUSHES = {a.GainKeyword("rush"), a.GainKeyword("rush_character")}


def worthless(ability: a.Ability) -> Iterator[str]:
    """Each reason why nobody would want the ability."""
    yield from _out_of_turn(ability)
    yield from _ill_timed(ability)
    deeds = deeds_in(ability.actions)
    if ability.kind == "replacement":  # its drawback is the price of the rescue
        threatens_itself = any(isinstance(it, a.Event) and a.IsThis() in it.subject for it in a.walk(ability.markers))
        if deeds == [a.Trash(a.This())] and threatens_itself:
            yield "it saves this card by trashing it"
    elif deeds and all(map(_is_drawback, deeds)):
        yield "it only harms its own player"
    if _is_a_bad_trade(deeds_in(ability.costs) + deeds):
        yield "it gives back less of the same than it takes"
    if not ability.markers and any(map(_is_a_printed_value, ability.actions)):
        yield "it says what the card's stats or keywords could say"


def _brief_effects(ability: a.Ability) -> list[a.Apply]:
    """Those that end with the turn, or hold only while a permanent effect does."""
    applied = (atom for atom in a.walk(ability.actions) if isinstance(atom, a.Apply))
    return [apply for apply in applied if apply.duration in (None, "battle", "turn")]


def _out_of_turn(ability: a.Ability) -> Iterator[str]:
    timings = set(ability.timings)
    stated = {marker.player for marker in ability.markers if isinstance(marker, a.DuringTurn)}
    implied = {turn for turn, usual in _TIMINGS_IN_TURN.items() if timings and timings <= usual}
    effects = [*deeds_in(ability.actions), *(each for apply in _brief_effects(ability) for each in apply.modifiers)]
    never_comes = any(timings - _IN_EITHER_TURN - _TIMINGS_IN_TURN[turn] for turn in stated)
    if never_comes or any(_turn_of_use(effect) not in (None, turn) for turn in stated or implied for effect in effects):
        yield "it works only in the turn in which it is of no use"


def _turn_of_use(effect: a.Action | a.Modifier) -> a.Player | None:
    """Whose turn it must be for the effect to matter."""
    match effect:
        case a.GainKeyword("blocker") | a.Protected("ko", a.Cause("battle")):
            return "opponent"
        case a.GainKeyword() | a.CanAttackActive() | a.CannotBlock() | a.GiveDon():
            return "self"
    return None


def _ill_timed(ability: a.Ability) -> Iterator[str]:
    timings, brief = set(ability.timings), _brief_effects(ability)
    own_gains = {modifier for apply in brief if apply.target == a.This() for modifier in apply.modifiers}
    if brief and timings and timings <= _TURN_ENDS:
        yield "it ends as soon as it begins"
    if timings == {"when_attacking"} and own_gains & _RUSHES:
        yield "a card that has attacked needs no [Rush]"
    if timings == {"on_play"} and own_gains and not own_gains & _RUSHES:
        yield "it strengthens a card that cannot attack yet"


def _is_drawback(action: a.Action) -> bool:
    match action:
        case a.Apply(a.This(), modifiers):
            return all(map(_is_handicap, modifiers))
        case a.Impose("self", a.NoPlaying() | a.NoAttacking() | a.NoOwnEffect()) | a.ReturnDon(player="self"):
            return True
        case a.Trash(a.Cards("self", ("hand" | "life",)) | a.Top("self", "life")):
            return True
        case a.ToDeck(a.Cards("self", ("hand",))):
            return True
    return False


def _is_handicap(modifier: a.Modifier) -> bool:
    match modifier:
        case a.Power(int(amount)):
            return amount < 0
    return isinstance(modifier, a.CannotAttack | a.StaysRested)


def _is_a_bad_trade(deeds: list[a.Action]) -> bool:
    changes = [change for change in map(_stock_change, deeds) if change]
    stocks = {stock for stock, _ in changes}
    return len(changes) == len(deeds) > 1 and len(stocks) == 1 and sum(amount for _, amount in changes) < 0


def _stock_change(action: a.Action) -> tuple[str, int] | None:
    """Which of the player's own stocks the action adds to or takes from, and how much."""
    match action:
        case a.Draw(int(count), "self"):
            return "hand", count
        case a.Trash(a.Cards("self", ("hand",), count=int(count))):
            return "hand", -count
        case a.AddDon(count, player="self"):
            return "DON!!", count
        case a.ReturnDon(int(count), "self"):
            return "DON!!", -count
        case a.SetActive(a.Cards("self", ("cost_area",), count=int(count))):
            return "active DON!!", count
        case a.GiveDon(count=count, source="rested"):
            return "active DON!!", count
        case a.RestDon(count):
            return "active DON!!", -count
    return None


def _is_a_printed_value(action: a.Action) -> bool:
    """With no condition, "this Character gains +2000 power" is just a greater power."""
    return (
        isinstance(action, a.Apply)
        and action.target in (a.This(), THIS_IN_HAND)
        and all(
            isinstance(modifier, a.GainKeyword) or isinstance(getattr(modifier, "amount", None), int)
            for modifier in action.modifiers
        )
    )
