"""Games that people played in the OPTCGSim client."""

import pytest

from optcg.rulesets import load_ruleset
from optcg.simulations.audit.replaying import replay_of
from optcg.simulations.audit.verdicts import audit_file, audit_text

# Where the client allowed what the rules do not: the turn, the line and the card.
REFUSED = {
    # An Event is trashed as a "Counter 0", with its cost unpaid (7-1-3-1-1, 7-1-3-1-2).
    "014": (10, 853, "OP13-098"),
    "015": (6, 657, "OP13-098"),
    "022": (10, 823, "OP13-098"),
    # ST34-005 K.O.s its own player's Character, where its text allows only the opponent's (2-8-3, 8-4-4).
    "047": (5, 469, "OP15-069"),
    "049": (10, 731, "ST34-003"),
    # The Leader's cost is paid, and the battle goes on without its 1000 power, which is not optional (8-1-2).
    "048": (9, 670, "OP11-062"),
    "055": (11, 920, "OP11-062"),
    # Half of ST34-004's cost is paid (8-3-1-3, 8-3-1-4, 8-4-1-3; ruling ST34-004#2).
    "053": (8, 690, "OP11-062"),
}


@pytest.mark.slow
def test_every_complete_log_matches_unless_the_client_broke_a_rule(reference, reference_rows, newer):
    ruleset = load_ruleset()
    diverged = {}
    for place, row in enumerate(reference_rows("logs/index.jsonl")):
        path = reference / "logs" / row["file"]
        (game,) = audit_file(path, ruleset)
        verdict = game.verdict
        assert (verdict.status == "unreadable") == (not row["complete"]), verdict
        if found := verdict.divergence:
            diverged[row["file"][:3]] = (found.turn, found.line, found.card)
        elif row["complete"]:
            assert (verdict.turns, sorted(verdict.leaders)) == (row["turns_ended"], sorted(row["leaders"]))
            replay = replay_of(game, ruleset)
            assert sum(type(event).__name__ == "TurnEnded" for event in replay.events) == verdict.turns, verdict
            text = newer(path.read_text(encoding="utf-8"), refresh_at=(0, 1, 9)[place % 3], keeps_sem=place % 2)
            assert [each.verdict for each in audit_text(text, verdict.file, ruleset)] == [verdict]
    assert diverged == REFUSED
