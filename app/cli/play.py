"""`optcg play`."""

import secrets
import sys
import textwrap
from pathlib import Path
from typing import Annotated, Literal

import typer

from optcg.cli import run_options as flags
from optcg.cli.advise import open_saved_game, say_advice
from optcg.cli.board import cards_of, say_board, stats_of
from optcg.cli.not_shipped import note_not_shipped
from optcg.cli.options import DECK_HELP, HandlerPaths, ruleset_for
from optcg.cli.output import say, warn
from optcg.effects.errors import OptcgError
from optcg.engine.api import events
from optcg.engine.api.decisions import Decision, Option
from optcg.engine.api.game import Game, checked_seed, state_of
from optcg.engine.core.codes import FIRST_LEADER
from optcg.engine.lowering.ruleset import Ruleset, with_fallback_cards
from optcg.games import new_game
from optcg.simulations.agents.names import AGENT_FORMS, DEFAULT_AGENT, make_agent
from optcg.simulations.agents.native import NativeAgent
from optcg.simulations.coach.advice import advise, choice_of
from optcg.simulations.replays.ability_texts import ability_texts
from optcg.simulations.replays.sentences import Narrator
from optcg.simulations.runs.failures import failure_message
from optcg.simulations.runs.loop import DECISION_CAP

_HINT_ITERATIONS = 600
_HINT_OPTIONS = 3
_FIRST_SEATS = {"a": 0, "b": 1, "random": None}
_UNTOLD = (events.Turned, events.Shuffled, events.TurnEnded)
_HELP = """\
NUMBER      choose that option
hint        the best options, by search
undo        take back your last answer
card NAME   what a card does, by its number or part of its name
trash       list both trashes
board       show the table again
save FILE   save the game, for --resume or `optcg advise`
concede     give up the game
quit        leave"""


def play(
    deck_a: Annotated[str | None, typer.Argument(metavar="DECK", help=f"Yours. {DECK_HELP}")] = None,
    deck_b: Annotated[str | None, typer.Argument(metavar="DECK", help="The agent's.")] = None,
    agent: Annotated[str, typer.Option(metavar="NAME", help=f"{AGENT_FORMS}.")] = DEFAULT_AGENT,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Default: a new one, which is printed.")] = None,
    first: Annotated[Literal["a", "b", "random"], typer.Option(help="Which deck goes first; a is yours.")] = "random",
    resume: Annotated[
        Path | None, typer.Option(metavar="SAVED_GAME", help="Go on from a saved game, as the player to decide.")
    ] = None,
    handlers: HandlerPaths = None,
    allow_illegal: flags.AllowIllegal = False,
) -> None:
    """Play against an agent in the terminal, with undo and hints."""
    ruleset = ruleset_for(handlers)
    opponent = make_agent(agent)
    seed = secrets.randbits(32) if seed is None else seed
    if resume is not None and deck_a is None:
        game = open_saved_game(resume, ruleset)
        seat = 0 if game.decision is None else game.decision.seat
    elif resume is None and deck_a is not None and deck_b is not None:
        if "-" in (deck_a, deck_b):
            raise OptcgError("`play` reads your answers from standard input, so a deck cannot come from there")
        start = _FIRST_SEATS[first]
        game = new_game(deck_a, deck_b, seed=seed, first=start, log=True, ruleset=ruleset, allow_illegal=allow_illegal)
        seat = 0
    else:
        raise OptcgError("give two decks, as in `optcg play ST01 ST02`, or else --resume SAVED_GAME")
    note_not_shipped(cards_of(game), ruleset)
    opponent.begin(seat ^ 1, checked_seed(seed))
    say(f"You play against {agent}; seed {seed}. Type `help` for the commands.")
    _Sitting(game, seat, opponent, ruleset).run()


class _Sitting:
    def __init__(self, game: Game, seat: int, agent: NativeAgent, ruleset: Ruleset) -> None:
        self.game = game
        self.seat = seat
        self.agent = agent
        self.earlier: list[Game] = []  # the game before each of the person's answers
        self.events_told = 0
        names = {number: card.name for number, card in cards_of(game).items()}
        self.narrator = Narrator(names, ("Agent", "Player") if seat else ("Player", "Agent"), seat)
        self.narrator.texts = ability_texts(
            names, with_fallback_cards(ruleset, cards_of(game).values()), ruleset.handled
        )

    def run(self) -> None:
        while (decision := self.game.decision) is not None:
            if decision.seat != self.seat:
                self.game.apply(self._agents_choice())
                continue
            self._tell()
            self._show(decision)
            if not self._take_command(decision):
                say("The game is left unfinished.")
                return
        self._tell()

    def _agents_choice(self) -> Option:
        try:
            return choice_of(self.agent, self.game)
        except Exception as error:  # a user's agent can raise anything
            raise OptcgError(f"the agent failed: {failure_message(error, DECISION_CAP)}") from error

    def _tell(self) -> None:
        happened = self.game.events(self.seat, self.events_told)
        self.events_told += len(happened)
        for event in happened:
            if not isinstance(event, _UNTOLD):
                say(f"  {self.narrator.sentence(event)}")

    def _show(self, decision: Decision) -> None:
        say()
        say_board(self.game, self.seat)
        say(f"\n{decision.prompt}")
        for number, option in enumerate(decision.options, 1):
            say(f"{number:>3}. {option.label}")

    def _take_command(self, decision: Decision) -> bool:
        """Read lines until one changes the game, and say whether to go on."""
        numbered = {str(number): option for number, option in enumerate(decision.options, 1)}
        while True:
            word, _, rest = _read_line().strip().partition(" ")
            word = word.lower()
            if word in ("quit", "q"):
                return False
            if word in numbered:
                self.earlier.append(self.game.clone())
                self.game.apply(numbered[word])
            elif word in ("undo", "u") and self.earlier:
                self.game = self.earlier.pop()
                self.events_told = len(self.game.events(self.seat))
            elif word == "concede":
                self.game.concede(self.seat)
            else:
                self._inform(decision, word, rest.strip())
                continue
            return True

    def _inform(self, decision: Decision, word: str, rest: str) -> None:
        if word in ("hint", "h"):
            say_advice(advise(self.game, _HINT_ITERATIONS), _HINT_OPTIONS)
        elif word in ("board", "b"):
            self._show(decision)
        elif word in ("card", "c") and rest:
            self._say_cards(rest)
        elif word == "trash":
            view, cards = self.game.view(self.seat), cards_of(self.game)
            for title, player in (("Opponent", view.opponent), ("You", view.you)):
                say(f"{title}: {', '.join(str(cards[number]) for number in player.trash) or 'empty'}")
        elif word == "save" and rest:
            self._save(rest)
        elif word in ("undo", "u"):
            say("There is nothing to undo.")
        else:
            say(_HELP if word in ("help", "?") else f"Type a number from 1 to {len(decision.options)}, or `help`.")

    def _say_cards(self, wanted: str) -> None:
        from optcg.effects.render import render_card_text

        known = _numbers_known_to(self.seat, self.game)
        cards = [card for number, card in sorted(cards_of(self.game).items()) if number in known]
        found = [card for card in cards if card.category != "don" and wanted.casefold() in str(card).casefold()]
        for card in found:
            say(f"{card}  {stats_of(card)}")
            say(textwrap.indent(render_card_text(card.abilities, card.category) or "No text.", "  "))
        if not found:
            say(f"No card in your deck or in sight matches {wanted!r}.")

    def _save(self, file: str) -> None:
        try:
            self.game.save(Path(_unquoted(file)).expanduser())
        except (OptcgError, RuntimeError, ValueError) as error:  # the last two: an unknown ~user, a NUL in the name
            warn(f"error: {error}")
        else:
            say(f"Saved to {file}.")


def _unquoted(name: str) -> str:
    """Windows' "Copy as path" adds quotes, and so do people whose file names have spaces."""
    return name[1:-1] if name[0] == name[-1] and name[0] in "'\"" else name


def _read_line() -> str:
    """The end of input, and Ctrl-C, mean `quit`."""
    sys.stdout.flush()
    try:
        return input("> ")
    except UnicodeDecodeError:
        return ""
    except (EOFError, KeyboardInterrupt):
        say()
        return "quit"


def _numbers_known_to(seat: int, game: Game) -> set[str | None]:
    """The seat's own list, and those of the opponent's cards that it can see or remembers."""
    opponent = game.view(seat).opponent
    placed = [opponent.leader, *opponent.characters, opponent.stage, *opponent.life]
    return {
        *(face.number for face in state_of(game).faces[FIRST_LEADER + seat :: 2]),
        *(card.number for card in placed if card is not None),
        *opponent.hand,
        *opponent.deck,
        *opponent.trash,
        *opponent.checking,
    }
