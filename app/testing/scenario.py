"""Acting on a declared table as its players would."""

from collections.abc import Callable
from pathlib import Path
from types import TracebackType
from typing import Literal, Self

from optcg.cards.card import Card
from optcg.effects.errors import OptcgError
from optcg.engine.codes import NONE, PASS, Ask, Main
from optcg.engine.decisions import Decision, Option, waiting_effects
from optcg.engine.game import Game, Outcome, checked_seed, game_from, state_of
from optcg.engine.ids import card_of, owner_of
from optcg.engine.knowledge import look_alike
from optcg.engine.naming import DecisionKind
from optcg.engine.restore import restore
from optcg.engine.ruleset import Ruleset, with_fallback_cards
from optcg.engine.snapshot import Seat, Snapshot
from optcg.rulesets import load_ruleset
from optcg.testing.boards import Board, areas_of, invented_cards
from optcg.testing.handles import CardHandle, PlayerHandle, card_behind

Which = str | Card | CardHandle
Answer = Which | PlayerHandle | int

_CARD_PROMPTS = (Ask.BLOCK, Ask.COUNTER, Ask.COUNTER_TARGET, Ask.PICK, Ask.ORDER_CARDS, Ask.MAKE_ROOM, Ask.TAKE_DON)


class ScenarioError(AssertionError):
    """The game did not go as the scenario says."""


class Scenario:
    """A table in a Main Phase. Use it in a `with` block, which fails if a prompt is left open.

    Actions are the turn player's, and answers are those of whoever is asked. A prompt with one option is never asked,
    but the Main Phase always waits.
    """

    def __init__(
        self,
        me: Board | None = None,
        opponent: Board | None = None,
        *,
        turn_player: Literal["me", "opponent"] = "me",
        turn: int = 5,
        seed: int = 0,
        ruleset: Ruleset | None = None,
    ) -> None:
        if turn_player not in ("me", "opponent") or turn < 1:
            raise OptcgError('`turn_player` is "me" or "opponent", and `turn` counts from 1')
        mine, theirs = me or Board(), opponent or Board()
        ruleset = with_fallback_cards(ruleset or load_ruleset(), [*invented_cards(mine), *invented_cards(theirs)])
        active: Seat = 0 if turn_player == "me" else 1
        first: Seat = active if turn % 2 else 0 if active else 1
        players = (
            areas_of(mine, 0, ruleset, turn, (turn + (first == 0)) // 2),
            areas_of(theirs, 1, ruleset, turn, (turn + (first == 1)) // 2),
        )
        state = restore(Snapshot("main", turn, active, first, checked_seed(seed), 0, players), ruleset)
        state.always_ask_main = True
        self.game: Game = game_from(state, log=True)
        self._state = state_of(self.game)
        self._is_open = False
        self.me = PlayerHandle(state, 0)
        self.opponent = PlayerHandle(state, 1)

    def __enter__(self) -> Self:
        self._is_open = True
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self._is_open = False
        if error is None and self.prompt is not None:
            raise ScenarioError(f"a prompt was left open: {self.game.decision}")

    # Reading the table.

    @property
    def prompt(self) -> DecisionKind | None:
        """The kind of question that is open, or None in a quiet Main Phase and when the game is over."""
        decision = self.game.decision
        return None if decision is None or decision.kind == "main" else decision.kind

    @property
    def asked(self) -> PlayerHandle:
        """The player who has to act."""
        return self.opponent if self._decision().seat else self.me

    @property
    def offered(self) -> list[CardHandle]:
        """The cards that the open prompt offers, or whose effects it does. Identical cards in a pile appear once."""
        cards = (self._card_in(code) for code in self._state.options) if self.prompt else ()
        return [CardHandle(self._state, card) for card in cards if card != NONE]

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome

    @property
    def winner(self) -> PlayerHandle | None:
        outcome = self.outcome
        return None if outcome is None or outcome.winner is None else self.opponent if outcome.winner else self.me

    def can_play(self, card: Which) -> bool:
        return bool(self._plays(card))

    def can_attack(self, attacker: Which, target: Which | None = None) -> bool:
        """Whether the card can attack that target, or with none, any."""
        return bool(self._attacks(attacker, target))

    def can_activate(self, card: Which, ability: str | None = None) -> bool:
        return bool(self._activations(card, ability))

    def save(self, path: str | Path) -> None:
        """Write the table as a saved game, for `optcg.load_game` and `optcg advise`."""
        self.game.save(path)

    # Main Phase actions.

    def play(self, card: Which) -> None:
        """Play a Character or Stage, or use an Event's [Main], from hand."""
        self._take(self._plays(card), f"play {card}")

    def give_don(self, card: Which, count: int = 1) -> None:
        for _ in range(count):
            self._take(self._main_options("give_don", card, lambda code: code - Main.GIVE), f"give a DON!! to {card}")

    def activate(self, card: Which, ability: str | None = None) -> None:
        options = self._activations(card, ability)
        if len({option.ability for option in options}) > 1:
            raise ScenarioError(f"{card} has several abilities to activate; name one by its id")
        self._take(options, f"activate {card}")

    def attack(self, attacker: Which, target: Which | None = None) -> None:
        """Declare an attack, by default on the Leader."""
        target = target or (self.me if self._state.active else self.opponent).leader
        self._take(self._attacks(attacker, target), f"attack {target} with {attacker}")

    def end_turn(self) -> None:
        """Run on to the next turn's Main Phase, or to the first prompt before it."""
        self._take([option for _, option in self._main_menu() if option.kind == "end_turn"], "end the turn")

    # Answers.

    def choose(self, *answers: Answer) -> None:
        """Answer one prompt after another: with a card, a number, a player, or a part of an option's label.

        A number answers "how many?", or picks a mode, counting from 1.
        """
        for answer in answers:
            self._take(self._answers(answer), f"choose {answer!r}")

    def accept(self) -> None:
        """Say yes: use the effect, the Trigger or the only replacement on offer."""
        self._take([o for o in self._prompt().options if o.kind == "yes" or self._is_only_replacement(o)], "accept")

    def decline(self) -> None:
        """Say no, pick no more, or choose zero."""
        options = self._prompt().options
        self._take([o for o in options if o.kind == "pass" or (o.kind == "number" and o.value == 0)], "decline")

    def block(self, blocker: Which) -> None:
        self._expect("block")
        self.choose(blocker)

    def counter(self, card: Which, target: Which | None = None) -> None:
        """Use a Counter from hand, by default for the card under attack. An Event's own prompts are left open."""
        self._expect("counter")
        self.choose(card)
        if self.prompt == "counter_target":
            self.choose(target or CardHandle(self._state, card_of(self._state.defender)))

    def skip_defence(self) -> None:
        """Decline every offer to block or counter, up to the next prompt of another kind."""
        while self.prompt in ("block", "counter"):
            self.decline()

    def keep_order(self) -> None:
        """Leave cards that are being put in order as they are offered."""
        while self.prompt == "order_cards":
            self._take(list(self._prompt().options), "keep the order")

    # Finding options.

    def _decision(self) -> Decision:
        decision = self.game.decision
        if decision is None:
            raise ScenarioError(f"the game is over: {self.outcome}")
        return decision

    def _prompt(self) -> Decision:
        decision = self._decision()
        if decision.kind == "main":
            raise ScenarioError("no prompt is open (one with a single option is never asked)")
        return decision

    def _expect(self, kind: DecisionKind) -> None:
        if self._prompt().kind != kind:
            raise ScenarioError(f"expected to be asked to {kind}, but the prompt is: {self._prompt()}")

    def _take(self, options: list[Option], wish: str) -> None:
        if not self._is_open:
            raise ScenarioError("act inside `with Scenario(...) as table:`, which checks that no prompt is left open")
        if not options:
            raise ScenarioError(f"cannot {wish}: {self._decision()}")
        self.game.apply(options[0])

    def _is_only_replacement(self, option: Option) -> bool:
        return self.prompt == "replace" and option.kind == "effect" and len(self.offered) == 1

    def _is(self, card: int, which: Which) -> bool:
        if isinstance(which, CardHandle):
            return look_alike(self._state, self._state.decider, card, card_behind(which))
        return CardHandle(self._state, card) == which

    def _main_menu(self) -> list[tuple[int, Option]]:
        decision = self._decision()
        if decision.kind != "main":
            raise ScenarioError(f"a prompt is still open: {decision}")
        return list(zip(self._state.options, decision.options, strict=True))

    def _require_present(self, which: Which, cards: list[int], where: str) -> None:
        """So that `assert not table.can_...` cannot pass through a slip in the set-up."""
        if not any(self._is(card, which) for card in cards):
            raise ScenarioError(f"{which} is not {where}")

    def _main_options(self, kind: str, which: Which, slot_of: Callable[[int], int]) -> list[Option]:
        menu = self._main_menu()
        field = [unit.card for unit in self._state.player(self._state.active).field]
        self._require_present(which, field, "on the turn player's field")
        return [option for code, option in menu if option.kind == kind and self._is(field[slot_of(code)], which)]

    def _plays(self, card: Which) -> list[Option]:
        menu = self._main_menu()
        self._require_present(card, self._state.player(self._state.active).hand, "in the turn player's hand")
        return [option for code, option in menu if option.kind == "play" and self._is(code - Main.PLAY, card)]

    def _activations(self, card: Which, ability: str | None) -> list[Option]:
        options = self._main_options("activate", card, lambda code: (code - Main.ACTIVATE) // Main.ABILITIES)
        return [option for option in options if ability in (None, option.ability)]

    def _attacks(self, attacker: Which, target: Which | None) -> list[Option]:
        options = self._main_options("attack", attacker, lambda code: (code - Main.ATTACK) // Main.SLOTS)
        if target is None:
            return options
        field = [unit.card for unit in self._state.player(self._state.active ^ 1).field]
        self._require_present(target, field, "on the defending player's field")
        return [
            option
            for code, option in self._main_menu()
            if option in options and self._is(field[(code - Main.ATTACK) % Main.SLOTS], target)
        ]

    def _card_in(self, code: int) -> int:
        if code == PASS:
            return NONE
        if self._state.asking in (Ask.ORDER_EFFECTS, Ask.REPLACE):
            return card_of(waiting_effects(self._state)[code].scope.source)
        return code if self._state.asking in _CARD_PROMPTS else NONE

    def _answers(self, answer: Answer) -> list[Option]:
        decision = self._prompt()
        if isinstance(answer, PlayerHandle):
            return [option for option in decision.options if option.kind == "player" and option.value == answer.seat]
        if isinstance(answer, int):
            return [o for o in decision.options if (o.kind, o.value) in (("number", answer), ("mode", answer - 1))]
        cards = [self._card_in(code) for code in self._state.options]
        found = [
            (card, o)
            for card, o in zip(cards, decision.options, strict=True)
            if card != NONE and self._is(card, answer)
        ]
        if len({(owner_of(card), self._state.area(card), option.kind, option.ability) for card, option in found}) > 1:
            raise ScenarioError(f"{answer} could mean several options; use a handle or a label: {decision}")
        if found or not isinstance(answer, str):
            return [option for _, option in found]
        exact = [option for option in decision.options if option.label.lower() == answer.lower()]
        partial = [option for option in decision.options if answer.lower() in option.label.lower()]
        if not exact and len(partial) > 1:
            raise ScenarioError(f"{answer!r} is in several labels: {decision}")
        return exact or partial
