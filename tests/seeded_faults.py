"""Seeds faults into a copy of the engine, one at a time, and shows that the suite catches each.

    python tests/seeded_faults.py

Exit 1 if a fault survives, or no longer fits the source.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
LAYERS = ("effects", "cards", "engine", "handlers", "simulations")


class Fault(NamedTuple):
    name: str
    file: str  # in engine/
    right: str
    wrong: str

    def source(self):
        return (ROOT / "engine" / self.file).read_text(encoding="utf-8")

    def seeded_source(self):
        if self.source().count(self.right) != 1:
            raise ValueError(f"{self.name!r} no longer fits engine/{self.file}")
        return self.source().replace(self.right, self.wrong)


FAULTS = [
    Fault("a tie goes to the defender", "rules/battle.py", "if attack < defence:", "if attack <= defence:"),
    Fault(
        "DON!! add power in the opponent's turn",
        "rules/layers.py",
        "if owner_of(unit.card) == state.turn_player:",
        "if True:",
    ),
    Fault("the first player draws", "rules/turn.py", "if state.turn > 1:", "if state.turn > 0:"),
    Fault("the first player gets two DON!!", "rules/turn.py", "1 if state.turn == 1 else 2", "2"),
    Fault("the second player may attack at once", "rules/main_phase.py", "player.turns > 1", "state.turn > 1"),
    Fault(
        "every Character has Rush",
        "rules/battle.py",
        "if unit.arrived == state.turn and not flags &",
        "if False and not flags &",
    ),
    Fault(
        "active Characters can be attacked",
        "rules/battle.py",
        "if unit.rested and unit.face.category == Category.CHARACTER:",
        "if unit.face.category == Category.CHARACTER:",
    ),
    Fault("Double Attack deals one damage", "rules/battle.py", "points = 2 if", "points = 1 if"),
    Fault(
        "Double Attack wins through one Life",
        "rules/damage.py",
        "if not state.player(self.seat).life:",
        "if len(state.player(self.seat).life) < self.points:",
    ),
    Fault("Banish leaves the Trigger", "rules/damage.py", "if self.banish:", "if False:"),
    Fault("a used Trigger goes to the hand", "rules/damage.py", "Area.TRASH, Why.TRIGGER", "Area.HAND, Why.TRIGGER"),
    Fault("the card under attack can block", "rules/battle.py", "unit.card != card_of(state.defender) and ", ""),
    Fault("Unblockable can be blocked", "rules/battle.py", " and not flags_of(state, attacker) & Flag.UNBLOCKABLE", ""),
    Fault(
        "a Counter lasts the turn",
        "rules/battle.py",
        "ends = Deadline(Moment.BATTLE_END",
        "ends = Deadline(Moment.TURN_END",
    ),
    Fault(
        "a leaving card's DON!! come back active",
        "rules/zones.py",
        "player.don_rested += unit.don",
        "player.don_active += unit.don",
    ),
    Fault("six Characters fit", "rules/playing.py", "characters >= MAX_CHARACTERS", "characters > MAX_CHARACTERS"),
    Fault("Once Per Turn is never spent", "ops/control.py", "unit.used |= ability.bit", "unit.used |= 0"),
    Fault(
        "the latest base power wins",
        "rules/settling.py",
        "if not unit.base_is_set or value > unit.base_power:",
        "if True:",
    ),
    Fault(
        "the opponent's effects go first",
        "rules/auto_effects.py",
        "        seat = state.turn_player\n",
        "        seat = state.turn_player ^ 1\n",
    ),
    Fault(
        "a waiting effect outlives its card",
        "rules/auto_effects.py",
        "if not state.is_current(entry.scope.source):",
        "if False:",
    ),
    Fault("trashing is a K.O.", "rules/moving.py", "if self.is_ko:", "if self.area == Area.TRASH:"),
    Fault("modifiers follow a card that returns", "rules/zones.py", "if effect.card != card]", "]"),
    Fault("Counters add up", "rules/layers.py", "best = rule.value", "best += rule.value"),
    Fault("an empty deck does not lose", "rules/machine.py", "judge_decks(state)", "pass"),
    Fault("Life is dealt upside down", "rules/setup.py", "Area.LIFE, Why.DEAL)", "Area.LIFE, Why.DEAL, bottom=True)"),
]


def first_failure(folder):
    """The first test of the rules that fails with that copy of the package, if any does."""
    pytest = [sys.executable, "-m", "pytest", "-qx", "-m", "not slow", "-p", "no:cacheprovider"]
    command = [*pytest, "tests/engine", "tests/rulings"]
    environment = {**os.environ, "PYTHONPATH": folder, "PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
    failures = [line.split()[1] for line in run.stdout.splitlines() if line.startswith("FAILED ")]
    if run.returncode and not failures:
        sys.exit(f"the suite did not run:\n{run.stdout}{run.stderr}")
    return failures[0] if failures else None


def main():
    survivors = 0
    with tempfile.TemporaryDirectory() as folder:
        package = Path(folder, "optcg")
        shutil.copytree(ROOT / "app", package, ignore=shutil.ignore_patterns("__pycache__"))
        for layer in LAYERS:
            shutil.copytree(ROOT / layer, package / layer, ignore=shutil.ignore_patterns("__pycache__"))
        if failure := first_failure(folder):
            sys.exit(f"{failure} fails with no fault seeded")
        for fault in FAULTS:
            path = package / "engine" / fault.file
            path.write_text(fault.seeded_source(), encoding="utf-8")
            failure = first_failure(folder)
            path.write_text(fault.source(), encoding="utf-8")
            survivors += failure is None
            print(f"{fault.name}: {failure or 'SURVIVED'}", flush=True)
    print(f"{len(FAULTS) - survivors} of {len(FAULTS)} faults caught")
    sys.exit(bool(survivors))


if __name__ == "__main__":
    main()
