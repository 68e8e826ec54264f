"""The kinds of file that optcg writes under names that users choose, and how each is known by its content."""

import codecs
import re

from optcg.cards.files import FileKind
from optcg.cards.stored import stored_kind

_PAGE_START = re.compile(rb"<!doctype html>\s.{,600}<title>[^<]* \xc2\xb7 optcg [a-z]+</title>", re.DOTALL)
_BARE_DECK_LIST = re.compile(rb"(?:\d+x\S+\r?\n)+")

_RATES = (
    "(old_|new_)?(win_rate|forecast(_first|_second)?)|going_first|going_second|drawn|not_drawn|opening_hand|early_gap"
    "|difference"
)
_COLUMN = re.compile(
    f"({_RATES})(_low|_high)?|row|deck|opponent|games|wins|losses|draws|unfinished|errors|mean_turns|share|card|name"
    "|copies|played|countered|left_in_hand|old|new|pairs|verdict|out|in|confirmed"
)


def _is_result_table(data: bytes) -> bool:
    """It has columns that no table kept by hand would have, and none that its owner added."""
    header = data.removeprefix(codecs.BOM_UTF8).partition(b"\n")[0].decode(errors="replace").strip().split(",")
    is_ours = "win_rate_low" in header or header[:4] == ["deck", "out", "in", "confirmed"] or "difference_low" in header
    return is_ours and all(map(_COLUMN.fullmatch, header))


PAGE = FileKind("a page from optcg", lambda data: _PAGE_START.match(data) is not None)
RESULT_TABLE = FileKind("a table of results from optcg", _is_result_table)
AUDITED_DECK = FileKind("a deck list from `optcg audit`", lambda data: _BARE_DECK_LIST.fullmatch(data) is not None)
REPLAY = stored_kind("optcg-replay", "replay")
SAVED_GAME = stored_kind("optcg-saved-game", "saved game")
RUN = stored_kind("optcg-run", "run's record")
RUN_RESULT = stored_kind("optcg-result", "run's result")
SOAK_FAULT = stored_kind("optcg-soak-fault", "fault from soak")
