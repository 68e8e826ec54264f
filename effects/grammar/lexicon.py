"""The smallest pieces: numbers, names, types, players and durations."""

from typing import NamedTuple, get_args

from pyparsing import ParserElement

from optcg.effects.atoms import Color
from optcg.effects.grammar.errors import require
from optcg.effects.grammar.notation import choice, filler, optional, pattern, rule, series, words
from optcg.effects.grammar.splitting import KEYWORDS, MARKER, TIMINGS


def _inside(text: str) -> str:
    return text[1:-1]


number = pattern("a number", "[0-9]{1,6}", int)
signed_number = pattern("a number with + or −", "[+−][0-9]{1,6}", lambda text: int(text.replace("−", "-")))
name = pattern("a [name]", rf"(?!{MARKER})\[[^\[\]\n]+\]", _inside)
type_name = pattern("a {type}", r"\{[^{}\n]+\}", _inside)
quoted = pattern('a "quotation"', r'"[^"\n]+"', _inside)
attribute = pattern("an <attribute>", "<(?:Slash|Strike|Ranged|Special|Wisdom)>", lambda text: _inside(text).lower())
color = words("color", {color: color for color in get_args(Color)})
keyword = words("keyword", KEYWORDS)
timing = choice(
    words("timing", {text: timing for text, timing in TIMINGS.items() if timing != "end_of_opponents_turn"}),
    words("published timing", {"[End of Your Opponent's Turn]": "end_of_opponents_turn"}),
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
any_ = rule("any", "any")
card = rule("card", "card/cards/card(s)")
comma = filler(",")
possessive = rule("possessive", "'s/'")
when = words("when", {"when": "when", "if": "if"})
total = rule("total", "total")
then = rule("then", "then")
participle = words("participle", {word: word for word in ("selected", "trashed", "returned")})

# Cards say "their" only of the opponent, or of an owner just named.
owner = words("owner", {"your opponent's": "opponent", "your": "self", "their": "opponent"})
either_owner = choice(rule("either player's", "your or your opponent's", make=lambda: "any"), owner)
area = words("area", {"hand": "hand", "trash": "trash", "deck": "deck"})
conjunction = words("conjunction", {"or": "or", "and": "and"})
end = words("end", {"top or bottom": "either", "top": "top", "bottom": "bottom"})
facing = words("facing", {"face-up": True, "face-down": False})

duration = words(
    "duration",
    {
        "during this turn": "turn",
        "during this battle": "battle",
        "until the start of your next turn": "start_of_your_next_turn",
        "until the end of your next turn": "end_of_your_next_turn",
        "until the end of your opponent's next turn": "end_of_opponents_next_turn",
        "until the end of your opponent's next End Phase": "end_of_opponents_next_end_phase",
    },
)

stat = words("stat", {"base cost": "base_cost", "base power": "base_power", "cost": "cost", "power": "power"})
or_beyond = words("bound", {"or less": "<=", "or more": ">="})
relation = rule("relation", "equal to", or_beyond, "than")

# A bound yields pairs of a comparison and a number, all of which must hold.
bound = choice(
    rule("range", number, "to", number, make=lambda low, high: ((">=", low), ("<=", high))),
    rule("bound", number, optional(or_beyond, default="=="), make=lambda value, comparison: ((comparison, value),)),
    rule("published less than", "less than", number, make=lambda value: (("<", value),)),
)


class Listing(NamedTuple):
    """ "A, B, or C"; with `conjoined`, "A, B, and C"."""

    items: tuple[str, ...]
    conjoined: bool = False


def listing(label: str, item: ParserElement) -> ParserElement:
    def make(first: tuple[str, ...], joint: str, last: tuple[str, ...]) -> Listing:
        return Listing(first + last, joint == "and")

    several = rule(f"several {label}s", series(item, ","), comma, conjunction, series(item, "or"), make=make)
    return choice(several, rule(f"one {label}", item, make=lambda only: Listing((only,))))


def any_of(listed: Listing) -> tuple[str, ...]:
    require(not listed.conjoined, "a list joined by 'or'")
    return listed.items


names = listing("name", name)
type_names = listing("type", type_name)
