"""The root of the project's exceptions, kept in the lowest layer so that every layer can raise it."""


class OptcgError(Exception):
    """Bad input or misuse. The message names the cause and is fit to show to a user."""
