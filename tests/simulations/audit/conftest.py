"""A stand-in for the OPTCGSim client, which writes logs in its format and knows no rules."""

import random
import re

import pytest

import optcg
from optcg import events
from optcg.engine.api.events import events_of
from optcg.engine.core.codes import Ask, Ending
from optcg.engine.core.ids import card_of
from optcg.engine.lowering.ruleset import table_for
from optcg.engine.rules import machine
from optcg.simulations.audit.verdicts import audit_text

# In the order of the client's numbers for them.
ZONES = ["deck", "hand", "characters", "life", "don_deck", "cost", "trash", "stage", "leader", "given"]
LEADER_SLOT = 99


def tag(number):
    return f'Some "Name" ["{number}">{number}]'


class Client:
    """Decks are listed from the top down."""

    def __init__(self, leaders, decks, names=("You", "Opponent")):
        self.leaders, self.names, self.serial = leaders, names, 0
        self.piles = [{zone: [] for zone in ZONES} | {"deck": list(deck)[::-1]} for deck in decks]
        self.lines = ["Version is 1.42c", "RZ1|HDR|1.42c|2|RZ1"]
        for seat in range(2):
            self.say(seat, f"Leader is {tag(leaders[seat])}")

    @property
    def text(self):
        return "\n".join(self.lines) + "\n"

    def say(self, seat, words):
        self.lines.append(f"[{self.names[seat]}] {words}")

    def _log(self, seat, card, origin, origin_index, to, to_index, rested=False):
        self.serial += 1
        places = (ZONES.index(origin), origin_index, ZONES.index(to), to_index)
        fields = (self.serial, seat + 1, card, *places, 1, 1, int(rested), 0, 0)
        sizes = [len(self.piles[seat][zone]) for zone in ZONES]
        self.lines.append("|".join(map(str, ("RZ1", *fields))))
        self.lines.append("|".join(map(str, ("RZ1", "CHK", self.serial, seat + 1, *sizes))))

    def move(self, seat, origin, to, card=None, index=None, to_index=None):
        """Moves the card with that number or index, or else the top one."""
        source, target = self.piles[seat][origin], self.piles[seat][to]
        if index is None:
            index = len(source) - 1 if card is None else source.index(card)
        card = source.pop(index)
        to_index = len(target) if to_index is None else to_index
        target.insert(to_index, card)
        self._log(seat, card, origin, index, to, to_index)

    def shuffle(self, seat, bottom_up):
        for place, card in enumerate(bottom_up):
            self.move(seat, "deck", "deck", index=self.piles[seat]["deck"].index(card, place), to_index=place)

    def don(self, seat, origin, to, count=1, giver=0, taker=0, rested=False):
        """`giver` and `taker` are slots in the Character area."""
        for _ in range(count):
            self._log(seat, "Don", origin, 100 * giver, to, 100 * taker, rested)

    def deal(self):
        for zone in ("hand", "life"):
            for seat in range(2):
                for _ in range(5):
                    self.move(seat, "deck", zone)

    def begin_turn(self, seat, don=2, draw=True):
        if draw:
            self.move(seat, "deck", "hand")
        self.don(seat, "don_deck", "cost", don)
        self.say(seat, f"Draw {don} Don")

    def deploy(self, seat, card, cost):
        self.don(seat, "cost", "cost", cost, rested=True)
        self.say(seat, f"Deploy {tag(card)}")
        self.move(seat, "hand", "characters", card)

    def attach(self, seat, card, count):
        slot = LEADER_SLOT if card == self.leaders[seat] else self.piles[seat]["characters"].index(card)
        self.don(seat, "cost", "given", count, taker=slot)
        self.say(seat, f"Attach {count} Don to {tag(card)} ({count} Total)")

    def attack(self, seat, attacker, target):
        self.say(seat, f"{tag(attacker)} attacking {tag(target)}")

    def block(self, seat, card):
        self.say(seat, f"{tag(card)} Blocks")

    def counter(self, seat, card, value):
        self.say(seat, f"Discard {tag(card)} for Counter {value}")
        self.move(seat, "hand", "trash", card)

    def clash(self, attacker, attack, defender, defence):
        self.lines.append(f"{tag(attacker)}[{attack}] vs {tag(defender)}[{defence}]")
        if attack < defence:
            self.lines.append("Attack Fails")

    def hit(self, seat):
        self.lines.append(f"{tag(self.leaders[seat])} hit for 1 damage")
        self.move(seat, "life", "hand")

    def end_turn(self, seat):
        for piles in self.piles:
            for name, zone in (("Hand", "hand"), ("Board", "characters"), ("Trash", "trash")):
                self.lines.append(f"[] {name}: [{','.join(piles[zone])}]")
            self.lines.append(f"[] Life: {len(piles['life'])}")
        self.say(seat, "End Turn")


DON_ZONES = {"deck": "don_deck", "active": "cost", "rested": "cost", "given": "given"}


class Spectator:
    """Plays a random game in the engine, and logs only what the client would."""

    def __init__(self, decks, seed, turns):
        chance = random.Random(seed)
        state = table_for(optcg.load_ruleset(), *decks)
        self.numbers = [face.number for face in state.faces]
        self.piles = [{zone: [] for zone in ZONES} | {"deck": state.player(seat).deck.copy()} for seat in range(2)]
        top_down = [[self.numbers[card] for card in reversed(piles["deck"])] for piles in self.piles]
        self.client = Client([deck.leader for deck in decks], top_down)
        self.orders, self.is_refreshing, self.source = [], False, None
        state.log = []
        state.shuffler = lambda state, seat: self._shuffled(chance, state.player(seat).deck)
        machine.begin(state, seed, seed % 2)
        while state.ending == Ending.NOT_YET and state.turn <= turns:
            is_counter_target = state.asking == Ask.COUNTER_TARGET  # the client offers only the defender
            machine.apply(state, card_of(state.defender) if is_counter_target else chance.choice(state.options))
        for event in events_of(state, state.log):
            self._write(event)

    def _shuffled(self, chance, deck):
        self.orders.append(chance.sample(deck, len(deck)))
        return self.orders[-1].copy()

    def _write(self, event):
        client = self.client
        match event:
            case events.Shuffled(seat):
                self.piles[seat]["deck"] = self.orders.pop(0)
                client.shuffle(seat, [self.numbers[each] for each in self.piles[seat]["deck"]])
            case events.Moved():
                self._write_move(event)
            case events.DonMoved():
                self._write_don(event)
            case events.TurnBegan():
                self.is_refreshing = True
            case events.AbilityUsed(seat, card):
                self.source = card.number
                client.say(seat, f"{tag(card.number)}: Uses an effect")
            case events.Modified(seat, card, "power", value) if card:
                client.say(seat, f"{tag(self.source)}: Buff {tag(card.number)} {value}")
            case events.Attacked(seat, card, target):
                client.attack(seat, card.number, target.number)
            case events.Blocked(seat, card):
                client.block(seat, card.number)
            case events.Countered(seat, card, power=power):
                client.say(seat, f"Discard {tag(card.number)} for Counter {power}")
            case events.Clashed(_, card, power, target, target_power):
                client.clash(card.number, power, target.number, target_power)
            case events.TurnEnded(seat):
                client.end_turn(seat)

    def _write_move(self, event):
        origin, to = ("hand" if area == "nowhere" else area for area in (event.origin, event.to))
        piles = self.piles[event.seat]
        index = piles[origin].index(event.card.copy)
        piles[origin].pop(index)
        to_index = 0 if event.bottom else len(piles[to])
        piles[to].insert(to_index, event.card.copy)
        self.client.move(event.seat, origin, to, index=index, to_index=to_index)
        self.is_refreshing = self.is_refreshing and event.reason != "draw"

    def _write_don(self, event):
        if (event.origin, event.to) != ("rested", "active") or not self.is_refreshing:
            origin, to = DON_ZONES[event.origin], DON_ZONES[event.to]
            giver, taker = self._slot(event.seat, event.giver), self._slot(event.seat, event.taker)
            self.client.don(event.seat, origin, to, event.count, giver, taker, event.to == "rested")
        if event.origin == "deck":
            self.is_refreshing = False
            self.client.say(event.seat, f"Draw {event.count} Don")

    def _slot(self, seat, card):
        characters = self.piles[seat]["characters"]
        return characters.index(card.copy) if card and card.copy in characters else LEADER_SLOT


def as_client_1_45(text, refresh_at=0, keeps_sem=True):
    """An older client's log with the habits of 1.45. `refresh_at` is 0 after "End Turn", or so many lines before it."""
    lines = ["RZ1|HDR|1.45a|2|RZ1", "RZ1|PLY|1||", "RZ1|PLY|2||"]
    for seat in (1, 2):
        lines += [f"RZ1|0|{seat}||8|0|8|0|1|1|0|0|0|{seat}", f"RZ1|CHK|0|{seat}|0|0|0|0|10|0|0|0|1|0"]
    seat = int(re.search(r"^RZ1\|\d+\|(\d)\|Don\|4\|", text, re.MULTILINE)[1])
    for line in text.splitlines():
        if " attacking " in line:
            lines += [f"RZ1|COMBAT|0|{seat}|1|2", f"RZ1|0|{seat}|ST01-001|8|0|8|0|1|1|1|0|0"]
        elif "] Deploy " in line:
            lines += [f"RZ1|SEM|0|{seat}|play", f"RZ1|0|{3 - seat}||2|0|2|0|1|1|0|1000|0"]
        lines.append(line)
        if line.endswith("] End Turn"):
            seat = 3 - seat
            place = len(lines)
            while place > len(lines) - refresh_at and re.search(
                r"\] (End Turn|Hand|Board|Trash|Life)", lines[place - 1]
            ):
                place -= 1
            lines[place:place] = [f"RZ1|0|{seat}|ST01-001|8|0|8|0|1|1|0|0|0", f"RZ1|0|{seat}|Don|5|0|5|0|1|1|0|0|0"]
    serial = 0
    for place, line in enumerate(lines):
        if numbered := re.match(r"(RZ1\|(CHK\||COMBAT\||SEM\|)?)\d+", line):
            serial += numbered[2] != "CHK|"
            lines[place] = f"{numbered[1]}{serial}{line[numbered.end() :]}"
    return "\n".join(line for line in lines if keeps_sem or "|SEM|" not in line)


@pytest.fixture
def newer():
    return as_client_1_45


@pytest.fixture
def random_log():
    return lambda decks, seed, turns=8: Spectator(decks, seed, turns).client.text


@pytest.fixture
def opening():
    """Makes a client with two turns logged. Seat 0 has played Karoo, and seat 1 the Blocker Bege. Turn 3 has begun."""

    def make(names=("You", "Opponent"), fifth_card="ST01-005", top_life="ST01-009"):
        red = ["ST01-003", "ST01-008", "ST01-008", "ST01-005", fifth_card, *["ST01-009"] * 45]
        red[9] = top_life
        green = ["ST02-004", "ST02-002", "ST02-002", "ST02-011", "ST02-011", *["ST02-012"] * 45]
        client = Client(["ST01-001", "ST02-001"], [red, green], names)
        client.deal()
        client.begin_turn(0, don=1, draw=False)
        client.deploy(0, "ST01-003", 1)
        client.end_turn(0)
        client.begin_turn(1)
        client.deploy(1, "ST02-004", 1)
        client.end_turn(1)
        client.begin_turn(0)
        return client

    return make


@pytest.fixture
def short_game(opening):
    """Makes a legal log of three turns and two battles."""

    def make(names=("You", "Opponent")):
        client = opening(names)
        client.attach(0, "ST01-003", 2)
        client.attack(0, "ST01-003", "ST02-001")
        client.counter(1, "ST02-002", 1000)
        client.clash("ST01-003", 5000, "ST02-001", 6000)
        client.attack(0, "ST01-001", "ST02-001")
        client.clash("ST01-001", 5000, "ST02-001", 5000)
        client.hit(1)
        client.end_turn(0)
        client.begin_turn(1)
        client.say(1, "Concedes!")
        client.lines.append("GameOver")
        return client.text

    return make


@pytest.fixture
def verdicts():
    return lambda text: [audited.verdict for audited in audit_text(text, "game.log", optcg.load_ruleset())]
