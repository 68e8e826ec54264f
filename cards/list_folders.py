"""Which files of a folder are deck lists."""

import warnings
from pathlib import Path

from optcg.cards.metagame import is_field_file
from optcg.effects.errors import OptcgError

_LIST_SUFFIXES = (".txt", ".json", ".csv", ".tsv", ".deck", ".dek")


def lists_in(folder: Path, *, quietly: bool = False) -> list[Path]:
    """In order of name. A warning names whatever else the folder shows, since it may be a list that is misnamed."""
    try:
        shown = [path for path in sorted(folder.iterdir()) if not path.name.startswith(".")]
        reasons = {path: _why_skipped(path) for path in shown}
    except OSError as error:
        raise OptcgError(f"cannot read the folder {folder}: {error.strerror}") from None
    lists = [path for path in shown if not reasons[path]]
    skipped = "; ".join(f"{path.name} ({reason})" for path, reason in reasons.items() if reason)
    if not lists:
        raise OptcgError(f"the folder {folder} holds no deck lists{skipped and f', only {skipped}'}")
    if skipped and not quietly:
        warnings.warn(f"skipped in {folder}: {skipped}", stacklevel=2)
    return lists


def _why_skipped(path: Path) -> str:
    if not path.is_file():
        return "a folder" if path.is_dir() else "no ordinary file"
    if path.name.startswith("~$"):
        return "a spreadsheet's lock"
    if path.stem.lower() == "readme":
        return "a README"
    if path.suffix.lower() not in ("", *_LIST_SUFFIXES):
        return "if it is a list, save it as .txt or .csv"
    return "a field file" if is_field_file(path) else ""
