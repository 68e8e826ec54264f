"""The pending decision as users see it, with options that say what they mean."""

from collections import Counter
from functools import lru_cache
from typing import Literal

import msgspec

from optcg.effects import atoms
from optcg.engine.api.naming import AREA_NAMES, DECISION_KINDS, AreaName, DecisionKind
from optcg.engine.core.codes import NONE, PASS, Area, Ask, Category, End, Main
from optcg.engine.core.frames import Frame, Waiting
from optcg.engine.core.ids import attacker_slot, card_of, known_to, owner_of, target_slot
from optcg.engine.core.state import State
from optcg.engine.ops.don import GiveDon
from optcg.engine.rules.auto_effects import Queue
from optcg.engine.rules.damage import Damaging
from optcg.engine.rules.don import is_don, is_rested_don
from optcg.engine.rules.layers import counter_in_hand
from optcg.engine.rules.replacement import Replacing
from optcg.engine.rules.zones import pile

OptionKind = Literal[
    "play",
    "give_don",
    "attack",
    "activate",
    "end_turn",
    "yes",
    "pass",
    "card",
    "active_don",
    "rested_don",
    "number",
    "mode",
    "top",
    "bottom",
    "player",
    "effect",
]


class CardRef(msgspec.Struct, frozen=True, omit_defaults=True):
    """A card as the deciding player sees it. `number` is None if they cannot see its face.

    `position` tells apart Characters, from 0 in the order in which they were played, and unseen cards, from the top.
    `zone` is None for the source of an effect that has moved since.
    """

    seat: int
    zone: AreaName | None = None
    number: str | None = None
    position: int = 0


class Option(msgspec.Struct, frozen=True, omit_defaults=True):
    """One legal answer. `value` is a number, a mode's index or a seat; `ability` is an ability's id on `card`."""

    kind: OptionKind
    card: CardRef | None = None
    target: CardRef | None = None
    ability: str | None = None
    value: int | None = None
    label: str = ""

    def __str__(self) -> str:
        return self.label


class Decision(msgspec.Struct, frozen=True):
    """Who decides, what about, and the legal options. `source` is the card that the question comes from."""

    seat: int
    kind: DecisionKind
    prompt: str
    options: tuple[Option, ...]
    source: CardRef | None = None

    def __str__(self) -> str:
        return f"{self.prompt} [{' | '.join(option.label for option in self.options)}]"


def meaning(option: Option) -> Option:
    """The option without its wording, which may change from release to release."""
    return msgspec.structs.replace(option, label="")


_PROMPTS = {
    Ask.GO_FIRST: "Go first?",
    Ask.MULLIGAN: "Redraw your hand?",
    Ask.MAIN: "Main Phase",
    Ask.BLOCK: "Block?",
    Ask.COUNTER: "Use a Counter?",
    Ask.COUNTER_TARGET: "Which card gains the Counter's power?",
    Ask.TRIGGER: "Activate the Trigger?",
    Ask.USE: "Use this effect?",
    Ask.PICK: "Pick a card",
    Ask.NUMBER: "How many?",
    Ask.MODE: "Choose one",
    Ask.END: "Top or bottom?",
    Ask.PLAYER: "Whose cards?",
    Ask.ORDER_CARDS: "Which card lies highest?",
    Ask.ORDER_EFFECTS: "Which effect resolves next?",
    Ask.REPLACE: "Use a replacement effect?",
    Ask.MAKE_ROOM: "Trash which Character to make room?",
    Ask.TAKE_DON: "Which DON!! card?",
}
_YES_OR_NO = (Ask.GO_FIRST, Ask.MULLIGAN, Ask.TRIGGER, Ask.USE)
_REFUSALS = {Ask.BLOCK: "No block", Ask.COUNTER: "No more Counters", Ask.PICK: "No more cards"}


@lru_cache(maxsize=4096)
def text_of(part: atoms.Ability | tuple[atoms.Action, ...]) -> str:
    # Imported late, since games that show no decision never need the renderer.
    from optcg.effects.render import render_ability, render_actions

    return render_ability(part) if isinstance(part, atoms.Ability) else render_actions(part)


def current_frame(state: State) -> Frame | None:
    """The innermost effect under way."""
    return next((task for task in reversed(state.tasks) if isinstance(task, Frame)), None)


def waiting_effects(state: State) -> list[Waiting]:
    """What the options of Ask.ORDER_EFFECTS and Ask.REPLACE index."""
    task = state.tasks[-1]
    assert isinstance(task, Queue | Replacing)
    return task.waiting if isinstance(task, Queue) else task.offers


def describe(state: State) -> Decision:
    """The pending decision. Its options are in the order of `state.options`."""
    return _Describer(state).decision()


def option_of(state: State, code: int) -> Option:
    """One of `state.options`, as users see it."""
    return describe(state).options[state.options.index(code)]


def _needs_its_context(action: atoms.Action, ability: atoms.Ability) -> bool:
    """An action that refers back makes sense only with the sentences before it. A handler's has none to show."""
    refers_back = any(isinstance(part, atoms.Ref | atoms.Affected | atoms.ChosenCost) for part in atoms.walk(action))
    return refers_back and bool(ability.actions) and action in atoms.walk(ability)


class _Describer:
    def __init__(self, state: State) -> None:
        self.state = state
        self.seat = state.decider

    def decision(self) -> Decision:
        state = self.state
        options = _numbered([self._option(code) for code in state.options])
        prompt = _PROMPTS[state.asking]
        frame = current_frame(state)
        if state.asking == Ask.NUMBER and frame is not None and isinstance(op := frame.op(), GiveDon):
            prompt = f"How many to {self._name(op.taker(frame))}?"
        source, text = self._origin()
        if source != NONE:
            prompt = f"{state.faces[card_of(source)].card}: {text} {prompt}"
        return Decision(self.seat, DECISION_KINDS[state.asking], prompt, options, self._source(source))

    def _origin(self) -> tuple[int, str]:
        """A ref to the card that asks, and the text that it is at."""
        state = self.state
        task = state.tasks[-1] if state.tasks else None
        if isinstance(task, Damaging):
            trigger = state.faces[card_of(task.checked)].trigger
            return task.checked, "" if trigger is None else text_of(trigger.atom)
        frame = current_frame(state)
        if frame is None or isinstance(task, Queue | Replacing):
            return NONE, ""
        action = frame.op().action if frame.at < len(frame.ability.program) else None
        if action is None or _needs_its_context(action, frame.ability.atom):
            return frame.scope.source, text_of(frame.ability.atom)
        return frame.scope.source, text_of((action,))

    def _option(self, code: int) -> Option:
        state = self.state
        asking = state.asking
        if asking == Ask.MAIN:
            return self._main_option(code)
        if code == PASS:
            return Option("pass", label=_REFUSALS.get(asking, "No"))
        if asking in _YES_OR_NO:
            return Option("yes", label="Yes")
        if asking == Ask.NUMBER:
            return Option("number", value=code, label=str(code))
        if asking == Ask.END:
            return Option("top", label="Top") if code == End.TOP else Option("bottom", label="Bottom")
        if asking == Ask.PLAYER:
            return Option("player", value=code, label="Yours" if code == self.seat else "Your opponent's")
        if asking == Ask.MODE:
            frame = current_frame(state)
            action = None if frame is None else frame.op().action
            label = text_of(action.modes[code]) if isinstance(action, atoms.ChooseOne) else f"Mode {code + 1}"
            return Option("mode", value=code, label=label)
        if asking in (Ask.ORDER_EFFECTS, Ask.REPLACE):
            return self._effect_option(waiting_effects(state)[code])
        return self._card_option(code)

    def _card_option(self, card: int) -> Option:
        label = self._name(card)
        if is_don(card):
            return Option("rested_don" if is_rested_don(card) else "active_don", value=owner_of(card), label=label)
        if self.state.asking == Ask.TAKE_DON:
            label = f"DON!! given to {label}"
        elif self.state.asking == Ask.COUNTER and self.state.faces[card].counter_event is None:
            label = f"{label} for +{counter_in_hand(self.state, card)}"
        return Option("card", self._ref(card), label=label)

    def _effect_option(self, entry: Waiting) -> Option:
        atom = entry.ability.atom
        label = f"{self.state.faces[card_of(entry.scope.source)].card}: {text_of(atom)}"
        subjects = [card_of(ref) for ref in entry.scope.it if ref != entry.scope.source and self.state.unit_at(ref)]
        target = None
        if entry.ability.reads_subject and len(subjects) == 1:
            target = self._ref(subjects[0])
            label = f"{label} For {self._name(subjects[0])}."
        return Option("effect", self._source(entry.scope.source), target, atom.id, label=label)

    def _main_option(self, code: int) -> Option:
        state = self.state
        field = state.player(self.seat).field
        if code == PASS:
            return Option("end_turn", label="End the turn")
        if code < Main.ATTACK:
            card = field[code - Main.GIVE].card
            return Option("give_don", self._ref(card), label=f"Give a DON!! to {self._name(card)}")
        if code < Main.ACTIVATE:
            card, target = field[attacker_slot(code)].card, state.player(self.seat ^ 1).field[target_slot(code)].card
            label = f"Attack {self._name(target)} with {self._name(card)}"
            return Option("attack", self._ref(card), self._ref(target), label=label)
        if code < Main.PLAY:
            slot, index = divmod(code - Main.ACTIVATE, Main.ABILITIES)
            card, atom = field[slot].card, field[slot].face.activated[index].atom
            return Option("activate", self._ref(card), ability=atom.id, label=f"{self._name(card)}: {text_of(atom)}")
        card = code - Main.PLAY
        return Option("play", self._ref(card), label=f"Play {state.faces[card].card}")

    def _source(self, ref: int) -> CardRef | None:
        if ref == NONE:
            return None
        card = card_of(ref)
        if self.state.is_current(ref):
            return self._ref(card)
        return CardRef(owner_of(card), number=self.state.faces[card].number)

    def _ref(self, card: int) -> CardRef:
        state = self.state
        area = state.area(card)
        player = state.player(owner_of(card))
        is_searched = area == Area.DECK and state.asking == Ask.PICK
        is_seen = is_searched or state.is_marked(card, known_to(self.seat))
        position = 0
        if area == Area.CHARACTERS:
            position = [unit.card for unit in player.field if unit.face.category == Category.CHARACTER].index(card)
        elif area == Area.LIFE or (not is_seen and area <= Area.LIFE):
            position = pile(player, area)[::-1].index(card)
        return CardRef(owner_of(card), AREA_NAMES[area], state.faces[card].number if is_seen else None, position)

    def _name(self, card: int) -> str:
        state = self.state
        whose = "" if owner_of(card) == self.seat else "opposing "
        if is_don(card):
            return f"{whose}{'rested' if is_rested_don(card) else 'active'} DON!!"
        ref = self._ref(card)
        if ref.number is None:
            return f"{whose}{ref.zone} card {ref.position + 1}"
        name = f"{whose}{state.faces[card].card}"
        if not state.on_field(card):
            return f"{name} in {ref.zone}" if state.asking == Ask.PICK else name
        copies = sum(unit.face is state.faces[card] for unit in state.player(owner_of(card)).field)
        return f"{name} #{ref.position + 1}" if copies > 1 else name


def _numbered(options: list[Option]) -> tuple[Option, ...]:
    """Effects that would look the same, such as those of two copies in the trash, are told apart by `value`."""
    seen: Counter[Option] = Counter()
    for place, option in enumerate(options):
        if option.kind == "effect":
            if earlier := seen[option]:
                options[place] = msgspec.structs.replace(option, value=earlier, label=f"{option.label} ({earlier + 1})")
            seen[option] += 1
    return tuple(options)
