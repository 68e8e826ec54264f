"""The pending decision as users see it, with options that say what they mean."""

from collections import Counter
from functools import lru_cache
from typing import Literal, get_args

import msgspec

from optcg.effects import atoms
from optcg.engine.api.naming import AREA_NAMES, DECISION_KINDS, AreaName, DecisionKind
from optcg.engine.core.codes import NONE, Area, Ask
from optcg.engine.core.ids import card_of, owner_of
from optcg.engine.core.state import State
from optcg.engine.ops.don import GiveDon
from optcg.engine.rules.layers import counter_in_hand
from optcg.engine.seat import options as codes
from optcg.engine.seat.options import Kind
from optcg.engine.seat.sight import decider_sees, position_of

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
OPTION_KINDS: tuple[OptionKind, ...] = get_args(OptionKind)  # by Kind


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
_PLAIN_LABELS = {Kind.END_TURN: "End the turn", Kind.YES: "Yes", Kind.TOP: "Top", Kind.BOTTOM: "Bottom"}
_REFUSALS = {Ask.BLOCK: "No block", Ask.COUNTER: "No more Counters", Ask.PICK: "No more cards"}


@lru_cache(maxsize=4096)
def text_of(part: atoms.Ability | tuple[atoms.Action, ...]) -> str:
    # Imported late, since games that show no decision never need the renderer.
    from optcg.effects.render import render_ability, render_actions

    return render_ability(part) if isinstance(part, atoms.Ability) else render_actions(part)


def card_ref(state: State, card: int, is_seen: bool = True) -> CardRef:
    area = state.area(card)
    is_told_by_place = area in (Area.CHARACTERS, Area.LIFE) or not is_seen
    number = state.faces[card].number if is_seen else None
    return CardRef(owner_of(card), AREA_NAMES[area], number, position_of(state, card) if is_told_by_place else 0)


def describe(state: State) -> Decision:
    """The pending decision. Its options are in the order of `state.options`."""
    return _Describer(state).decision()


def option_of(state: State, code: int) -> Option:
    """One of `state.options`, as users see it."""
    return describe(state).options[state.place_of(code)]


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
        frame, op = codes.asking_frame(state), codes.asking_op(state)
        if state.asking == Ask.NUMBER and frame is not None and isinstance(op, GiveDon):
            prompt = f"How many to {self._name(op.taker(frame))}?"
        source, ability = codes.asking_source(state), codes.asking_ability(state)
        if ability is not None:
            action = None if op is None else op.action
            text = text_of(ability.atom if action is None or _needs_its_context(action, ability.atom) else (action,))
            prompt = f"{state.faces[card_of(source)].card}: {text} {prompt}"
        return Decision(self.seat, DECISION_KINDS[state.asking], prompt, options, self._source(source))

    def _option(self, code: int) -> Option:
        state = self.state
        kind = codes.option_kind(state, code)
        card, target = codes.option_card(state, code), codes.option_target(state, code)
        ability, value = codes.option_ability(state, code), codes.option_value(state, code)
        return Option(
            OPTION_KINDS[kind],
            self._source(codes.option_effect(state, code).scope.source) if kind == Kind.EFFECT else self._ref(card),
            self._ref(target),
            None if ability is None else ability.atom.id,
            None if value == NONE else value,
            self._label(code, kind, card, target, "" if ability is None else text_of(ability.atom)),
        )

    def _label(self, code: int, kind: int, card: int, target: int, text: str) -> str:
        state = self.state
        match kind:
            case Kind.PLAY:
                return f"Play {state.faces[card].card}"
            case Kind.GIVE_DON:
                return f"Give a DON!! to {self._name(card)}"
            case Kind.ATTACK:
                return f"Attack {self._name(target)} with {self._name(card)}"
            case Kind.ACTIVATE:
                return f"{self._name(card)}: {text}"
            case Kind.PASS:
                return _REFUSALS.get(state.asking, "No")
            case Kind.CARD:
                return self._card_label(card)
            case Kind.ACTIVE_DON | Kind.RESTED_DON:
                return f"{self._whose(code)}{'rested' if kind == Kind.RESTED_DON else 'active'} DON!!"
            case Kind.NUMBER:
                return str(code)
            case Kind.MODE:
                actions = codes.option_mode(state, code)
                return text_of(actions) if actions else f"Mode {code + 1}"
            case Kind.PLAYER:
                return "Yours" if code == self.seat else "Your opponent's"
            case Kind.EFFECT:
                return f"{state.faces[card].card}: {text}{'' if target == NONE else f' For {self._name(target)}.'}"
        return _PLAIN_LABELS[kind]

    def _card_label(self, card: int) -> str:
        state = self.state
        if state.asking == Ask.TAKE_DON:
            return f"DON!! given to {self._name(card)}"
        if state.asking == Ask.COUNTER and state.faces[card].counter_event is None:
            return f"{self._name(card)} for +{counter_in_hand(state, card)}"
        return self._name(card)

    def _source(self, ref: int) -> CardRef | None:
        if ref == NONE:
            return None
        card = card_of(ref)
        if self.state.is_current(ref):
            return self._ref(card)
        return CardRef(owner_of(card), number=self.state.faces[card].number)

    def _ref(self, card: int) -> CardRef | None:
        return None if card == NONE else card_ref(self.state, card, decider_sees(self.state, card))

    def _whose(self, card: int) -> str:
        return "" if owner_of(card) == self.seat else "opposing "

    def _name(self, card: int) -> str:
        state = self.state
        zone = AREA_NAMES[state.area(card)]
        if not decider_sees(state, card):
            return f"{self._whose(card)}{zone} card {position_of(state, card) + 1}"
        name = f"{self._whose(card)}{state.faces[card].card}"
        if not state.on_field(card):
            return f"{name} in {zone}" if state.asking == Ask.PICK else name
        copies = sum(unit.face is state.faces[card] for unit in state.player(owner_of(card)).field)
        return f"{name} #{position_of(state, card) + 1}" if copies > 1 else name


def _numbered(options: list[Option]) -> tuple[Option, ...]:
    """Effects that would look the same, such as those of two copies in the trash, are told apart by `value`."""
    seen: Counter[Option] = Counter()
    for place, option in enumerate(options):
        if option.kind == "effect":
            if earlier := seen[option]:
                options[place] = msgspec.structs.replace(option, value=earlier, label=f"{option.label} ({earlier + 1})")
            seen[option] += 1
    return tuple(options)
