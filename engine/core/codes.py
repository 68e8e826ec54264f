"""The engine's integer codes. They are `Final` ints in namespaces, which the compiler folds, and not enums, which it
cannot. None of them reaches a user or a file: the API's edge turns them into words."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

NONE: Final = -1  # no card, or no seat

# A card is a small int whose lowest bit is its owner's seat. The first four stand for DON!! cards in a cost area.
ACTIVE_DON: Final = 0
RESTED_DON: Final = 2
FIRST_LEADER: Final = 4
FIRST_CARD: Final = 6
MAX_CARDS: Final = 1024
MOVES_COUNTED: Final = 256  # a card's count of its changes of area starts again after this many

MAX_CHARACTERS: Final = 5
OPENING_HAND: Final = 5
DON_DECK_SIZE: Final = 10
LARGEST_DON_DECK: Final = 100  # that a card's text may ask for
DON_POWER: Final = 1000


class Area:
    DECK: Final = 0
    HAND: Final = 1
    TRASH: Final = 2
    LIFE: Final = 3
    LEADER: Final = 4
    CHARACTERS: Final = 5
    STAGE: Final = 6
    COST: Final = 7
    NOWHERE: Final = 8  # a Life card that is being checked for its Trigger (10-1-5-3)
    LOOKED: Final = 9  # only in targets


class Mark:
    """The bits of `State.marks`: a card's area, who knows what it is, and its facing among the Life cards."""

    AREA: Final = 15
    KNOWN_TO_0: Final = 16
    KNOWN_TO_BOTH: Final = 48
    FACE_UP: Final = 64


class Category:
    LEADER: Final = 1
    CHARACTER: Final = 2
    EVENT: Final = 4
    STAGE: Final = 8
    DON: Final = 16


class Flag:
    """Keywords and other yes-or-no properties of a card on the field."""

    RUSH: Final = 1
    BLOCKER: Final = 2
    DOUBLE_ATTACK: Final = 4
    BANISH: Final = 8
    RUSH_CHARACTER: Final = 16
    UNBLOCKABLE: Final = 32
    NEGATED: Final = 64
    ATTACKS_ACTIVE: Final = 128
    CANNOT_ATTACK: Final = 256
    CANNOT_BLOCK: Final = 512
    STAYS_RESTED: Final = 1024


class Side:
    """Relative to an ability's controller, so that `seat ^ side` is a seat."""

    SELF: Final = 0
    OPPONENT: Final = 1
    ANY: Final = 2


class End:
    TOP: Final = 0
    BOTTOM: Final = 1
    EITHER: Final = 2
    SHUFFLED: Final = 3


class Stat:
    COST: Final = 0
    BASE_COST: Final = 1
    POWER: Final = 2
    BASE_POWER: Final = 3
    COUNTER: Final = 4
    GIVEN_DON: Final = 5
    PRINTED_COUNTER: Final = 6


class Step:
    """What the game does next once no effect is under way."""

    CHOOSE_ORDER: Final = 0
    OPENING_EFFECTS: Final = 1
    OPENING_SHUFFLE: Final = 2
    MULLIGAN: Final = 3
    TURN_START: Final = 4
    REFRESH: Final = 5
    DON: Final = 6
    MAIN: Final = 7
    ATTACK: Final = 8
    BLOCK: Final = 9
    COUNTER_START: Final = 10
    COUNTER: Final = 11
    DAMAGE_START: Final = 12
    DAMAGE: Final = 13
    BATTLE_END: Final = 14
    BATTLE_CLEANUP: Final = 15
    END: Final = 16
    END_DELAYED: Final = 17
    END_CLEANUP: Final = 18


class Ask:
    """Kinds of decision, and what their options are."""

    NOTHING: Final = 0
    MAIN: Final = 1  # see Main
    BLOCK: Final = 2  # a card, or PASS
    COUNTER: Final = 3  # a card in hand, or PASS
    COUNTER_TARGET: Final = 4  # a card
    TRIGGER: Final = 5  # YES or PASS
    USE: Final = 6  # YES or PASS
    PICK: Final = 7  # a card, or PASS
    NUMBER: Final = 8  # the number
    MODE: Final = 9  # the mode's index
    END: Final = 10  # End.TOP or End.BOTTOM
    PLAYER: Final = 11  # a seat
    ORDER_CARDS: Final = 12  # the card to lie highest
    ORDER_EFFECTS: Final = 13  # an index into the waiting effects
    REPLACE: Final = 14  # an index into the replacements on offer, or PASS
    MAKE_ROOM: Final = 15  # a Character
    TAKE_DON: Final = 16  # a DON!! in the cost area, a card that holds one, or PASS
    MULLIGAN: Final = 17  # YES or PASS
    GO_FIRST: Final = 18  # YES or PASS


PASS: Final = -1
YES: Final = 1
YES_OR_NO: Final = vec[i64]([YES, PASS])
BOTH_ENDS: Final = vec[i64]([End.TOP, End.BOTTOM])


class Main:
    """Main Phase options. A slot is an index into `Player.field`. PASS ends the turn."""

    GIVE: Final = 0  # + slot
    ATTACK: Final = 8  # + attacker's slot * SLOTS + target's slot
    ACTIVATE: Final = 64  # + slot * ABILITIES + index into `Face.activated`
    PLAY: Final = 128  # + card
    SLOTS: Final = 7
    ABILITIES: Final = 8


class On:
    """Kinds of happening, as bits: one happening can be of several kinds."""

    PLAYED: Final = 1 << 0
    PLAYED_FROM_HAND: Final = 1 << 1
    PLAYED_FROM_TRASH: Final = 1 << 2
    KNOCKED_OUT: Final = 1 << 3
    REMOVED: Final = 1 << 4
    RETURNED_TO_HAND: Final = 1 << 5
    RESTED: Final = 1 << 6
    GIVEN_DON: Final = 1 << 7
    ATTACKS: Final = 1 << 8
    ATTACKED: Final = 1 << 9
    BLOCKS: Final = 1 << 10
    BATTLES: Final = 1 << 11
    BATTLE_ENDED: Final = 1 << 12
    DEALS_DAMAGE: Final = 1 << 13
    EVENT_ACTIVATED: Final = 1 << 14
    TRIGGER_ACTIVATED: Final = 1 << 15
    TAKES_DAMAGE: Final = 1 << 16
    DRAWS: Final = 1 << 17
    DISCARDS: Final = 1 << 18
    DON_RETURNED: Final = 1 << 19
    LIFE_REMOVED: Final = 1 << 20
    LIFE_TO_HAND: Final = 1 << 21
    LIFE_EMPTIED: Final = 1 << 22
    DECK_EMPTIED: Final = 1 << 23
    TURN_STARTS: Final = 1 << 24
    TURN_ENDS: Final = 1 << 25
    GAME_STARTS: Final = 1 << 26


class By:
    """What lies behind a happening. A cause is one of these, packed with a seat and a card by `ids.cause_of`."""

    RULE: Final = 0
    BATTLE: Final = 1
    EFFECT: Final = 2
    TRIGGER: Final = 3  # an effect too, but not a Character's or an Event's (ruling OP12-081#1)


class Change:
    """What has changed since the layers were last computed, and what a permanent effect reads."""

    DECK: Final = 1 << 0  # each pile's bit is `1 << area`
    HAND: Final = 1 << 1
    TRASH: Final = 1 << 2
    LIFE: Final = 1 << 3
    EFFECTS: Final = 1 << 4  # which continuous effects there are, so that it always calls for a computation
    FIELD: Final = 1 << 5  # which cards are on it
    TURN: Final = 1 << 6
    REST: Final = 1 << 7
    HISTORY: Final = 1 << 8  # the turn's happenings, or which cards are in a battle
    COST_AREA: Final = 1 << 9
    GIVEN_DON: Final = 1 << 10
    DON_DECK: Final = 1 << 11
    LASTING_POWER: Final = 1 << 12
    ANYTHING: Final = (1 << 13) - 1


class Layer:
    """The order in which continuous effects apply, so that each reads finished values."""

    NEGATION: Final = 0
    COST: Final = 1
    COST_FROM_COST: Final = 2
    BASE_POWER: Final = 3
    BASE_FROM_BASE: Final = 4
    POWER: Final = 5
    POWER_FROM_POWER: Final = 6
    FLAGS: Final = 7
    RULES: Final = 8
    DEPENDENT: Final = 9  # no layer: a bit of `Face.layers`, set if any of its statics `is_dependent`


class Value:
    """What the layers compute, as bits."""

    NEGATION: Final = 1
    COST: Final = 2
    BASE_POWER: Final = 4
    BONUS: Final = 8
    FLAGS: Final = 16
    ATTRIBUTES: Final = 32
    ALL: Final = 63


class Mod:
    """Kinds of continuous effect. Those from FIRST_RULE on are looked up when they matter, in `State.rules`."""

    POWER: Final = 0
    COST: Final = 1
    BASE_POWER: Final = 2
    FLAG: Final = 3
    ATTRIBUTE: Final = 4
    FIRST_RULE: Final = 5
    NO_KO: Final = 5
    NO_REMOVAL: Final = 6
    NO_REST: Final = 7
    NO_ATTACKING: Final = 8
    ONLY_ATTACKING: Final = 9
    DISCARD_TO_ATTACK: Final = 10
    NO_BLOCKING: Final = 11
    NO_PLAYING: Final = 12
    NO_PLAYING_FROM_HAND: Final = 13
    NO_PLAYING_BY_EFFECT: Final = 14
    NO_DRAWING: Final = 15
    NO_TAKING_LIFE: Final = 16
    NO_READYING_DON: Final = 17
    HAND_COST: Final = 18
    HAND_COUNTER: Final = 19
    DISCOUNT: Final = 20
    ONE_DISCOUNT: Final = 21
    ENTER_RESTED: Final = 22
    TIMING_NEGATED: Final = 23
    EMPTY_DECK_WINS: Final = 24
    EMPTY_DECK_WAITS: Final = 25
    EMPTY_DECK_HARMLESS: Final = 26
    FACE_UP_LIFE_TO_DECK: Final = 27
    DON_PHASE_GIFT: Final = 28
    REPLACEMENT: Final = 29


class Moment:
    """When a lasting effect ends, or a delayed one fires."""

    NEVER: Final = 0
    BATTLE_END: Final = 1
    TURN_END: Final = 2
    TURN_START: Final = 3
    REFRESHED: Final = 4
    MAIN_START: Final = 5


class Ending:
    NOT_YET: Final = 0
    LIFE: Final = 1
    DECK: Final = 2
    EFFECT: Final = 3
    CONCESSION: Final = 4
    LOOP: Final = 5


class Why:
    """Why a card moves, for the log."""

    DEAL: Final = 0
    DRAW: Final = 1
    PLAY: Final = 2
    EVENT: Final = 3
    COUNTER: Final = 4
    KO: Final = 5
    DAMAGE: Final = 6
    TRIGGER: Final = 7
    EFFECT: Final = 8
    MAKE_ROOM: Final = 9
    MULLIGAN: Final = 10


class Don:
    """Where a DON!! card is."""

    DECK: Final = 0
    ACTIVE: Final = 1
    RESTED: Final = 2
    GIVEN: Final = 3


class Manner:
    """How a card is put in its new area, as bits, for the log."""

    BOTTOM: Final = 1
    FACE_UP: Final = 2
    RESTED: Final = 4


class Note:
    """Kinds of log record, and what each keeps in a Record's fields besides `seat` and `card`."""

    TURN: Final = 0  # amount: the turn
    MOVE: Final = 1  # other: Manner bits; origin, to: Areas; why: a Why
    SHOW: Final = 2  # origin: the card's Area
    SHUFFLE: Final = 3
    ABILITY: Final = 4  # detail: the Ability
    ATTACK: Final = 5  # other: the target
    BLOCK: Final = 6
    REDIRECT: Final = 7
    COUNTER: Final = 8  # other: the target; amount: the power
    CLASH: Final = 9  # other: the target; amount, defence: their powers
    DAMAGE: Final = 10  # amount: the points
    REST: Final = 11  # amount: 1 if rested, 0 if set as active
    FLIP: Final = 12  # amount: 1 if face-up
    DON: Final = 13  # card, other: the taker and the giver; amount: how many; origin, to: each a Don
    MODIFY: Final = 14  # amount: the value; until: a Moment; detail: the Modifier
    MULLIGAN: Final = 15
    GAME_END: Final = 16  # seat: the winner; why: the Ending
    TURN_END: Final = 17  # amount: the turn
