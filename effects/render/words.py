"""How cards spell the closed vocabularies, and the small joints of English."""

from collections.abc import Iterable

from optcg.effects.atoms import Category, Duration, Keyword, Stat, TimingName

TIMINGS: dict[TimingName, str] = {
    "on_play": "[On Play]",
    "when_attacking": "[When Attacking]",
    "on_block": "[On Block]",
    "on_ko": "[On K.O.]",
    "on_opponents_attack": "[On Your Opponent's Attack]",
    "end_of_your_turn": "[End of Your Turn]",
    "end_of_opponents_turn": "[End of Your Opponent's Turn]",
    "activate_main": "[Activate: Main]",
    "main": "[Main]",
    "counter": "[Counter]",
    "trigger": "[Trigger]",
    "start_of_game": "At the start of the game,",
}
KEYWORDS: dict[Keyword, str] = {
    "rush": "[Rush]",
    "blocker": "[Blocker]",
    "double_attack": "[Double Attack]",
    "banish": "[Banish]",
    "rush_character": "[Rush: Character]",
    "unblockable": "[Unblockable]",
}
DURATIONS: dict[Duration, str] = {
    "battle": "during this battle",
    "turn": "during this turn",
    "start_of_your_next_turn": "until the start of your next turn",
    "end_of_your_next_turn": "until the end of your next turn",
    "end_of_opponents_next_turn": "until the end of your opponent's next turn",
    "end_of_opponents_next_end_phase": "until the end of your opponent's next End Phase",
    "next_refresh": "through the next Refresh Phase",
}
CATEGORIES: dict[Category, str] = {
    "leader": "Leader",
    "character": "Character",
    "event": "Event",
    "stage": "Stage",
    "don": "DON!!",
}
STATS: dict[Stat, str] = {
    "cost": "cost",
    "base_cost": "base cost",
    "power": "power",
    "base_power": "base power",
    "counter": "Counter",
    "given_don": "number of given DON!! cards",
}
ENDS = {"top": "top", "bottom": "bottom", "either": "top or bottom"}
RELATIONS = {
    "<": "less than",
    "<=": "equal to or less than",
    "==": "equal to",
    ">=": "equal to or more than",
    ">": "more than",
}
_BOUNDS = {"<": "less than {}", "<=": "{} or less", "==": "{}", ">=": "{} or more", ">": "more than {}"}


def phrase(*parts: str) -> str:
    """The parts that are not empty, with spaces between."""
    return " ".join(part for part in parts if part)


def series(items: Iterable[str], conjunction: str) -> str:
    """ "A", "A or B", "A, B, or C"."""
    *others, last = list(items) or [""]
    if len(others) < 2:
        return f" {conjunction} ".join([*others, last])
    return f"{', '.join(others)}, {conjunction} {last}"


def bound(comparison: str, number: object) -> str:
    return _BOUNDS[comparison].format(number)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def indefinite(noun: str) -> str:
    return f"an {noun}" if noun.lstrip("[{<")[:1].lower() in tuple("aeio") else f"a {noun}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def lasting(duration: Duration | None) -> str:
    return DURATIONS[duration] if duration else ""


def attribute_text(attribute: str) -> str:
    return f"<{attribute.capitalize()}>"
