"""The cards that tests put around the card under test. Each has one name, in every test file.

A card that only one file needs is defined in that file.
"""

from functools import partial

from optcg.effects.atoms import Ability, EveryIdentity, Timing
from optcg.testing import Board, InPlay, invent

invent_leader = partial(invent, category="leader")
invent_stage = partial(invent, category="stage")
invent_event = partial(invent, category="event", cost=0)


def invent_permanent(*actions, **facts):
    """A card whose one ability is permanent, and is given as atoms."""
    return invent([Ability("1", actions=actions)], **facts)


def invent_timed(timing, *actions, **facts):
    """A card whose one ability has that timing and no cost, and is given as atoms."""
    return invent([Ability("1", (Timing(timing),), (), actions)], **facts)


def leader_of(*types, name=None):
    return invent_leader(name=name, types=types)


# Invented Characters with no text. Unless it says otherwise, each is red, costs 1, and has 5000 power and no Counter.

ALLY, FRIEND = invent(name="Ally"), invent(name="Friend")  # for my side
FOE, RIVAL = invent(name="Foe"), invent(name="Rival")  # for the opponent's
ANN, BOB, CAT = invent(name="Ann"), invent(name="Bob"), invent(name="Cat")  # for either
SPARE = invent(name="Spare", cost=11)  # never playable, like FILLER, but can be told from it
GIANT = invent(name="Giant", cost=8, power=10000)
CREWMAN = invent(name="Crewman", cost=9, types=["Rocks Pirates"])
COUNTER_1000 = invent(name="Counter 1000", counter=1000)
COST_0, COST_1, COST_2, COST_3, COST_4, COST_5, COST_6, COST_7, COST_8, COST_9 = (
    invent(name=f"Cost {cost}", cost=cost) for cost in range(10)
)
POWER_0, POWER_1000, POWER_2000, POWER_3000, POWER_4000, POWER_5000, POWER_6000, POWER_7000, POWER_8000, POWER_9000 = (
    invent(name=f"Power {power}", power=power) for power in range(0, 10000, 1000)
)

# Invented cards with one ability. The Events cost nothing.

WALL = invent("[Blocker]", name="Wall", power=6000)
DRAWS_ON_PLAY = invent("[On Play] Draw 1 card.", cost=0)
WITH_TRIGGER = invent("[Trigger] Draw 1 card.", power=4000)
EVERYONE = invent_leader([Ability("1", actions=(EveryIdentity(),))], name="Everyone")  # all names, types, attributes
KO = invent_event("[Main] K.O. up to 1 of your opponent's Characters.")
BOUNCE = invent_event("[Main] Return up to 1 Character to the owner's hand.")
DRAW = invent_event("[Main] Draw 1 card.")
DISCARD = invent_event("[Main] Trash 1 card from your hand.")
TAKE_LIFE = invent_event("[Main] Add 1 card from the top of your Life cards to your hand.")
PLAY_FROM_HAND = invent_event("[Main] Play up to 1 Character card from your hand.")
PLAY_FROM_TRASH = invent_event("[Main] Play up to 1 Character card from your trash.")
GUARD = invent_event("[Counter] Your Leader gains +1000 power during this battle.")

# Real Characters with no text and a +1000 Counter. All but Lola are red.

KAROO = "ST01-003"  # cost 1, 3000 power
VIVI = "ST01-009"  # cost 2, 4000 power
ROBIN = "ST01-008"  # cost 3, 5000 power
FRANKY = "ST01-010"  # cost 4, 6000 power
KINGDEW = "OP02-006"  # cost 5, 7000 power
THATCH = "OP02-007"  # cost 6, 8000 power
LOLA = "OP06-094"  # cost 4, 6000 power, Thriller Bark Pirates

# Real Characters with an ability.

BLOCKER = "ST01-006"  # cost 1, 1000 power
PACIFISTA = "OP01-075"  # cost 4, 5000 power, [Blocker]
FUKUROU = "OP03-088"  # cost 3, 3000 power, [Blocker]; effects cannot K.O. it
RUSHER = "OP01-025"  # cost 3, 5000 power
DOUBLE_ATTACKER = InPlay("OP03-025", don=1)  # cost 6, 7000 power before its DON!!
DRAWS_ON_KO = "OP01-080"  # cost 3, 4000 power
PLAYS_ITSELF = "OP04-111"  # by its Trigger; cost 5, 3000 power
NOTICES_KO = "EB01-047"  # draws a card and trashes one when any Character is K.O.'d
RESTS_TO_ACTIVATE = "OP10-016"  # cost 2, 3000 power
PAGE_ONE = "OP04-053"  # with a DON!!, draws when its player activates an Event, and puts a card under the deck
KYROS = "OP04-082"  # cost 3; may rest the Leader in place of his K.O.; under Rebecca, [On Play] K.O.s a cost of 1
YAMATO = "OP02-042"  # cost 4; [On Play] rests a Character; also named Kouzuki Oden
TSURU = "OP02-106"  # cost 1; [On Play] -2 cost to an opposing Character
VIOLA = "EB01-052"  # cost 2; [On Play] may look at and reorder the opposing Life cards
OTAMA = "OP01-006"  # cost 1; [On Play] -2000 power to an opposing Character
O_NAMI = "OP06-101"  # cost 2; [On Play] gives [Banish]
JACK = "OP01-102"  # [When Attacking] DON!! -1: the opponent trashes a card from hand
LIFE_SANJI = "OP01-013"  # [Activate: Main] takes a Life card into hand as its cost
WIPES_THE_FIELD = "OP01-094"  # cost 10; DON!! -6: K.O.s all other Characters, under an Animal Kingdom Pirates Leader
READY_TO_WIPE = Board(leader=leader_of("Animal Kingdom Pirates"), hand=[WIPES_THE_FIELD], don=10)

# Real Leaders.

DOFLAMINGO_LEADER = "OP04-019"  # sets 2 DON!! as active at the end of his turn
NAMI_LEADER = "OP03-040"  # wins when her deck runs out

# Real Events, and a Stage.

JET_PISTOL = "ST01-015"  # cost 4, also as a Trigger: K.O. an opposing Character with 6000 power or less
SABLES = "ST03-015"  # cost 4, also as a Trigger: return any Character of cost 7 or less to hand
RAGING_TIGER = "OP06-058"  # cost 7: up to 2 Characters of cost 6 or less go under the deck
STRAW_SWORD = "ST02-017"  # cost 2: rest an opposing Character
ICE_AGE = "OP02-117"  # cost 1: -5 cost to an opposing Character for the turn
GUARD_POINT = "ST01-014"  # a Counter of cost 1 for +3000; its Trigger gives +1000
RED_HAWK = "OP01-026"  # a Counter of cost 2 for +4000, which then K.O.s a Character with 4000 power or less
PAD_CANNON = "ST03-016"  # a Counter of cost 2, also as a Trigger: return any Character of cost 3 or less to hand
BLACK_VORTEX = "OP09-097"  # a Counter of cost 2: negate an opposing card and give it -4000; its Trigger only negates
UPPER_YARD = "OP05-117"  # a Stage of cost 1 that searches the top 5 cards when played
