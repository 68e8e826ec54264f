"""What came of a soak's games."""

from collections import Counter
from dataclasses import dataclass, field

from optcg.engine.lowering.ruleset import Ruleset
from optcg.simulations.checks.soak.reproduction import FaultKind, Reproduction
from optcg.simulations.checks.soak.shrinking import FailedGame, shrink


@dataclass
class Finding:
    """One fault: how many games met it, and the first of them, shrunk."""

    reproduction: Reproduction
    games: int = 1


@dataclass
class Tally:
    """`cards` are the numbers of those that were dealt, and `findings` are by their fault's signature."""

    games: int = 0
    decisions: int = 0
    probes: int = 0
    seconds: float = 0.0
    endings: Counter[str] = field(default_factory=Counter)
    cards: set[str] = field(default_factory=set)
    findings: dict[str, Finding] = field(default_factory=dict)
    interrupted: bool = False

    def failed(self, kind: FaultKind) -> int:
        return sum(each.games for each in self.findings.values() if each.reproduction.fault.kind == kind)

    def add(self, later: "Tally") -> None:
        self.games += later.games
        self.decisions += later.decisions
        self.probes += later.probes
        self.seconds += later.seconds
        self.endings += later.endings
        self.cards |= later.cards
        for signature, finding in later.findings.items():
            if signature in self.findings:
                self.findings[signature].games += finding.games
            else:
                self.findings[signature] = finding

    def note(self, failed: FailedGame, ruleset: Ruleset) -> None:
        signature = failed.fault.signature
        if signature in self.findings:
            self.findings[signature].games += 1
        else:
            self.findings[signature] = Finding(shrink(failed, ruleset))
