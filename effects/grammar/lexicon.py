"""The smallest pieces: numbers, names, types, players and durations."""

from typing import NamedTuple, get_args

from pyparsing import ParserElement

from optcg.effects.atoms import Color
from optcg.effects.grammar.errors import require
from optcg.effects.grammar.notation import choice, filler, optional, pattern, rule, series, words
from optcg.effects.grammar.splitting import MARKER, TIMING_MARKERS
from optcg.effects.spellings import DURATIONS, KEYWORDS, TIMINGS


def _inside(text: str) -> str:
    return text[1:-1]


def digits(text: str) -> int:
    return int("".join(filter(str.isdigit, text)))


number = pattern("a number", "[0-9]{1,6}", int)
signed_number = pattern("a number with + or −", "[+−][0-9]{1,6}", lambda text: int(text.replace("−", "-")))
name = pattern("a [name]", rf"(?!{MARKER})\[[^\[\]\n]+\]", _inside)
type_name = pattern("a {type}", r"\{[^{}\n]+\}", _inside)
quoted = pattern('a "quotation"', r'"[^"\n]+"', _inside)
attribute = pattern("an <attribute>", "<(?:Slash|Strike|Ranged|Special|Wisdom)>", lambda text: _inside(text).lower())
color = words("color", {color: color for color in get_args(Color)})
keyword = words("keyword", {text: keyword for keyword, text in KEYWORDS.items()})
timing = choice(
    words("timing", {text: timing for text, timing in TIMING_MARKERS.items() if timing != "end_of_opponents_turn"}),
    words("published timing", {TIMINGS["end_of_opponents_turn"]: "end_of_opponents_turn"}),
)

category = words(
    "category",
    {
        "Character/Characters": "character",
        "Leader/Leaders": "leader",
        "Event/Events": "event",
        "Stage/Stages": "stage",
        "DON!!": "don",
    },
)

article = rule("article", "a/an")
one_among = rule("one of", "one of")
any_ = rule("any", "any")
card = rule("card", "card/cards/card(s)")
comma = filler(",")
possessive = rule("possessive", "'s/'")
when = words("when", {"when": "when", "if": "if"})
total = rule("total", "total")
a_total_of = rule("a total of", "a", total, "of")
then = rule("then", "then")
participle = words("participle", {word: word for word in ("selected", "trashed", "returned")})

player = words("player", {"your opponent": "opponent", "you": "self"})
# Cards say "their" only of the opponent, or of an owner just named.
owner = words("owner", {"your opponent's": "opponent", "your": "self", "their": "opponent"})
either_owner = choice(rule("either player's", "your or your opponent's", make=lambda: "any"), owner)
area = words("area", {"hand": "hand", "trash": "trash", "deck": "deck"})
conjunction = words("conjunction", {"or": "or", "and": "and"})
end = words("end", {"top or bottom": "either", "top": "top", "bottom": "bottom"})
facing = words("facing", {"face-up": True, "face-down": False})

# Only "will not become active" lasts through a Refresh Phase, and it says so in its own words.
duration = words("duration", {text: lasts for lasts, text in DURATIONS.items() if lasts != "next_refresh"})

stat = words("stat", {"base cost": "base_cost", "base power": "base_power", "cost": "cost", "power": "power"})
or_beyond = words("bound", {"or less": "<=", "or more": ">="})
relation = rule("relation", "equal to", or_beyond, "than")

# A bound yields pairs of a comparison and a number, all of which must hold.
bound = choice(
    rule("range", number, "to", number, make=lambda low, high: ((">=", low), ("<=", high))),
    rule("bound", number, optional(or_beyond, default="=="), make=lambda value, comparison: ((comparison, value),)),
    rule("published less than", "less than", number, make=lambda value: (("<", value),)),
)


def is_alternation(others: tuple[tuple[str, object], ...]) -> bool:
    """Whether the items after the first, each with its conjunction, are joined by "or"."""
    joints = {joint for joint, _ in others}
    require(len(joints) <= 1, "'and' or 'or', but not both")
    return joints == {"or"}


class Listing(NamedTuple):
    """ "A, B, or C"; with `conjoined`, "A, B, and C"."""

    items: tuple[str, ...]
    conjoined: bool = False


def _listing(label: str, item: ParserElement) -> ParserElement:
    def make(first: tuple[str, ...], joint: str, last: tuple[str, ...]) -> Listing:
        return Listing(first + last, joint == "and")

    several = rule(f"several {label}s", series(item, ","), comma, conjunction, series(item, "or"), make=make)
    return choice(several, rule(f"one {label}", item, make=lambda only: Listing((only,))))


def any_of(listed: Listing) -> tuple[str, ...]:
    require(not listed.conjoined, "a list joined by 'or'")
    return listed.items


names = _listing("name", name)
type_names = _listing("type", type_name)
