"""Events and moves in words. Only the cards' names are needed, so a game can be told whatever has changed since."""

from collections.abc import Mapping

import msgspec

from optcg.effects.spellings import KEYWORDS
from optcg.engine.api import events
from optcg.engine.api.decisions import CardRef
from optcg.engine.api.events import Event, Piece
from optcg.engine.api.game import Answered, Conceded, Move
from optcg.engine.api.naming import AreaName

_AREAS: dict[AreaName, str] = {
    "deck": "the deck",
    "hand": "hand",
    "trash": "the trash",
    "life": "Life",
    "leader": "the field",
    "characters": "the field",
    "stage": "the field",
    "cost_area": "the cost area",
    "nowhere": "Life",  # a card that is being checked for its Trigger
}
_DON_PLACES = {"deck": "the DON!! deck", "active": "the cost area, active", "rested": "the cost area, rested"}
_DURATIONS = {
    "never": "",
    "battle_end": " for this battle",
    "turn_end": " until the end of a turn",
    "turn_start": " until the start of a turn",
    "refreshed": " through a Refresh Phase",
    "main_start": " until a Main Phase",
}
_CHANGES = {
    "power": "gets {:+} power",
    "cost": "gets {:+} cost",
    "base_power": "has a base power of {}",
    "set_to_zero": "has its power or cost set to 0",
    "counter_value": "has a {:+} Counter",
    "gain_attribute": "gains an attribute",
    "negated": "has its effects negated",
    "can_attack_active": "can attack active Characters",
    "cannot_attack": "is barred from attacks",
    "discard_to_attack": "must trash cards from hand to attack",
    "cannot_block": "cannot block",
    "protected": "is protected",
    "stays_rested": "stays rested",
    "discount": "pays {} less for some cards",
    "no_playing": "is barred from playing some cards",
    "no_attacking": "is barred from some attacks",
    "no_blocking": "is barred from using some Blockers",
    "no_own_effect": "is barred from some uses of their own effects",
    "enter_rested": "plays some cards rested",
    "timing_negated": "has some effects negated",
}
ENDINGS = {
    "life": "damage with no Life left",
    "deck": "an empty deck",
    "effect": "an effect",
    "concession": "concession",
    "loop": "an endless loop",
}


class Narrator:
    """Tells a game in full, or with a `seat` as that player saw it. `names` are by card number.

    Given `texts`, by card number and then by ability id, it also says what each ability does.
    """

    def __init__(self, names: Mapping[str, str], players: tuple[str, str], seat: int | None = None) -> None:
        self.texts: Mapping[str, Mapping[str, str]] = {}
        self.players = players
        self._names = names
        self._seat = seat

    def as_seen(self, event: Event) -> Event:
        """The event without what the seat may not know: hidden cards, and which copy a card is."""
        if self._seat is None:
            return event
        is_seen = self._seat in getattr(event, "seen_by", (self._seat,))
        fields = msgspec.structs.asdict(event).items()
        pieces = {name: Piece(value.number if is_seen else None) for name, value in fields if isinstance(value, Piece)}
        return msgspec.structs.replace(event, **pieces)

    def sentence(self, event: Event) -> str:
        event = self.as_seen(event)
        if isinstance(event, events.GameEnded):
            result = "The game is a draw" if event.winner is None else f"{self.players[event.winner]} wins"
            return f"{result}, by {ENDINGS[event.reason]}."
        if isinstance(event, events.TurnBegan):
            return f"Turn {event.turn}: {self.players[event.seat]}."
        if isinstance(event, events.Shown) and len(event.seen_by) == 1:
            place = f"{self.players[event.seat]}'s {_AREAS[event.zone].removeprefix('the ')}"
            return f"{self.players[event.seen_by[0]]} looks at {self._card(event.card)} in {place}."
        if isinstance(event, events.Clashed):
            attacker, defender = self._card(event.card), self._card(event.target)
            result = "hits" if event.power >= event.target_power else "falls short of"
            return f"{attacker} at {event.power} {result} {defender} at {event.target_power}."
        predicate = self._predicate(event)
        return f"{self.players[event.seat]}{predicate}{'' if predicate.endswith(('DON!!', '.', ']')) else '.'}"

    def move(self, move: Move) -> str:
        if not isinstance(move, Answered):
            deed = "concedes" if isinstance(move, Conceded) else "has the hidden cards dealt again"
            return f"{self.players[move.seat]} {deed}."
        option = move.option
        parts = [
            option.kind.replace("_", " "),
            "" if option.card is None else self._card(option.card),
            "" if option.target is None else f"on {self._card(option.target)}",
            "" if option.value is None else str(option.value),
        ]
        return f"The answer: {' '.join(filter(None, parts))}."

    def contrast(self, recorded: Event | None, now: Event | None) -> tuple[str, str]:
        """Two events in words that differ, however small the difference."""
        first, second = ("Nothing more happens." if e is None else self.sentence(e) for e in (recorded, now))
        if first == second:
            return f"{first} {msgspec.json.encode(recorded).decode()}", f"{second} {msgspec.json.encode(now).decode()}"
        return first, second

    def _predicate(self, event: Event) -> str:
        """What follows the player's name."""
        match event:
            case events.Moved():
                return self._movement(event)
            case events.DonMoved():
                return self._don_movement(event)
            case events.Modified():
                return self._modification(event)
            case events.Shown(card=card, zone=zone):
                return f" reveals {self._card(card)} from {_AREAS[zone]}"
            case events.Flipped(card=card, face_up=face_up):
                return f" turns {self._card(card)} face-{'up' if face_up else 'down'} in Life"
            case events.Turned(card=card, rested=rested):
                return f"'s {self._card(card)} becomes {'rested' if rested else 'active'}"
            case events.AbilityUsed(card=card, ability=ability):
                text = " ".join(self.texts.get(card.number or "", {}).get(ability, "").split())
                return f" uses {self._card(card)}{': ' if text else ''}{text}"
            case events.Attacked(card=card, target=target):
                return f" attacks {self._card(target)} with {self._card(card)}"
            case events.Blocked(card=card):
                return f" blocks with {self._card(card)}"
            case events.Redirected(card=card):
                return f" turns the attack to {self._card(card)}"
            case events.Countered(card=card, target=target, power=power):
                return f" counters with {self._card(card)}: {power:+} for {self._card(target)}"
            case events.Damaged(points=points):
                return f" takes {points} damage"
            case events.Mulliganed():
                return " redraws the opening hand"
            case events.Shuffled():
                return " shuffles"
            case _:
                return " ends the turn"

    def _movement(self, event: events.Moved) -> str:
        card = self._card(event.card)
        origin, to = _AREAS[event.origin], _AREAS[event.to]
        source = "" if event.origin == "nowhere" else f" from {origin}"
        if event.reason in ("deal", "draw") and event.to == "hand":
            return f" draws {card}"
        if event.reason in ("play", "event"):
            verb = "plays" if event.reason == "play" else "activates"
            return f" {verb} {card}{'' if event.origin == 'hand' else source}{', rested' if event.rested else ''}"
        if event.reason == "ko":
            return f"'s {card} is K.O.'d"
        if event.to == "nowhere":
            return f" checks {card}{source}"
        if event.to == "trash":
            return f" trashes {card}{source}{' to make room' if event.reason == 'make_room' else ''}"
        end = "the bottom of " if event.bottom else "the top of " if event.origin == event.to else ""
        return f" moves {card}{source} to {end}{to}{', face-up' if event.face_up else ''}"

    def _don_movement(self, event: events.DonMoved) -> str:
        don = f"{event.count} DON!!"
        if (event.origin, event.to) == ("active", "rested"):
            return f" rests {don}"
        if (event.origin, event.to) == ("rested", "active"):
            return f" sets {don} as active"
        origin = _DON_PLACES.get(event.origin) or self._card(event.giver)
        if event.to == "given" and event.origin in ("active", "rested"):
            return f" gives {event.count} {event.origin} DON!! to {self._card(event.taker)}"
        if event.to == "given":
            return f" gives {don} from {origin} to {self._card(event.taker)}"
        if event.origin == "deck":
            return f" adds {don}{', rested' if event.to == 'rested' else ''}"
        if event.origin != "given":
            return f" returns {event.count} {event.origin} DON!! to the DON!! deck"
        return f" returns {don} from {origin} to {_DON_PLACES[event.to]}"

    def _modification(self, event: events.Modified) -> str:
        subject = "" if event.card is None else f"'s {self._card(event.card)}"
        change = _CHANGES.get(event.effect, f"gains the effect: {event.effect.replace('_', ' ')}")
        if event.effect in KEYWORDS:
            change = f"gains {KEYWORDS[event.effect]}"
        return f"{subject} {change.format(event.value)}{_DURATIONS[event.until]}"

    def _card(self, piece: Piece | CardRef | None) -> str:
        if piece is None or piece.number is None:
            return "a card"
        return f"{self._names[piece.number]} ({piece.number})" if piece.number in self._names else piece.number
