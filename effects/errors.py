"""The root of the project's exceptions, kept in the lowest layer so that every layer can raise it."""


class OptcgError(Exception):
    """Bad input or misuse. The message names the cause and is fit to show to a user."""


class ArgumentError(OptcgError, TypeError):
    """An argument of a public function is not of the kind that it takes. The message names the argument."""
