"""Every fact that the network reads. Powers are in thousands, and a side is 0 for the deciding seat's own."""

from typing import Final

from optcg.simulations.features.sparse.rows import Table
from optcg.simulations.features.sparse.verbs import VERBS

_SIDES: Final = 2
_ASKS: Final = 20
_FLAGS: Final = 12
_RULES: Final = 32


class In:
    """A card's roles in a position. Those that come in pairs take a side."""

    LEADER: Final = 0
    FIELD: Final = 2
    HAND: Final = 4
    OWN_TRASH: Final = 6
    OWN_NEXT: Final = 7  # known to lie on top of the deck or of the Life cards
    SOURCE: Final = 8  # of the question
    ATTACKER: Final = 9
    DEFENDER: Final = 10
    OPPOSING_NEXT: Final = 11  # known to lie on top of their Life cards
    ROLES: Final = 12


POSITION: Final = Table("position", In.ROLES)

ASKED: Final = POSITION.kind("asked, by turn player", _ASKS, _SIDES)
ASKED_ABOUT: Final = POSITION.kind("verb asked about", 1, VERBS)
TURN: Final = POSITION.number("turn, by who went first", 0, 20, _SIDES)
EXTRA_TURN: Final = POSITION.kind("extra turn", _SIDES)
ACTIVATIONS: Final = POSITION.number("activations", 0, 8)

LIFE: Final = POSITION.number("life, by side and turn player", 0, 8, _SIDES * _SIDES)
LIFE_RACE: Final = POSITION.number("life, by the opponent's", 0, 5, 6)
FACE_UP_LIFE: Final = POSITION.number("face-up life", 0, 3, _SIDES)
HAND: Final = POSITION.number("hand", 0, 14, _SIDES)
DECK: Final = POSITION.number("deck", 0, 40, _SIDES)
TRASH: Final = POSITION.number("trash", 0, 30, _SIDES)
DON: Final = POSITION.number("DON!! on the field", 0, 10, _SIDES)
DON_LEAD: Final = POSITION.number("lead in DON!!", -6, 6)
ACTIVE_DON: Final = POSITION.number("active DON!!, by side and turn player", 0, 10, _SIDES * _SIDES)
RESTED_DON: Final = POSITION.number("rested DON!!", 0, 10, _SIDES)
DON_DECK: Final = POSITION.number("DON!! deck", 0, 10, _SIDES)
FROZEN_DON: Final = POSITION.number("frozen DON!!", 0, 3, _SIDES)
CHARACTERS: Final = POSITION.number("Characters", 0, 5, _SIDES)
BLOCKERS: Final = POSITION.number("active Blockers", 0, 4, _SIDES)
RULE: Final = POSITION.kind("rule in force", _RULES, _SIDES)
DELAYED: Final = POSITION.kind("delayed effect", _SIDES)

LEADER_POWER: Final = POSITION.number("Leader's power, by side and rest", 3, 12, _SIDES * 2)
LEADER_FLAG: Final = POSITION.kind("Leader's flag", _FLAGS, _SIDES)
POWER: Final = POSITION.number("Character's power, by side and rest", 0, 13, _SIDES * 2)
COST: Final = POSITION.number("Character's cost", 0, 12, _SIDES)
FLAG: Final = POSITION.kind("Character's flag, by side and rest", _FLAGS, _SIDES * 2)
GIVEN_DON: Final = POSITION.number("DON!! over a card's need, by side and for Leaders", -2, 0, _SIDES * 2)
SPENT: Final = POSITION.kind("spent card's category", 3, _SIDES)

ATTACKS: Final = POSITION.number("attacks to come, by side and turn player", 0, 6, _SIDES * _SIDES)
ATTACK_MARGIN: Final = POSITION.number("attack's margin, by side and turn player", -6, 8, _SIDES * _SIDES)
SPARE_ATTACKS: Final = POSITION.number("attacks over Life and Blockers, likewise", -5, 4, _SIDES * _SIDES)
THREAT: Final = POSITION.number("Counters to survive, likewise", 0, 20, _SIDES * _SIDES)
THREAT_UNMET: Final = POSITION.number("Counters to survive over those held, likewise", -8, 8, _SIDES * _SIDES)
PARRY: Final = POSITION.number("swing of unused defensive effects, likewise", 1, 3, _SIDES * _SIDES)
KNOWN_TRIGGER: Final = POSITION.kind("whether the known top Life card has a Trigger", 2, _SIDES)

COUNTERS: Final = POSITION.number("Counters in hand", 0, 16)
PLAYABLE: Final = POSITION.number("cost in hand over next turn's DON!!", -8, 3)

BATTLE: Final = POSITION.number("battle's margin, by turn player and for Leaders", -4, 10, _SIDES * 2)
BATTLE_FLAG: Final = POSITION.kind("attacker's flag", _FLAGS, _SIDES)
COUNTERS_OVER: Final = POSITION.number("Counters over the battle's need", -3, 10)


class As:
    """A card's roles in a move."""

    PLAYED: Final = 0
    ACTIVATED: Final = 1
    ATTACKER: Final = 2
    TARGET: Final = 3  # an opposing card
    BLOCKER: Final = 4
    SPENT: Final = 5  # from the hand
    FETCHED: Final = 6  # from the deck, the trash or the Life cards
    HELPED: Final = 7  # an own card on the field
    GIVEN_UP: Final = 8  # likewise
    SOURCE: Final = 9
    ROLES: Final = 10


class Kind:
    """Kinds of move in the Main Phase."""

    END: Final = 0
    PLAY: Final = 1
    ACTIVATE: Final = 2
    ATTACK: Final = 3
    GIVE: Final = 4
    GIFTS: Final = 5  # how many DON!! go with an attack
    KINDS: Final = 6


MOVE: Final = Table("move", As.ROLES)

MAIN_MOVE: Final = MOVE.kind("Main Phase move", Kind.KINDS)
ANSWER: Final = MOVE.kind("answer or pass", 2, _ASKS)
DON_LEFT: Final = MOVE.number("DON!! left", 0, 10, Kind.KINDS)
ATTACKS_LEFT: Final = MOVE.number("other attacks left", 0, 5, Kind.KINDS)
BEST_PLAY_LEFT: Final = MOVE.number("dearest play left", 0, 10, Kind.KINDS)
BEST_PLAY_LOST: Final = MOVE.number("fall in the dearest play", 0, 8, Kind.KINDS)
DON_BEYOND_PLAY: Final = MOVE.number("DON!! beyond the dearest play", 0, 6, Kind.KINDS)
EVENT_HELD: Final = MOVE.kind("Counter Event stays payable", 2, Kind.KINDS)
DISCOUNT: Final = MOVE.number("discount", 0, 5)
ROOM: Final = MOVE.number("cheapest Character on a full field", 0, 8)
COPIES: Final = MOVE.number("copies in hand", 1, 3, _ASKS)
COPIES_FIELDED: Final = MOVE.number("copies on the field", 0, 2)
NTH_ABILITY: Final = MOVE.kind("which ability", 3)
HITS_LEFT: Final = MOVE.number("other attacks that the DON!! left make hit", 0, 5, Kind.KINDS)
PLAYS_LEFT: Final = MOVE.number("other plays that the DON!! left pay for", 0, 4, Kind.KINDS)
ACTIVATION_LEFT: Final = MOVE.kind("category of another card to activate", 5, Kind.KINDS)

THREAT_LEFT: Final = MOVE.number("Counters to survive the rest, over the opposing hand", -6, 10, Kind.KINDS)
THREAT_LOST: Final = MOVE.number("fall in the Counters to survive", -1, 6, Kind.KINDS)
DANGER_LEFT: Final = MOVE.number("own Counters to survive over those left, by turn player", -6, 6, _SIDES)

HIT: Final = MOVE.number("margin, for Leaders", -7, 8, 2)
BEST_HIT: Final = MOVE.number("margin with all DON!!, for Leaders", -2, 12, 2)
EXPOSURE: Final = MOVE.number("opposing attackers that could hit it unaided", 0, 4)
WEAKER_ATTACKERS: Final = MOVE.number("weaker attackers left", 0, 3)
GIFTS: Final = MOVE.number("gifts", 0, 10)
GIFTED_HIT: Final = MOVE.number("margin with gifts, for Leaders", -3, 10, 2)
PARRIED_HIT: Final = MOVE.number("margin with gifts after a defensive effect, for Leaders", -3, 6, 2)
HIT_BY_HAND: Final = MOVE.number("margin with gifts, by the opposing hand", -1, 8, 8)
HIT_BY_LIFE: Final = MOVE.number("margin with gifts on a Leader, by Life", -1, 8, 4)
DON_BY_ATTACKS: Final = MOVE.number("DON!! left, by other attacks", 0, 10, 5)
DON_BEYOND_HITS: Final = MOVE.number("DON!! beyond what the other attacks need", -4, 6)
DON_NEED: Final = MOVE.number("DON!! over the card's need", -2, 1, Kind.KINDS)

UNIT_POWER: Final = MOVE.number("power", 0, 13, _SIDES)
UNIT_COST: Final = MOVE.number("cost", 0, 12, _SIDES)
UNIT_FLAG: Final = MOVE.kind("flag", _FLAGS, _SIDES)
UNIT_STATE: Final = MOVE.kind("Leader, rested, to attack, attacking, attacked, given DON!!, new", 7, _SIDES)
UNIT_HIT: Final = MOVE.number("margin over the opposing Leader", -4, 6, _SIDES)
UNIT_ON_KO: Final = MOVE.kind("verb of its [On K.O.], by side", _SIDES, VERBS)
UNIT_AT_RISK: Final = MOVE.number("margin over it of the best attack left, with all DON!!", -3, 6)
UNAFFECTED: Final = MOVE.kind("picked to no effect", _SIDES)
POWER_AFTER: Final = MOVE.number("power after the effect", 0, 13, _SIDES)
HIT_AFTER: Final = MOVE.number("margin over the opposing Leader after the effect", -4, 6, _SIDES)
REACH_AFTER: Final = MOVE.number("best attacker's margin over it after the effect", -4, 4)
BATTLE_AFTER: Final = MOVE.number("battle's margin after the effect, by turn player and for a hit", -3, 6, _SIDES * 2)

BLOCKED: Final = MOVE.number("attack's margin over the Blocker", -5, 8)
REDIRECTED: Final = MOVE.number("attack's margin over a new target, for Leaders", -4, 6, 2)
COUNTERED: Final = MOVE.number("margin left, by the Counter", -4, 8, 5)
UNDEFENDED: Final = MOVE.number("margin let through, by Life or for Characters", -1, 8, 6)
CARDS_TO_DEFEND: Final = MOVE.number("cards that a defence takes", 0, 5, 2)
EVENT_PRICE: Final = MOVE.number("Counter Event's price", 0, 4)

PICKED_FOR: Final = MOVE.kind("picked, by side, or not, by verb", 3, VERBS)
PICKED_SO_FAR: Final = MOVE.number("picked so far, for a pass", 0, 4)
PICKED_FROM: Final = MOVE.kind("area picked from", 10, _SIDES)
PICKED_COST: Final = MOVE.number("cost over next turn's DON!!", -8, 4, 2)
PICKED_COST_NOW: Final = MOVE.number("cost over the active DON!!", -4, 1)
BEST_NEXT_PLAY: Final = MOVE.number("cost over the dearest other play of next turn", -3, 5, 2)
NUMBER: Final = MOVE.number("number", 0, 10)
NUMBER_SHORT: Final = MOVE.number("number short of the highest", 0, 5)
NUMBER_FOR: Final = MOVE.kind("none, some or all, by verb", 3, VERBS)
INDEX: Final = MOVE.kind("mode, end or side", 4, _ASKS)
DON_TAKEN: Final = MOVE.kind("active or rested DON!!", 2, _SIDES)

WOULD: Final = MOVE.kind("would: act, or find 0 to 3 cards", 5, VERBS)
WOULD_REACH: Final = MOVE.number("dearest card found: own, opposing or off the field", 0, 10, 3)
WOULD_FAIL: Final = MOVE.kind("usable, unusable, condition holds, fails", 4)
BROUGHT_IN_REACH: Final = MOVE.number("dearest card brought within a removal's reach, by power or cost", -1, 9, 2)
FORFEITS: Final = MOVE.number("attacks forfeited", 0, 4)
DON_CHANGE: Final = MOVE.number("change in DON!!", -4, 5)
NEXT_DON_CHANGE: Final = MOVE.number("change in next turn's DON!!", -4, 3)
NEXT_PLAY_CHANGE: Final = MOVE.number("change in next turn's dearest play", -5, 5)


class Unseen:
    """A card's roles in what only the critic sees, in training. Those that come in pairs take a side."""

    OPPOSING_HAND: Final = 0
    LIFE: Final = 1
    NEXT_DRAW: Final = 3
    ROLES: Final = 5


SECRETS: Final = Table("secrets", Unseen.ROLES)

OPPOSING_COUNTERS: Final = SECRETS.number("opposing Counters", 0, 16)
OPPOSING_THREAT_UNMET: Final = SECRETS.number("Counters to survive over those held, by turn player", -8, 8, _SIDES)
OPPOSING_COUNTERS_OVER: Final = SECRETS.number("opposing Counters over the battle's need", -3, 10)

TABLES: Final = [POSITION, MOVE, SECRETS]
