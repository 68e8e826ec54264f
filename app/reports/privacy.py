"""Pages are passed around, so they do not say where files lie on their maker's computer."""

import re

_ROOT = r"(?<![\w.~/\\<])(?:[A-Za-z]:)?[/\\]+"
# A folder's name may hold spaces and quotes, but what ends in one is the text before the next path.
_FOLDER = r"""(?!\s)[^/\\:<>\n]*[^/\\:<>\s'"=,(][/\\]+"""
_FOLDERS_OF_AN_ABSOLUTE_PATH = re.compile(f"{_ROOT}(?:{_FOLDER})+")


def without_folders(text: object) -> str:
    """The text with each absolute path cut down to its file's name."""
    return _FOLDERS_OF_AN_ABSOLUTE_PATH.sub("", str(text))
