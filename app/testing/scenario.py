"""Acting on a declared table as its players would."""

from pathlib import Path
from types import TracebackType
from typing import Literal, Self

from optcg.effects.arguments import checks_arguments
from optcg.effects.errors import OptcgError
from optcg.engine.api.decisions import Decision, Option
from optcg.engine.api.game import Game, Outcome, checked_seed, game_from, state_of
from optcg.engine.api.naming import DecisionKind
from optcg.engine.api.restore import restore
from optcg.engine.api.snapshot import Seat, Snapshot
from optcg.engine.core.ids import card_of
from optcg.engine.lowering.ruleset import Ruleset, with_fallback_cards
from optcg.rulesets import load_ruleset
from optcg.testing.boards import Board, areas_of, invented_cards
from optcg.testing.errors import ScenarioError
from optcg.testing.handles import CardHandle, PlayerHandle
from optcg.testing.menu import Answer, Menu, Which


class Scenario:
    """A table in a Main Phase. Use it in a `with` block, which fails if a prompt is left open.

    Actions are the turn player's, and answers are those of whoever is asked. A prompt with one option is never asked,
    but the Main Phase always waits.
    """

    @checks_arguments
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
        first: Seat = 0 if (turn_player == "me") == (turn % 2 == 1) else 1  # the first player has the odd turns
        players = (areas_of(mine, 0, ruleset, turn, first), areas_of(theirs, 1, ruleset, turn, first))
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
        return self._player(self._decision().seat)

    @property
    def offered(self) -> list[CardHandle]:
        """The cards that the open prompt offers, or whose effects it does. Identical cards in a pile appear once."""
        return self._prompt().cards() if self.prompt else []

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome

    @property
    def winner(self) -> PlayerHandle | None:
        outcome = self.outcome
        return None if outcome is None or outcome.winner is None else self._player(outcome.winner)

    @checks_arguments
    def can_play(self, card: Which) -> bool:
        return bool(self._main().plays(card))

    @checks_arguments
    def can_attack(self, attacker: Which, target: Which | None = None) -> bool:
        """Whether the card can attack that target, or with none, any."""
        return bool(self._main().attacks(attacker, target))

    @checks_arguments
    def can_activate(self, card: Which, ability: str | int | None = None) -> bool:
        return bool(self._main().activations(card, ability))

    @checks_arguments
    def save(self, path: str | Path) -> None:
        """Write the table as a saved game, for `optcg.load_game` and `optcg advise`."""
        self.game.save(path)

    # Main Phase actions.

    @checks_arguments
    def play(self, card: Which) -> None:
        """Play a Character or Stage, or use an Event's [Main], from hand."""
        self._take(self._main().plays(card), f"play {card}")

    @checks_arguments
    def give_don(self, card: Which, count: int = 1) -> None:
        for _ in range(count):
            self._take(self._main().gifts(card), f"give a DON!! to {card}")

    @checks_arguments
    def activate(self, card: Which, ability: str | int | None = None) -> None:
        options = self._main().activations(card, ability)
        if len({option.ability for option in options}) > 1:
            raise ScenarioError(f"{card} has several abilities to activate; name one by its id")
        self._take(options, f"activate {card}")

    @checks_arguments
    def attack(self, attacker: Which, target: Which | None = None) -> None:
        """Declare an attack, by default on the Leader."""
        target = target or self._player(self._state.turn_player ^ 1).leader
        self._take(self._main().attacks(attacker, target), f"attack {target} with {attacker}")

    def end_turn(self) -> None:
        """Run on to the next turn's Main Phase, or to the first prompt before it."""
        self._take(self._main().of_kind("end_turn"), "end the turn")

    # Answers.

    @checks_arguments
    def choose(self, *answers: Answer) -> None:
        """Answer one prompt after another: with a card, a number, a player, or a part of an option's label.

        A number answers "how many?", or picks a mode, counting from 1.
        """
        for answer in answers:
            self._take(self._prompt().answers(answer), f"choose {answer!r}")

    def accept(self) -> None:
        """Say yes: use the effect, the Trigger or the only replacement on offer."""
        is_only_replacement = self.prompt == "replace" and len(self.offered) == 1
        self._take(self._prompt().of_kind("effect" if is_only_replacement else "yes"), "accept")

    def decline(self) -> None:
        """Say no, pick no more, or choose zero."""
        menu = self._prompt()
        self._take(menu.of_kind("pass") or menu.answers(0), "decline")

    @checks_arguments
    def block(self, blocker: Which) -> None:
        self._expect("block")
        self.choose(blocker)

    @checks_arguments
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
            self._take(list(self._decision().options), "keep the order")

    # The pending decision.

    def _player(self, seat: int) -> PlayerHandle:
        return self.opponent if seat else self.me

    def _decision(self) -> Decision:
        decision = self.game.decision
        if decision is None:
            raise ScenarioError(f"the game is over: {self.outcome}")
        return decision

    def _main(self) -> Menu:
        if self.prompt:
            raise ScenarioError(f"a prompt is still open: {self._decision()}")
        return Menu(self._state, self._decision())

    def _prompt(self) -> Menu:
        if self._decision().kind == "main":
            raise ScenarioError("no prompt is open (one with a single option is never asked)")
        return Menu(self._state, self._decision())

    def _expect(self, kind: DecisionKind) -> None:
        if (decision := self._prompt().decision).kind != kind:
            raise ScenarioError(f"expected to be asked to {kind}, but the prompt is: {decision}")

    def _take(self, options: list[Option], wish: str) -> None:
        if not self._is_open:
            raise ScenarioError("act inside `with Scenario(...) as table:`, which checks that no prompt is left open")
        if not options:
            raise ScenarioError(f"cannot {wish}: {self._decision()}")
        self.game.apply(options[0])
