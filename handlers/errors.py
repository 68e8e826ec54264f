"""How a handler fails, and finding the line of its author's that is to blame."""

from pathlib import Path
from traceback import walk_tb

from optcg.effects.errors import OptcgError


class HandlerError(OptcgError):
    """A handler could not be loaded, was misused or raised an exception. The message names its card, file and line."""


class NotDeterministicError(HandlerError):
    """Run again in the same circumstances, a handler did something else."""


class EndlessLoop(BaseException):
    """Stops a function that has run for too long. `except Exception` in the loop does not catch it."""


def line_in(error: BaseException, file: str) -> int | None:
    """The innermost line of the file that the error passed through."""
    if isinstance(error, SyntaxError) and error.filename == file:
        return error.lineno
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == file]
    return lines[-1] if lines else None


def cause_of_failure(error: BaseException) -> str:
    """Our own errors speak for themselves. Others need their type."""
    if isinstance(error, OptcgError):
        return str(error)
    if isinstance(error, EndlessLoop):
        return "the function does not seem to end; look for an endless loop"
    try:
        text = error.msg if isinstance(error, SyntaxError) else str(error)
    except Exception:  # its `__str__` is a user's code too
        text = ""
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def place(file: str, line: int | None) -> str:
    """A file and line, as short as it can be from the current folder."""
    path = Path(file)
    if path.is_absolute() and path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    return f"{path}:{line}" if line else str(path)
