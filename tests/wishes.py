"""A table whose players answer their own prompts, from a list of wishes."""

from functools import partial
from typing import NamedTuple

import pytest

from optcg import Deck, validate
from optcg.events import Clashed, Shown
from optcg.testing import Scenario, ScenarioError, invent

cases = pytest.mark.parametrize
NO = object()


def character(cost=1, power=5000, *types, text="", **facts):
    return invent(text, cost=cost, power=power, types=types, **facts)


class _Optional(NamedTuple):
    wishes: tuple


def if_offered(*wishes):
    """Wishes that may go unmet: cards that must not qualify, and picks that are not always asked for."""
    return _Optional(wishes)


class Table(Scenario):
    """Each verb acts, then answers every prompt from its wishes, taking the first on offer and each one once.

    A wish that is never met fails the test. So a test lists the cards that must not qualify in `if_offered`, before
    the one that must. Where no wish fits, a player uses an effect, takes the highest number, and otherwise declines or,
    if that is not allowed, takes the first option. `NO` declines one effect.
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
        waiting = []
        for entry in wishes:
            waiting += [(wish, False) for wish in entry.wishes] if isinstance(entry, _Optional) else [(entry, True)]
        while self.prompt:
            for index, (wish, _) in enumerate(waiting):
                if self._grant(wish):
                    del waiting[index]
                    break
            else:
                self._answer_by_habit()
        if unmet := [wish for wish, is_required in waiting if is_required]:
            raise ScenarioError(f"never on offer (a prompt with one option is never asked): {unmet}")

    def _is_yes_or_no(self):
        return self.prompt in ("use", "replace", "trigger")

    def _grant(self, wish):
        """Answer the prompt with the wish, if that is on offer."""
        if self.prompt == "order_effects" or (wish is NO) != self._is_yes_or_no():
            return False
        try:
            self.decline() if wish is NO else self.choose(wish)
        except ScenarioError as error:
            if str(error).startswith("cannot choose"):
                return False
            raise
        return True

    def _answer_by_habit(self):
        options = self.game.decision.options
        if self._is_yes_or_no():
            self.game.apply(next(option for option in options if option.kind != "pass"))
        elif self.prompt == "number":
            self.choose(max(option.value for option in options))
        else:
            self.game.apply(next((option for option in options if option.kind == "pass"), options[0]))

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
