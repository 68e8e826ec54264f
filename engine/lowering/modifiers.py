"""Modifiers and rules."""

from typing import assert_never

from optcg.effects import atoms
from optcg.engine.core.codes import Flag, Layer, Mod
from optcg.engine.core.program import Amount, Modifier, Test
from optcg.engine.lowering import words
from optcg.engine.lowering.nouns import Nouns
from optcg.engine.lowering.words import LoweringError
from optcg.engine.ops.amounts import DistanceToZero

_PROTECTIONS = {"ko": Mod.NO_KO, "removal": Mod.NO_REMOVAL, "rest": Mod.NO_REST}
_DEEDS = {"draw": Mod.NO_DRAWING, "take_life": Mod.NO_TAKING_LIFE, "set_don_active": Mod.NO_READYING_DON}
_EMPTY_DECK = {
    "win": Mod.EMPTY_DECK_WINS,
    "lose_at_end_of_turn": Mod.EMPTY_DECK_WAITS,
    "nothing": Mod.EMPTY_DECK_HARMLESS,
}


def _make(
    atom: atoms.Modifier | atoms.Rule,
    kind: int,
    layer: int = Layer.RULES,
    *,
    bits: int = 0,
    amount: Amount | None = None,
    test: Test | None = None,
) -> Modifier:
    modifier = Modifier(atom, kind, layer)
    modifier.bits = bits
    modifier.amount = amount
    modifier.test = test
    return modifier


def _flag(atom: atoms.Modifier, bits: int) -> Modifier:
    return _make(atom, Mod.FLAG, Layer.FLAGS, bits=bits)


def _attack_limit(nouns: Nouns, atom: atoms.CannotAttack | atoms.NoAttacking) -> Modifier:
    match atom.targets:
        case (atoms.Except(filters=only),):
            return _make(atom, Mod.ONLY_ATTACKING, test=nouns.test(only))
        case _:
            return _make(atom, Mod.NO_ATTACKING, test=nouns.test(atom.targets))


def lower_modifier(nouns: Nouns, atom: atoms.Modifier | atoms.Rule) -> Modifier:
    """A modifier for a card on the field, or a rule for a player."""
    match atom:
        case atoms.Power():
            return _make(atom, Mod.POWER, Layer.POWER, amount=nouns.amount(atom.amount))
        case atoms.Cost():
            return _make(atom, Mod.COST, Layer.COST, amount=nouns.amount(atom.amount))
        case atoms.BasePower():
            return _make(atom, Mod.BASE_POWER, Layer.BASE_POWER, amount=nouns.amount(atom.amount))
        case atoms.SetToZero():
            kind, layer = (Mod.POWER, Layer.POWER) if atom.stat == "power" else (Mod.COST, Layer.COST)
            return _make(atom, kind, layer, amount=DistanceToZero(words.STATS[atom.stat]))
        case atoms.GainKeyword():
            return _flag(atom, words.KEYWORDS[atom.keyword])
        case atoms.GainAttribute():
            # Early, since conditions on power and keywords read attributes.
            return _make(atom, Mod.ATTRIBUTE, Layer.COST, bits=words.ATTRIBUTES[atom.attribute])
        case atoms.Negated():
            return _make(atom, Mod.FLAG, Layer.NEGATION, bits=Flag.NEGATED)
        case atoms.CanAttackActive():
            return _flag(atom, Flag.ATTACKS_ACTIVE)
        case atoms.CannotAttack(targets=()):
            return _flag(atom, Flag.CANNOT_ATTACK)
        case atoms.CannotAttack() | atoms.NoAttacking():
            return _attack_limit(nouns, atom)
        case atoms.DiscardToAttack():
            return _make(atom, Mod.DISCARD_TO_ATTACK, amount=nouns.amount(atom.count))
        case atoms.CannotBlock():
            return _flag(atom, Flag.CANNOT_BLOCK)
        case atoms.StaysRested():
            return _flag(atom, Flag.STAYS_RESTED)
        case atoms.Protected():
            protection = _make(atom, _PROTECTIONS[atom.against])
            protection.cause = nouns.cause(atom.cause)
            return protection
        case atoms.CounterValue() | atoms.NotPlayableByEffects():
            raise LoweringError(f"{type(atom).__name__} works only in a permanent ability, on cards in hand")
        case atoms.NoPlaying():
            kind = Mod.NO_PLAYING_FROM_HAND if atom.from_hand_only else Mod.NO_PLAYING
            return _make(atom, kind, test=nouns.test(atom.filters))
        case atoms.NoBlocking():
            return _make(atom, Mod.NO_BLOCKING, test=nouns.test(atom.blockers))
        case atoms.NoOwnEffect():
            return _make(atom, _DEEDS[atom.deed], test=nouns.test(atom.source))
        case atoms.Discount():
            kind = Mod.ONE_DISCOUNT if atom.once else Mod.DISCOUNT
            return _make(atom, kind, amount=nouns.amount(atom.amount), test=nouns.test(atom.filters))
        case atoms.EnterRested():
            return _make(atom, Mod.ENTER_RESTED, test=nouns.test(atom.filters))
        case atoms.TimingNegated():
            if atom.timing in ("activate_main", "main", "counter", "trigger"):
                raise LoweringError(f"only the timing of an auto effect can be negated, not {atom.timing!r}")
            return _make(atom, Mod.TIMING_NEGATED, bits=words.TIMINGS[atom.timing])
        case atoms.EmptyDeck():
            return _make(atom, _EMPTY_DECK[atom.means])
        case atoms.FaceUpLifeToDeck():
            return _make(atom, Mod.FACE_UP_LIFE_TO_DECK)
        case atoms.DonPhaseGift():
            return _make(atom, Mod.DON_PHASE_GIFT, amount=nouns.amount(atom.count))
    assert_never(atom)


def lower_hand_modifier(nouns: Nouns, atom: atoms.Modifier, test: Test | None) -> Modifier:
    match atom:
        case atoms.Cost():
            return _make(atom, Mod.HAND_COST, amount=nouns.amount(atom.amount), test=test)
        case atoms.CounterValue():
            return _make(atom, Mod.HAND_COUNTER, amount=nouns.amount(atom.amount), test=test)
        case atoms.NotPlayableByEffects():
            return _make(atom, Mod.NO_PLAYING_BY_EFFECT, test=test)
        case _:
            raise LoweringError(f"{type(atom).__name__} does nothing to a card in hand")
