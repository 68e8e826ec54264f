"""A table whose players answer their own prompts, and plain cards to try the handlers on."""

from functools import partial

import pytest

from optcg import Deck, validate
from optcg.engine.events import Clashed, Shown
from optcg.testing import Scenario, invent

cases = pytest.mark.parametrize
NO = object()

leader = partial(invent, category="leader")
stage = partial(invent, category="stage")
event = partial(invent, category="event", cost=0)


def body(cost=1, power=5000, *types, text="", **facts):
    return invent(text, cost=cost, power=power, types=types, **facts)


A, B, C = (body(name=name) for name in ("Card A", "Card B", "Card C"))
BLOCKER = body(text="[Blocker]", name="Wall")
DRAWS_ON_PLAY = body(0, text="[On Play] Draw 1 card.")
WITH_TRIGGER = body(1, 4000, text="[Trigger] Draw 1 card.")
KO = event("[Main] K.O. up to 1 of your opponent's Characters.")
BOUNCE = event("[Main] Return up to 1 Character to the owner's hand.")
DRAW = event("[Main] Draw 1 card.")
DISCARD = event("[Main] Trash 1 card from your hand.")
TAKE_LIFE = event("[Main] Add 1 card from the top of your Life cards to your hand.")
GUARD = event("[Counter] Your Leader gains +1000 power during this battle.")
PLAY_FROM_HAND = event("[Main] Play up to 1 Character card from your hand.")
PLAY_FROM_TRASH = event("[Main] Play up to 1 Character card from your trash.")


class Table(Scenario):
    """Each verb acts, then answers every prompt from its wishes, taking the first on offer and each one once.

    So a test lists the cards that must not qualify before the one that must. Where no wish fits, a player uses an
    effect, takes the highest number, and otherwise declines or, if that is not allowed, takes the first option.
    `NO` declines one effect.
    """

    def plays(self, card, *wishes):
        self.play(card)
        self.settle(*wishes)

    def activates(self, card, *wishes):
        self.activate(card)
        self.settle(*wishes)

    def attacks(self, *wishes, by=None, at=None):
        self.attack(by or self.asked.leader, at)
        self.settle(*wishes)

    def ends_turn(self, *wishes):
        self.end_turn()
        self.settle(*wishes)

    def settle(self, *wishes):
        wishes = list(wishes)
        while self.prompt:
            options = self.game.decision.options
            fitting = next((index for index, wish in enumerate(wishes) if self._fits(wish)), None)
            if fitting is not None:
                wish = wishes.pop(fitting)
                self.decline() if wish is NO else self.choose(wish)
            elif self._is_yes_or_no():
                self.game.apply(next(option for option in options if option.kind != "pass"))
            elif self.prompt == "number":
                self.choose(max(option.value for option in options))
            else:
                self.game.apply(next((option for option in options if option.kind == "pass"), options[0]))

    def _is_yes_or_no(self):
        return self.prompt in ("use", "replace", "trigger")

    def _fits(self, wish):
        if wish is NO or self._is_yes_or_no():
            return wish is NO and self._is_yes_or_no()
        return self.prompt != "order_effects" and bool(self._answers(wish))

    @property
    def clash(self):
        """The attacker's power and the target's in the last Damage Step."""
        last = [entry for entry in self.game.events() if isinstance(entry, Clashed)][-1]
        return last.power, last.target_power

    @property
    def revealed(self):
        return [
            entry.card.number for entry in self.game.events() if isinstance(entry, Shown) and len(entry.seen_by) == 2
        ]


defending = partial(Table, turn_player="opponent")


def powers(player):
    return [card.power for card in player.characters]


def rested(player):
    return [card.rested for card in player.characters]


def barred(leader_number, *numbers):
    """Those of the cards that the Leader's own rule keeps out of a deck."""
    verdict = validate(Deck(leader_number, dict.fromkeys(numbers, 1)))
    return [violation.card_id for violation in verdict.violations if violation.code == "leader_deck_rule"]
