"""Games that people played in the OPTCGSim client. docs/audit.md gives the cause of each that does not match."""

import re
from pathlib import Path

import pytest

from optcg.rulesets import load_ruleset
from optcg.simulations.audit.verdicts import audit_file

PAGE = Path(__file__).parents[3] / "docs" / "audit.md"


@pytest.mark.slow
def test_every_complete_log_matches_or_diverges_where_the_docs_say(reference, reference_rows):
    rows = re.findall(r"^\| (\d{3}) \| (\d+) \| (\d+) \| (\S+) \|", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    explained = {log: (int(turn), int(line), card) for log, turn, line, card in rows}
    ruleset = load_ruleset()
    diverged = {}
    for row in reference_rows("logs/index.jsonl"):
        ((verdict, _, _),) = audit_file(reference / "logs" / row["file"], ruleset)
        assert (verdict.status == "unreadable") == (not row["complete"]), verdict
        if found := verdict.divergence:
            diverged[row["file"][:3]] = (found.turn, found.line, found.card)
        elif row["complete"]:
            assert (verdict.turns, sorted(verdict.leaders)) == (row["turns_ended"], sorted(row["leaders"]))
    assert diverged == explained
