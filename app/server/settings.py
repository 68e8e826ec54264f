"""What the person who starts the server decides. No request can name a file or change any of this."""

from pathlib import Path
from typing import Literal, NamedTuple

# Built-in agents only: any other name would be a path to code or to a model.
AgentName = Literal["learned", "search", "heuristic", "greedy", "random"]
DEFAULT_AGENT: AgentName = "learned"


class Settings(NamedTuple):
    folder: Path
    handlers: tuple[Path, ...] = ()
    regulations: Path | None = None
    workers: int | None = None  # for each job; by default one for each core
